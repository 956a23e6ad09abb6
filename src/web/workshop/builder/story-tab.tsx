// A scenario's words, and its board as a whole.
import type { ReactNode } from 'react';
import { limitsOf } from '../../../engine/files/schema.ts';
import { range } from '../../../engine/lists.ts';
import { PLACES, type Scenario, scenarioFormat } from '../../../games/classics/file/format.ts';
import { type Editing, put } from './edits.ts';
import { type Choices, NumberBox, named, PickBox, TextBox } from './inputs.tsx';
import { changeBoard } from './painting.ts';

const BOARDS: Choices = [
  ['melee', 'Melee, 17 × 9'],
  ['wizard', 'Wizard, 21 × 15'],
  ['bridge', 'The bridge'],
  ['rectangle', 'A rectangle'],
];

const SIDES = [
  ['width', 'Width', 3, 19],
  ['height', 'Height', 1, 17],
] as const;

export function StoryTab({ scenario, edit }: Editing): ReactNode {
  const { title, story = '', board = 'melee', place = 'arena', drowning } = scenario;
  const rectangle = typeof board === 'object' && !Array.isArray(board) ? board : undefined;
  const setBoard = (next: Scenario['board']): void => edit((draft) => changeBoard(draft, next));
  return (
    <div className="boxes roomy">
      <TextBox label="Title" value={title} most={120} onChange={(text) => edit((draft) => put(draft, 'title', text))} />
      <label className="box whole">
        Story
        <textarea
          rows={4}
          maxLength={2000}
          value={story}
          onChange={({ target }) => edit((draft) => put(draft, 'story', target.value))}
        />
      </label>
      <PickBox
        label="Board"
        value={typeof board === 'string' ? board : rectangle ? 'rectangle' : 'Your own shape'}
        choices={BOARDS}
        onChange={(id) => setBoard(id === 'rectangle' ? { width: 15, height: 9 } : (id as 'melee'))}
      />
      <PickBox
        label="Scenery"
        value={place}
        choices={named(PLACES)}
        onChange={(id) => edit((draft) => put(draft, 'place', id as 'arena'))}
      />
      {rectangle &&
        SIDES.map(([key, label, least, most]) => (
          <PickBox
            key={key}
            label={label}
            value={`${rectangle[key]}`}
            choices={named(range(least, most).map(String))}
            onChange={(hexes) => setBoard({ ...rectangle, [key]: Number(hexes) })}
          />
        ))}
      <NumberBox
        label="Hits in a turn with which a figure can be pushed into water"
        value={drowning}
        usual="never"
        limits={limitsOf(scenarioFormat.shape.drowning)}
        onChange={(hits) => edit((draft) => put(draft, 'drowning', hits))}
      />
    </div>
  );
}
