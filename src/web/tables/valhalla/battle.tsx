import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { formatSum, sumOf } from '../../../engine/sum.ts';
import { count } from '../../../engine/words.ts';
import type { ClashSide } from '../../../games/valhalla/battle.ts';
import type { Face } from '../../../games/valhalla/cards.ts';
import { cardOf, type Host, present, type State, seatOf } from '../../../games/valhalla/state.ts';
import { strengthTerms } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Piece } from '../moves.tsx';
import { Notice } from '../places.tsx';
import { useUntilSeen } from '../results.ts';
import { useSeated } from '../table.ts';
import { FACE_PICTURES, named } from './card.tsx';
import { useNames } from './names.ts';

const ROLES = { attack: 'attacks', defence: 'defends', ragnarok: 'at Ragnarok' };

function notesOn(state: State, host: Host): string {
  const notes = [
    host.confused && 'no tactics',
    host.rerolls > 0 && count(host.rerolls, 'free reroll'),
    host.turns > 0 && `may turn ${count(host.turns, 'die', 'dice')}`,
    ...host.played.map((id) => cardOf(state, id).name),
  ];
  return notes.filter(Boolean).join(' · ');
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
          says={`A die showing ${face}.${isPicking ? '' : ' Touch it to give it up for a reroll.'}`}
          className={`weapon-die ${face}`}
        >
          <Icon path={FACE_PICTURES[face]} />
        </Piece>
      ))}
      {named(host.picked).map(([name, face]) => (
        <Piece key={`picked ${name}`} says={`This ${face} will be rerolled.`} className="weapon-die picked">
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
  const strength = host.role === 'ragnarok' || isDecided ? undefined : sumOf('Strength', strengthTerms(state, host));
  const who = `${nameOf(host.player)} ${ROLES[host.role]}`;
  const notes = notesOn(state, host);
  const says = [
    who,
    strength && `Strength: ${formatSum(strength)}`,
    `Free dice: ${host.dice.join(', ') || 'none'}`,
    notes,
  ];
  return (
    <section className={`panel host ${isMine ? 'own' : ''}`} aria-label={`The dice of ${nameOf(host.player)}`}>
      <Fact says={says.filter(Boolean).join('\n')}>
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
  const { nameOf } = useNames();
  const place = log.findLastIndex(({ kind }) => kind === 'clash');
  const sides = (log[place]?.sides ?? []) as ClashSide[];
  const [isShown, putAway] = useUntilSeen({
    place,
    isPast: log.slice(place).filter(({ kind }) => kind === 'turn').length > 1,
    isMine: sides.some(({ player }) => seatOf(player) in movesBySeat),
    isMyTurn: moves.length > 0,
  });
  if (!isShown || view.battle || view.outcome) return null;
  return (
    <Notice label="The last battle" onClose={putAway}>
      <b>{sure(log[place]).text}</b>
      {sides.map(({ player, sum }) => (
        <small key={player} className="side">
          {nameOf(player)}: {sum.terms.length > 0 ? formatSum(sum) : 'nobody armed'}
        </small>
      ))}
    </Notice>
  );
}
