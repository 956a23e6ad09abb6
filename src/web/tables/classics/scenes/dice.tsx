import './scenes.css';
import type { ReactNode } from 'react';
import { total } from '../../../../engine/lists.ts';
import { formatSum } from '../../../../engine/sum.ts';
import type { FightEvent, Roll } from '../../../../games/classics/events.ts';
import { say, t } from '../../../../games/classics/messages/index.ts';
import { SceneDie } from '../../../stage/clash.tsx';
import { termsOf } from './beats.ts';

export const Dice = ({ faces }: { faces: number[] }): ReactNode =>
  [...faces.entries()].map(([place, face]) => <SceneDie key={place} face={face} />);

/** As in "9 ≤ 12". */
export function rollAgainstNeed({ dice, needed }: Roll): string {
  const roll = total(dice);
  return t('roll-against', { roll, needed, isWithin: roll <= needed });
}

/** Three dice, their sum against the number that was needed, and how that number is made up. */
export function RollLine({ event }: { event: FightEvent & Roll }): ReactNode {
  const terms = termsOf(event);
  const [only] = terms.length === 1 ? terms : [];
  const sum = only
    ? say('lone-term', { amount: only[0], why: only[1] })
    : formatSum({ label: '', terms, total: event.needed });
  return (
    <div className="roll-line">
      <Dice faces={event.dice} />
      <b className={event.works ? 'made' : undefined}>{rollAgainstNeed(event)}</b>
      <small>{t('roll-needs', { sum })}</small>
    </div>
  );
}
