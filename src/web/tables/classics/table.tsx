import './table.css';
import type { ReactNode } from 'react';
import { sumOf } from '../../../engine/sum.ts';
import { capital } from '../../../engine/words.ts';
import { allowance, ownTerms } from '../../../games/classics/dexterity.ts';
import { specialOf } from '../../../games/classics/scenarios/index.ts';
import { type Figure, isOut, strengthLeft } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { activeIn, conditionOf, gearOf, oddsOf } from '../../../games/classics/words.ts';
import { Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { LOOKS } from './counter.tsx';
import { Field, isOnAHex, sideClass } from './field.tsx';

function Actions(): ReactNode {
  const { view, moves, movesBySeat } = useSeated<View>();
  const chance = (move: string): number => oddsOf(view, move)?.chance ?? 0;
  const distant = moves.filter((move) => /^(throw|shoot|breathe):/.test(move)).sort((a, b) => chance(b) - chance(a));
  // The map plays the rest.
  const listed = moves.filter((move) => !isOnAHex(move) && !/^(face|select):/.test(move) && distant.indexOf(move) < 2);
  return (
    <div className="actions">
      {listed.map((move) => {
        const odds = oddsOf(view, move);
        return (
          <span key={move} className="action">
            <MoveButton move={move} className={/^(attack|stay|stand|shoot)/.test(move) ? 'primary' : ''} />
            {odds && <Total sum={odds.sum}>≤{odds.sum.total}</Total>}
          </span>
        );
      })}
      {Object.entries(movesBySeat).flatMap(([seat, more = []]) =>
        seat === view.seat ? [] : more.map((move) => <MoveButton key={move} move={move} seat={seat} />),
      )}
    </div>
  );
}

function Record({ figure }: { figure: Figure }): ReactNode {
  const { view } = useSeated<View>();
  const condition = conditionOf(view, figure);
  return (
    <li className={figure === activeIn(view) ? 'active' : ''}>
      <Icon path={LOOKS[figure.look] ?? ''} />
      <b>{figure.name}</b>
      <Meter label={`${figure.name}’s ST`} value={strengthLeft(figure)} most={figure.st} />
      <small>
        adjDX <Total sum={sumOf('adjDX', ownTerms(view, figure))} /> MA {allowance(figure)} · {gearOf(figure)}
        {condition.length > 0 && <b> · {condition.join(', ')}</b>}
      </small>
    </li>
  );
}

export function Table(): ReactNode {
  const { view, names } = useSeated<View>();
  const { goal, notes } = specialOf(view);
  return (
    <div className={`column ${view.place}`}>
      <Field />
      <Actions />
      <p className="panel goal">
        <b>
          {view.title}, turn {view.turn}.
        </b>{' '}
        {goal}{' '}
        {notes?.(view).map((note) => (
          <span key={note}>{note}</span>
        ))}
      </p>
      <div className="rosters">
        {view.sides.map((side) => {
          const figures = view.figures.filter(({ home }) => home === side);
          return (
            <section
              key={side}
              className={`panel ${sideClass(view, side)}`}
              aria-label={`The figures of ${capital(side)}`}
            >
              <h2>
                {capital(side)} <small>{names[side]}</small>
              </h2>
              <ul>
                {figures
                  .filter((figure) => !isOut(figure))
                  .map((figure) => (
                    <Record key={figure.index} figure={figure} />
                  ))}
              </ul>
              {figures.some(isOut) && (
                <small>
                  Out:{' '}
                  {figures
                    .filter(isOut)
                    .map(({ name, status }) => `${name} (${status})`)
                    .join(', ')}
                </small>
              )}
            </section>
          );
        })}
      </div>
    </div>
  );
}
