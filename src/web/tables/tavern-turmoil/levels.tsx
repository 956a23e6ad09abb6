import type { ReactNode } from 'react';
import { keysOf } from '../../../engine/lists.ts';
import { percent } from '../../../engine/words.ts';
import { LEVELS } from '../../../games/tavern-turmoil/levels.ts';
import type { QuickStart } from '../table.ts';

export const quickStart: QuickStart = {
  label: 'Play one hero, with three companions',
  text: 'You are the warrior, on the family level. Three strong bots play the others, and suggest a job for you.',
  options: { difficulty: 'family' },
  bots: { archer: 'strong', dwarf: 'strong', wizard: 'strong' },
};

export const Levels = (): ReactNode => (
  <table className="figures">
    <caption>What each level adds, and how often four bots win it</caption>
    <thead>
      <tr>
        {['Level', 'Shields', 'Gold', 'Casual', 'Strong'].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {keysOf(LEVELS).map((id) => {
        const { title, shields, gold, wins } = LEVELS[id];
        return (
          <tr key={id}>
            <th scope="row">{title}</th>
            <td>+{shields}</td>
            <td>+{gold}</td>
            <td>{percent(wins.casual)}</td>
            <td>{percent(wins.strong)}</td>
          </tr>
        );
      })}
    </tbody>
  </table>
);
