// A scenario's words, and its board as a whole.

import type { ReactNode } from 'react';
import { limitsOf } from '../../../engine/files/schema.ts';
import { range } from '../../../engine/lists.ts';
import { PLACES, type Scenario, scenarioFormat } from '../../../games/classics/file/format.ts';
import { type Editing, put } from './edits.ts';
import { NumberBox, named, PickBox, TextBox } from './inputs.tsx';
import { say, t } from './messages/index.ts';
import { changeBoard } from './painting.ts';

const BOARDS = ['melee', 'wizard', 'bridge', 'rectangle'] as const;

const SIDES = [
  ['width', 3, 19],
  ['height', 1, 17],
] as const;

export function StoryTab({ scenario, edit }: Editing): ReactNode {
  const { title, story = '', board = 'melee', place = 'arena', drowning } = scenario;
  const rectangle = typeof board === 'object' && !Array.isArray(board) ? board : undefined;
  const setBoard = (next: Scenario['board']): void => edit((draft) => changeBoard(draft, next));
  return (
    <div className="boxes roomy">
      <TextBox
        label={t('title')}
        value={title}
        most={120}
        onChange={(text) => edit((draft) => put(draft, 'title', text))}
      />
      <label className="box whole">
        {t('story')}
        <textarea
          rows={4}
          maxLength={2000}
          value={story}
          onChange={({ target }) => edit((draft) => put(draft, 'story', target.value))}
        />
      </label>
      <PickBox
        label={t('board')}
        value={typeof board === 'string' ? board : rectangle ? 'rectangle' : t('board-own')}
        choices={named(BOARDS, (id) => say(`board-${id}`))}
        onChange={(id) => setBoard(id === 'rectangle' ? { width: 15, height: 9 } : (id as 'melee'))}
      />
      <PickBox
        label={t('scenery')}
        value={place}
        choices={named(PLACES, (id) => say(`place-${id}`))}
        onChange={(id) => edit((draft) => put(draft, 'place', id as 'arena'))}
      />
      {rectangle &&
        SIDES.map(([key, least, most]) => (
          <PickBox
            key={key}
            label={t(key)}
            value={`${rectangle[key]}`}
            choices={named(range(least, most).map(String), String)}
            onChange={(hexes) => setBoard({ ...rectangle, [key]: Number(hexes) })}
          />
        ))}
      <NumberBox
        label={t('drowning')}
        value={drowning}
        usual={t('empty-drowning')}
        limits={limitsOf(scenarioFormat.shape.drowning)}
        onChange={(hits) => edit((draft) => put(draft, 'drowning', hits))}
      />
    </div>
  );
}
