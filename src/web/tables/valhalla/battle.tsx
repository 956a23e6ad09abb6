import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { words } from '../../../engine/language/words.ts';
import { eventOf, sumsOf, textOf } from '../../../engine/match/log.ts';
import { labels, lines } from '../../../engine/phrases.ts';
import { labelledSum } from '../../../engine/sum.ts';
import type { Face } from '../../../games/valhalla/cards.ts';
import type { ValhallaEvent } from '../../../games/valhalla/events.ts';
import { say, t } from '../../../games/valhalla/messages/index.ts';
import { type Host, present, type State, seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { cardNames, faceName } from '../../../games/valhalla/words/names.ts';
import { strengthSum } from '../../../games/valhalla/words/sums.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Piece } from '../moves.tsx';
import { Notice } from '../places.tsx';
import { useUntilSeen } from '../results.ts';
import { useSeated } from '../table.ts';
import { FACE_PICTURES, named } from './card.tsx';
import { useNames } from './names.ts';

function notesOn(state: State, host: Host): string {
  const { confused, rerolls, turns, played } = host;
  return words(
    labels(
      confused && say('no-tactics'),
      rerolls > 0 && say('effect-reroll', { amount: rerolls }),
      turns > 0 && say('may-turn', { turns }),
      ...cardNames(state, played),
    ),
  );
}

/** Each die keeps its name until the next roll, so that only dice that were rolled tumble. */
function useDice({ player, dice }: Host): [name: string, face: Face][] {
  const { log } = useSeated<View>();
  const roll = log.findLastIndex(({ kind, seat }) => kind === 'roll' && seat === seatOf(player));
  const rolled = (log[roll]?.dice ?? []) as Face[];
  return named(dice).map(([name, face]) => [rolled.includes(face as Face) ? `${name}/${roll}` : name, face as Face]);
}

function OwnDice({ host }: { host: Host }): ReactNode {
  const { view } = useSeated<View>();
  const isPicking = present(view).kind === 'pick';
  return (
    <div className="dice">
      {useDice(host).map(([name, face]) => (
        <Piece
          key={name}
          move={`${isPicking ? 'pick' : 'give-up'}:${face}`}
          says={t(isPicking ? 'about-die' : 'about-die-to-give-up', { face: faceName(face) })}
          className={`weapon-die ${face}`}
        >
          <Icon path={FACE_PICTURES[face]} />
        </Piece>
      ))}
      {named(host.picked).map(([name, face]) => (
        <Piece
          key={`picked ${name}`}
          says={t('about-picked-die', { face: faceName(face as Face) })}
          className="weapon-die picked"
        >
          <Icon path={icon('rolling-dices')} />
        </Piece>
      ))}
    </div>
  );
}

export function HostPanel({ state, host }: { state: State; host: Host }): ReactNode {
  const { view } = useSeated<View>();
  const { nameOf } = useNames();
  const dice = useDice(host);
  const isMine = seatOf(host.player) === view.seat;
  const isDecided = present(view).kind === 'ascend';
  const strength = host.role === 'ragnarok' || isDecided ? undefined : strengthSum(state, host);
  const who = t('host-role', { name: nameOf(host.player), role: host.role });
  const notes = notesOn(state, host);
  const says = lines(
    who,
    strength && labelledSum(strength),
    say('free-dice', { dice: host.dice.map(faceName) }),
    notes,
  );
  return (
    <section className={`panel host ${isMine ? 'own' : ''}`} aria-label={t('dice-of', { name: nameOf(host.player) })}>
      <Fact says={words(says)}>
        {strength && <b className="strength">{strength.total}</b>}
        <span className="role">
          {who} <small>{notes}</small>
        </span>
        {!isMine &&
          dice.map(([name, face]) => (
            <span key={name} className={`weapon-die ${face}`}>
              <Icon path={FACE_PICTURES[face]} />
            </span>
          ))}
      </Fact>
      {isMine && <OwnDice host={host} />}
    </section>
  );
}

export function LastBattle(): ReactNode {
  const { view, log, moves, movesBySeat } = useSeated<View>();
  const place = log.findLastIndex(({ kind }) => kind === 'clash');
  const clash = eventOf<ValhallaEvent>(log[place]);
  const sides = clash?.kind === 'clash' ? [clash.attack, clash.defence] : [];
  const [isShown, putAway] = useUntilSeen({
    place,
    isPast: log.slice(place).filter(({ kind }) => kind === 'turn').length > 1,
    isMine: sides.some(({ seat }) => seat in movesBySeat),
    isMyTurn: moves.length > 0,
  });
  if (!isShown || view.battle || view.outcome) return null;
  return (
    <Notice label={t('last-battle')} onClose={putAway}>
      <b>{textOf(sure(log[place]))}</b>
      {sumsOf(sure(log[place]))
        .map(labelledSum)
        .map(words)
        .map((sum) => (
          <small key={sum} className="side">
            {sum}
          </small>
        ))}
    </Notice>
  );
}
