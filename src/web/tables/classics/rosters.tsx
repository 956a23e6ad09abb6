import type { ReactNode } from 'react';
import { sumOf } from '../../../engine/sum.ts';
import { capital } from '../../../engine/words.ts';
import { allowance, iqOf, ownTerms } from '../../../games/classics/combat/dexterity.ts';
import { activeIn } from '../../../games/classics/combat/odds.ts';
import { isStrengthSecret } from '../../../games/classics/combat/strength.ts';
import { type Figure, isOut, strengthLeft } from '../../../games/classics/figure.ts';
import type { View } from '../../../games/classics/view.ts';
import { conditionOf, gearOf } from '../../../games/classics/words/figures.ts';
import { goalsInWords, notesOnRules } from '../../../games/classics/words/goals.ts';
import { Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { Sheet } from '../places.tsx';
import { useSeated } from '../table.ts';
import { LOOKS } from './counter.tsx';
import { sideClass } from './field.tsx';

function Record({ figure }: { figure: Figure }): ReactNode {
  const { view } = useSeated<View>();
  const condition = conditionOf(view, figure);
  return (
    <li className={figure === activeIn(view) ? 'active' : ''}>
      <Icon path={LOOKS[figure.look] ?? ''} />
      <b>{figure.name}</b>
      <Meter
        label={`${figure.name}’s ST`}
        value={strengthLeft(figure)}
        most={figure.st}
        mayBeLess={isStrengthSecret(figure)}
      />
      <small>
        adjDX <Total sum={sumOf('adjDX', ownTerms(view, figure))} /> IQ {iqOf(figure)} · MA {allowance(figure)} ·{' '}
        {gearOf(figure)}
        {isStrengthSecret(figure) && ' · may have less ST, since what beings cost is secret'}
        {condition.length > 0 && <b> · {condition.join(', ')}</b>}
      </small>
    </li>
  );
}

export function Rosters(): ReactNode {
  const { view, names } = useSeated<View>();
  return (
    <Sheet id="figures" label="Figures" picture={icon('barbute')} news={view.figures.filter(isOut).length}>
      <p className="goal">
        <b>{view.title}.</b> {goalsInWords(view)} {notesOnRules(view).join(' · ')}
      </p>
      <div className="rosters">
        {view.sides.map((side) => {
          const figures = view.figures.filter(({ home }) => home === side);
          const inPlay = figures.filter((figure) => !isOut(figure));
          const out = figures.filter(isOut).map(({ name, status }) => `${name} (${status})`);
          return (
            <section key={side} className={sideClass(view, side)} aria-label={`The figures of ${capital(side)}`}>
              <h2>
                {capital(side)} <small>{names[side]}</small>
              </h2>
              <ul className="plain-list">
                {inPlay.map((figure) => (
                  <Record key={figure.index} figure={figure} />
                ))}
              </ul>
              {out.length > 0 && <small>Out: {out.join(', ')}</small>}
            </section>
          );
        })}
      </div>
    </Sheet>
  );
}
