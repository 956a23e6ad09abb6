// A battle's present round, and its last one until that has been seen.
import type { ReactNode } from 'react';
import { sure } from '../../../../../engine/errors.ts';
import type { LogEntry } from '../../../../../engine/match/log.ts';
import type { Sum } from '../../../../../engine/sum.ts';
import { capital } from '../../../../../engine/words.ts';
import type { FoughtRound } from '../../../../../games/andor/base/battle/battle.ts';
import { foeOf } from '../../../../../games/andor/base/battle/foes.ts';
import { nameOf } from '../../../../../games/andor/base/heroes/heroes.ts';
import { Die } from '../../../../parts/die.tsx';
import { Fact } from '../../../../parts/explainer.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { Notice } from '../../../places.tsx';
import { useUntilSeen } from '../../../results.ts';
import { type Seated, useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { PORTRAITS } from '../pictures.ts';
import { battleSums, inFull } from './battle-sums.ts';

interface Shown extends FoughtRound {
  heroes: Sum;
  against: Sum;
  /** The foe's, once it has rolled. Some foes have none. */
  dice: number[] | undefined;
  caption: string;
}

const OUTCOMES = ['hit', 'willpower', 'shield', 'beaten', 'victory'];

function foughtAt(log: readonly LogEntry[], place: number): Shown {
  const clash = sure(log[place]);
  const [heroes, against] = clash.sums as [Sum, Sum];
  const after = log.slice(place + 1);
  const end = after.findIndex(({ kind }) => !OUTCOMES.includes(kind));
  const caption = after.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  return { ...(clash.round as FoughtRound), heroes, against, dice: clash.dice as number[], caption: caption.join(' ') };
}

function underWay({ game, view, log }: Seated<View>): Shown {
  const battle = sure(view.battle);
  const context = contextFor(game, view);
  const foe = foeOf(context, battle);
  const sums = battleSums(context, log);
  const round = battle.rounds > 0 ? log.slice(log.findLastIndex(({ kind }) => kind === 'round')) : [];
  const card = round.find(({ kind }) => kind === 'story');
  const fought = round.find(({ kind }) => kind === 'clash')?.round as FoughtRound | undefined;
  const willpower = foe.oneRound ? '' : `It has ${battle.willpower} willpower.`;
  return {
    number: battle.rounds,
    foe: foe.name(view, battle),
    black: fought?.black ?? 0,
    rolls: battle.rolls,
    heroes: sums.heroes,
    against: sums.foe,
    dice: battle.round.result?.dice,
    caption: card ? `${card.title}: ${card.rule ?? card.text} ${willpower}` : willpower,
  };
}

function Round({ shown: { number, foe, black, rolls, heroes, against, dice, caption } }: { shown: Shown }): ReactNode {
  const rolled = rolls.map((roll) => `${nameOf({ id: roll.hero })} rolled ${roll.dice.join(', ')}.`);
  return (
    <>
      <div className="sides">
        <Fact says={[`The heroes: ${inFull(heroes)}.`, ...rolled].join(' ')}>
          <b className="value">{heroes.total}</b>
          <span className="rolls">
            {rolls.length === 0 && 'The heroes’ strength'}
            {rolls.map((roll) => (
              <span key={roll.hero} className={roll.hero}>
                <Icon className="portrait" path={PORTRAITS[roll.hero]} />
                {[...roll.dice.entries()].map(([place, face]) => (
                  <Die key={`${number} ${place} ${face}`} face={face} className={roll.die} />
                ))}
                {roll.brew && '×2'}
              </span>
            ))}
          </span>
        </Fact>
        <Fact says={`${capital(foe)}: ${inFull(against)}.`}>
          <span className="rolls">
            {!dice && 'before its dice'}
            {dice?.length === 0 && 'no dice'}
            {[...(dice ?? []).entries()].map(([place, face]) => (
              <Die key={`${number} ${place} ${face}`} face={face} className={place < black ? 'black' : 'red'} />
            ))}
          </span>
          <b className="value">{against.total}</b>
        </Fact>
      </div>
      <p>
        <b>
          {number > 0 ? `Round ${number} against` : 'Against'} {foe}.
        </b>{' '}
        {caption}
      </p>
    </>
  );
}

export function BattleScreen(): ReactNode {
  const seated = useSeated<View>();
  const { view, log, moves, movesBySeat } = seated;
  // A record from before rounds were kept in the log has none to show.
  const place = log.findLastIndex(({ kind, round }) => kind === 'clash' && round);
  const last = place < 0 ? undefined : foughtAt(log, place);
  const [isUnseen, putAway] = useUntilSeen({
    place,
    isPast: log.slice(place).some(({ kind }) => ['step', 'pass', 'sunrise'].includes(kind)),
    isMine: last?.rolls.some(({ hero }) => hero in movesBySeat) === true,
    isMyTurn: !view.battle && moves.includes('end-day'),
  });
  const isOn = view.battle !== null && !view.outcome;
  const shown = isOn ? underWay(seated) : isUnseen && last;
  if (!shown) return null;
  return (
    <Notice label="The battle" className="battle" onClose={isOn ? undefined : putAway}>
      <Round shown={shown} />
    </Notice>
  );
}
