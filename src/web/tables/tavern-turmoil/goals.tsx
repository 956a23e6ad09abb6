import type { ReactNode } from 'react';
import { count } from '../../../engine/words.ts';
import { spaceName } from '../../../games/andor/creatures.ts';
import type { Forecast } from '../../../games/andor/foresight.ts';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { useSeated } from '../table.ts';
import { CardLink } from './cards.tsx';

export function Goals({ ahead: { marches, shieldsLost, cautions, doom } }: { ahead: Forecast }): ReactNode {
  const { view } = useSeated<View>();
  const moves = marches.map(({ name, from, to }) => `${name} ${from} → ${spaceName(to)}`);
  const required = view.goals.filter(({ optional }) => !optional).toReversed();
  return (
    <section className="panel goals" aria-label="Goals">
      <h2>Goals, day {view.day}</h2>
      <ul>
        {[...required, ...view.goals.filter(({ optional }) => optional)].map((goal) => (
          <li key={goal.id}>
            <CardLink card={goal.card} className="link">
              {goal.done ? '✓ ' : ''}
              {goal.text}
            </CardLink>{' '}
            <span className="deadline">before {goal.deadline}</span> <small>{goal.progress}</small>
          </li>
        ))}
      </ul>
      {!view.outcome && (
        <small>
          <b>At sunrise:</b> {moves.join(', ') || 'nothing moves'}.
          {shieldsLost > 0 && !doom && <b> The castle loses {count(shieldsLost, 'shield')}.</b>}
        </small>
      )}
      {cautions.length > 0 && <p className="alert">{cautions.join(' ')}</p>}
      {doom && <p className="alert">The next sunrise would lose the legend. {doom.warning}</p>}
    </section>
  );
}
