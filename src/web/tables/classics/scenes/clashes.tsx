// Two figures face to face: a blow, a grapple, or a spell on somebody.

import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { total } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { KEPT_OFF } from '../../../../games/classics/combat/brawl.ts';
import { isStrengthSecret } from '../../../../games/classics/combat/strength.ts';
import type { EventOf } from '../../../../games/classics/events.ts';
import { strengthLeft } from '../../../../games/classics/figure.ts';
import { spellOf } from '../../../../games/classics/magic/book/index.ts';
import { say, t } from '../../../../games/classics/messages/index.ts';
import { nameById, spellName } from '../../../../games/classics/words/names.ts';
import type { Side } from '../../../stage/clash.tsx';
import { Clash } from '../../../stage/clash.tsx';
import { lookById } from '../looks.ts';
import type { Moment } from './beats.ts';
import { findIn, termsOf } from './beats.ts';
import { Dice, rollAgainstNeed } from './dice.tsx';
import { resultText } from './results.ts';

export type BlowEvent = EventOf<'attack' | 'missile-spell' | 'blind-strike' | 'tail-blow' | 'cast'>;

function healthOf({ before, after }: Moment, id: string, lost: number): Side['health'] {
  const [then, now] = [before, after].map(({ figures }) => figures.find((figure) => figure.id === id));
  const figure = now ?? then;
  if (!figure) return undefined;
  const left = strengthLeft(figure);
  // Where the device has changed hands, the board from before the blow is not known.
  const earlier = then && before !== after ? strengthLeft(then) : left + lost;
  return { before: earlier, after: left, most: figure.st, label: t('health', { mayBeLess: isStrengthSecret(figure) }) };
}

function sideOf(moment: Moment, id: string): Side {
  const wounds = moment.events.filter((event) => event.kind === 'wound').filter(({ figure }) => figure === id);
  const [wound] = wounds;
  return {
    name: words(nameById(moment.after, id)),
    looks: [lookById(moment.after, id)],
    health: healthOf(
      moment,
      id,
      total(wounds, ({ damage }) => damage),
    ),
    ...(wound && {
      shows: <Dice faces={wound.dice ?? []} />,
      terms: termsOf(wound),
      total: t('hits-taken', { hits: wound.damage }),
      result: wound.damage > 0 ? 'lost' : undefined,
    }),
  };
}

export function titleOfBlow({ after }: Moment, event: BlowEvent): string {
  const figure = nameById(after, event.figure);
  if (event.kind === 'cast' || event.kind === 'missile-spell')
    return event.spell ? t('scene-casts', { figure, spell: spellName(event.spell) }) : t('scene-calls-up', { figure });
  const target = event.target ? nameById(after, event.target) : '';
  const way = event.kind !== 'attack' ? event.kind : event.isStray ? 'stray' : event.mode;
  return t('scene-blow', { figure, target, way });
}

export function verdictOfBlow(moment: Moment, event: BlowEvent): string {
  const { result } = event;
  const isResisted = moment.events.some((one) => one.kind === 'roll' && one.purpose === 'resist' && one.works);
  if (event.kind === 'cast') return isResisted ? t('verdict-resisted') : t('verdict-of-spell', { result });
  if (event.kind === 'blind-strike' && !event.target) return t('verdict-of-blow', { result: 'miss' });
  if (findIn(moment, 'wound')?.damage === 0) return t('verdict-stopped');
  return t('verdict-of-blow', { result });
}

/** Why a roll went as it did. */
function rollInWords(event: BlowEvent): Phrase {
  const roll = total(event.dice);
  if (event.works !== roll <= event.needed) return say('scene-forced-roll', { roll, works: event.works });
  return sentences(say('scene-roll', { roll, needed: event.needed }), event.dice.length > 3 && say('scene-four-dice'));
}

/** What a spell does, unless its results say so. */
export const spellText = (moment: Moment, event: BlowEvent): Phrase | false | undefined =>
  event.kind === 'cast' &&
  event.works &&
  event.spell !== undefined &&
  moment.events.every(({ kind }) => kind === 'cast' || kind === 'cost') &&
  spellOf(event.spell).says;

export function Blow({ moment, event, target }: { moment: Moment; event: BlowEvent; target: string }): ReactNode {
  const attacker: Side = {
    ...sideOf(moment, event.figure),
    shows: <Dice faces={event.dice} />,
    terms: termsOf(event),
    total: rollAgainstNeed(event),
    result: event.works ? 'won' : undefined,
  };
  return (
    <div className="fight-clash">
      <Clash
        title={titleOfBlow(moment, event)}
        left={attacker}
        right={sideOf(moment, target)}
        verdict={verdictOfBlow(moment, event)}
      >
        {resultText(moment, rollInWords(event), spellText(moment, event))}
      </Clash>
    </div>
  );
}

/** One figure seizes another. It is the one who is seized who rolls. */
export function Grapple({
  moment,
  event,
}: {
  moment: Moment;
  event: EventOf<'grapple' | 'kept-off' | 'ambush'>;
}): ReactNode {
  const { kind } = event;
  const [winner, loser] = [sideOf(moment, event.figure), sideOf(moment, event.target)];
  const die = kind !== 'ambush' && event.die ? { shows: <Dice faces={[event.die]} /> } : undefined;
  const facts = { kind, figure: winner.name, target: loser.name };
  const targetDraws = kind === 'grapple' && event.targetDraws;
  return (
    <div className={kind === 'grapple' ? 'fight-clash rolls-first' : 'fight-clash'}>
      <Clash
        title={t('scene-grapple', facts)}
        left={{ ...winner, result: 'won', ...(kind === 'kept-off' && die) }}
        right={{ ...loser, result: 'lost', ...(kind === 'grapple' && die) }}
        verdict={t('verdict-of-grapple', { kind })}
      >
        {resultText(
          moment,
          die && say('scene-grapple-die', { isKeptOff: kind === 'kept-off', least: KEPT_OFF }),
          targetDraws && say('scene-draws-dagger', { figure: loser.name }),
        )}
      </Clash>
    </div>
  );
}
