import { type ReactNode, useState } from 'react';
import { count } from '../../../../engine/words.ts';
import { spaceName } from '../../../../games/andor/base/board/creatures.ts';
import type { Forecast } from '../../../../games/andor/base/forecast.ts';
import { Notice, Sheet } from '../../places.tsx';
import { useSeated } from '../../table.ts';
import { CardLink } from './cards.tsx';
import type { View } from './legend.ts';

/** Each warning is given once a day. A battle needs the room. */
function Doom({ warning }: { warning: string }): ReactNode {
  const { view } = useSeated<View>();
  const [read, setRead] = useState('');
  const today = `${view.day} ${warning}`;
  if (read === today || view.battle) return null;
  return (
    <Notice label="The next sunrise" className="danger" role="status" onClose={() => setRead(today)}>
      {warning}
    </Notice>
  );
}

/** The children stand below the goals. */
export function Goals({ ahead, children }: { ahead: Forecast; children: ReactNode }): ReactNode {
  const { view } = useSeated<View>();
  const { marches, shieldsLost, cautions, doom } = ahead;
  const moves = marches.map(({ name, from, to }) => `${name} ${from} → ${spaceName(to)}`);
  const required = view.goals.filter(({ optional }) => !optional).toReversed();
  const warning = doom && `The next sunrise would lose the legend. ${doom.warning}`;
  const news = [...view.goals.map(({ id, done }) => `${id} ${done}`), ...cautions].join();
  return (
    <>
      {warning && <Doom warning={warning} />}
      <Sheet id="goals" label="Goals" picture={icon('checklist')} news={news} seenAtFirst="" className="goals">
        <h2>Goals, day {view.day}</h2>
        <ul className="plain-list">
          {[...required, ...view.goals.filter(({ optional }) => optional)].map((goal) => (
            <li key={goal.id}>
              <CardLink card={goal.card} className="quiet">
                <span>
                  <b>
                    {goal.done ? '✓ ' : ''}
                    {goal.text}
                  </b>{' '}
                  <span className="deadline">before {goal.deadline}</span> <small>{goal.progress}</small>
                </span>
              </CardLink>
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
        {warning && <p className="alert">{warning}</p>}
        {children}
      </Sheet>
    </>
  );
}
