import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import type { Scenario } from '../../../games/classics/file/format.ts';
import { initialState } from '../../../games/classics/set-up.ts';
import { goalsInWords } from '../../../games/classics/words/goals.ts';
import { boxOf } from '../../tables/classics/field/ground.tsx';
import { Drawing } from './drawing.tsx';
import { t } from './messages/index.ts';
import { sceneOf } from './scene.ts';

/** The map, the story and the goals of a scenario without faults. */
export function Preview({ scenario }: { scenario: Scenario }): ReactNode {
  const scene = sceneOf(scenario);
  return (
    <div className="classics">
      <svg
        className={`drawing ${scene.state.place}`}
        viewBox={boxOf(scene.board).join(' ')}
        role="img"
        aria-label={t('map')}
      >
        <Drawing scenario={scenario} scene={scene} />
      </svg>
      <p>{words(goalsInWords(initialState(scenario)))}</p>
    </div>
  );
}
