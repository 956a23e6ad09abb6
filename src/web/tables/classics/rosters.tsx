import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { labels, listOf } from '../../../engine/phrases.ts';
import { allowance, iqOf, ownTerms } from '../../../games/classics/combat/dexterity.ts';
import { activeIn } from '../../../games/classics/combat/odds.ts';
import { isStrengthSecret } from '../../../games/classics/combat/strength.ts';
import { type Figure, isOut, strengthLeft } from '../../../games/classics/figure.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import type { View } from '../../../games/classics/view.ts';
import { conditionOf, gearOf, statusInWords } from '../../../games/classics/words/figures.ts';
import { goalsInWords, notesOnRules } from '../../../games/classics/words/goals.ts';
import { nameOf, sideName, titleOf } from '../../../games/classics/words/names.ts';
import { sumInWords } from '../../../games/classics/words/sums.ts';
import { rich } from '../../language/rich.tsx';
import { Avatar } from '../../parts/avatar.tsx';
import { Total } from '../../parts/explainer.tsx';
import { Flag } from '../../parts/forms/fields.tsx';
import { Meter } from '../../parts/meter.tsx';
import { changeSettings, settings } from '../../settings.ts';
import { useStore } from '../../store.ts';
import { Sheet } from '../places.tsx';
import { useSeated } from '../table.ts';
import { lookOf, sideClass } from './looks.ts';

function Record({ figure }: { figure: Figure }): ReactNode {
  const { view } = useSeated<View>();
  const [name, condition] = [nameOf(view, figure), conditionOf(view, figure)];
  const adjDx = sumInWords(view, 'adj-dx', ownTerms(view, figure));
  return (
    <li className={figure === activeIn(view) ? 'active' : ''}>
      <Avatar look={lookOf(view, figure)} />
      <b>{words(name)}</b>
      <Meter
        label={t('st-of', { figure: name })}
        value={strengthLeft(figure)}
        most={figure.st}
        mayBeLess={isStrengthSecret(figure)}
      />
      <small>
        {rich((slot) =>
          say('numbers-of-figure', {
            adjDx: adjDx.total,
            shownAdjDx: slot(<Total sum={adjDx} />),
            iq: iqOf(figure),
            ma: allowance(figure),
            gear: gearOf(view, figure),
          }),
        )}
        {isStrengthSecret(figure) && ` · ${t('st-is-secret')}`}
        {condition.length > 0 && <b> · {words(listOf(condition, 'commas'))}</b>}
      </small>
    </li>
  );
}

export function Rosters(): ReactNode {
  const { view, names } = useSeated<View>();
  const { askFacing } = useStore(settings);
  return (
    <Sheet id="figures" label={t('sheet-figures')} picture={icon('barbute')} news={view.figures.filter(isOut).length}>
      <p className="goal">
        <b>{t('title-in-line', { title: titleOf(view) })}</b> {words(goalsInWords(view))}{' '}
        <i>{words(labels(...notesOnRules(view)))}</i>
      </p>
      <div className="rosters">
        {view.sides.map((side) => {
          const figures = view.figures.filter(({ home }) => home === side);
          const inPlay = figures.filter((figure) => !isOut(figure));
          const out = figures
            .filter(isOut)
            .map((figure) => say('with-condition', { figure: nameOf(view, figure), condition: statusInWords(figure) }));
          return (
            <section
              key={side}
              className={sideClass(view, side)}
              aria-label={t('figures-of', { side: sideName(view, side) })}
            >
              <h2>
                {words(sideName(view, side))} <small>{names[side]}</small>
              </h2>
              <ul className="plain-list">
                {inPlay.map((figure) => (
                  <Record key={figure.index} figure={figure} />
                ))}
              </ul>
              {out.length > 0 && <small>{t('out-of-the-fight', { figures: out })}</small>}
            </section>
          );
        })}
      </div>
      <Flag
        label={t('facing-switch')}
        help={t('facing-switch-help')}
        value={askFacing}
        onChange={(isOn) => changeSettings({ askFacing: isOn })}
      />
    </Sheet>
  );
}
