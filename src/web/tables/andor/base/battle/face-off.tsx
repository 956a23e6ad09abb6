// The two sides of a round, with their dice and their sums.

import './battle.css';
import type { ReactNode } from 'react';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { best } from '../../../../../engine/lists.ts';
import { asLabel } from '../../../../../engine/phrases.ts';
import { amountOf } from '../../../../../engine/sum.ts';
import type { ScoredRoll } from '../../../../../games/andor/base/events.ts';
import { mostWillpower } from '../../../../../games/andor/base/heroes/heroes.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { nameOf } from '../../../../../games/andor/base/words/names.ts';
import { Avatar } from '../../../../parts/avatar.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { Clash, SceneDie, type Side } from '../../../../stage/clash.tsx';
import { Cue } from '../../../../stage/parts.tsx';
import { GOODS, heroLook } from '../pictures.ts';
import { type Fighter, foeSum, heroesSum, type Round } from './round.ts';

/** One hero by name, and several as “the heroes”. */
export const partyName = ([first, second]: HeroId[]): Phrase =>
  first && !second ? nameOf({ id: first }) : say('the-heroes');

/** The brew doubles the highest die that counts. */
function Dice({ roll: { dice, counted, die, brew } }: { roll: ScoredRoll }): ReactNode {
  const doubled = brew && counted.length > 0 ? best(counted, (place) => dice[place] ?? 0) : undefined;
  return [...dice.entries()].map(([place, face]) => (
    <span key={`${place} ${face}`} className="rolled">
      <SceneDie face={face} counts={counted.includes(place)} className={die} />
      {place === doubled && <b className="doubled">{t('battle-doubled')}</b>}
    </span>
  ));
}

const Member = ({ fighter: { hero, roll, change } }: { fighter: Fighter }): ReactNode => (
  <span className="member">
    <Avatar look={heroLook(hero.id)} />
    <span className="will">
      <Icon path={GOODS.willpower} />
      {hero.willpower}
      {change !== 0 && (
        <Cue at={0.44} className="blow">
          {t('change', { change })}
        </Cue>
      )}
    </span>
    {roll ? <Dice roll={roll} /> : <small>{words(nameOf(hero))}</small>}
  </span>
);

function heroesSide(round: Round): Side {
  const { fighters } = round;
  const [only] = fighters.length === 1 ? fighters : [];
  const terms = heroesSum(round);
  return {
    name: words(asLabel(partyName(fighters.map(({ hero }) => hero.id)))),
    looks: fighters.map(({ hero }) => heroLook(hero.id)),
    health: only && {
      before: only.hero.willpower,
      after: only.hero.willpower + only.change,
      most: mostWillpower(only.hero),
      label: t('battle-willpower'),
    },
    shows: only
      ? only.roll && <Dice roll={only.roll} />
      : fighters.map((fighter) => <Member key={fighter.hero.id} fighter={fighter} />),
    terms,
    total: amountOf(terms),
  };
}

function foeSide(round: Round, hasDice: boolean): Side {
  const { foe, foeRoll } = round;
  const terms = foeSum(round);
  return {
    name: words(asLabel(foe.name)),
    looks: [foe.look],
    health: foe.willpower && { ...foe.willpower, label: t('battle-willpower') },
    shows: foeRoll
      ? [...foeRoll.dice.entries()].map(([place, face]) => (
          <SceneDie
            key={place}
            face={face}
            counts={foeRoll.counted.includes(place)}
            className={place < foeRoll.black ? 'black' : 'red'}
          />
        ))
      : hasDice && <Icon className="dice-to-come" path={icon('rolling-dices')} />,
    terms,
    total: foeRoll || !hasDice ? amountOf(terms) : t('battle-value-so-far', { value: amountOf(terms) }),
  };
}

/** Who won a round that has been fought, and by what values. */
export function verdictOn({ winner, fighters, foe, terms }: Round): string {
  const values = [amountOf(terms.heroes), amountOf(terms.foe)];
  const [high, low] = [Math.max(...values), Math.min(...values)];
  if (!winner) return t('scene-round-tied', { value: high });
  const side = winner === 'heroes' ? partyName(fighters.map(({ hero }) => hero.id)) : foe.name;
  return t(high > low ? 'scene-round-won' : 'scene-tie-is-enough', { side, high, low });
}

interface Props {
  round: Round;
  title?: string | undefined;
  verdict: string;
  /** Whether a foe that has not rolled yet is going to. */
  hasDice?: boolean;
  children?: ReactNode;
}

export function FaceOff({ round, title, verdict, hasDice = true, children }: Props): ReactNode {
  const resultOf = (side: Round['winner']): Side['result'] => round.winner && (round.winner === side ? 'won' : 'lost');
  const { length } = round.fighters;
  return (
    <div className={`face-off ${length > 1 ? 'several' : ''} ${length > 2 ? 'crowded' : ''}`}>
      <Clash
        title={title}
        left={{ ...heroesSide(round), result: resultOf('heroes') }}
        right={{ ...foeSide(round, hasDice), result: resultOf('foe') }}
        verdict={verdict}
      >
        {children}
      </Clash>
    </div>
  );
}
