// The middle of the table during a battle: each side's strength and free dice.

import './battle.css';
import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { labels, lines } from '../../../engine/phrases.ts';
import { labelledSum } from '../../../engine/sum.ts';
import { say, t } from '../../../games/valhalla/messages/index.ts';
import { type Battle, type Host, present, type State, seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { cardNames, faceName } from '../../../games/valhalla/words/names.ts';
import { strengthSum } from '../../../games/valhalla/words/sums.ts';
import { Fact } from '../../parts/explainer.tsx';
import { named } from '../cards/named.ts';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { freeDie, WeaponDie } from './pieces/dice.tsx';
import { usePlayers } from './players.ts';

function notesOn(state: State, { confused, rerolls, turns, played }: Host): string {
  return words(
    labels(
      confused && say('no-tactics'),
      rerolls > 0 && say('effect-reroll', { amount: rerolls }),
      turns > 0 && say('may-turn', { turns }),
      ...cardNames(state, played),
    ),
  );
}

/** Each die keeps its key until the next roll, so that only dice that were rolled tumble. */
function useFreeDice({ player, dice }: Host) {
  const { log } = useSeated<View>();
  const roll = log.findLastIndex(({ kind, seat }) => kind === 'roll' && seat === seatOf(player));
  const rolled: unknown[] = [log[roll]?.dice].flat();
  return named(dice).map(([name, face]) => ({
    key: rolled.includes(face) ? `${name}/${roll}` : name,
    face,
    die: <WeaponDie face={face} travels={travels(freeDie(seatOf(player), name))} />,
  }));
}

function OwnDice({ host }: { host: Host }): ReactNode {
  const isPicking = present(useSeated<View>().view).kind === 'pick';
  return (
    <div className="own-dice">
      {useFreeDice(host).map(({ key, face, die }) => (
        <Piece
          key={key}
          move={`${isPicking ? 'pick' : 'give-up'}:${face}`}
          says={t(isPicking ? 'about-die' : 'about-die-to-give-up', { face: faceName(face) })}
          className="bare"
        >
          {die}
        </Piece>
      ))}
      {named(host.picked).map(([name, face]) => (
        <Piece key={`picked ${name}`} says={t('about-picked-die', { face: faceName(face) })} className="bare picked">
          <WeaponDie face={face} />
        </Piece>
      ))}
    </div>
  );
}

function Tray({ state, host }: { state: State; host: Host }): ReactNode {
  const { view, looks } = useSeated<View>();
  const seat = seatOf(host.player);
  const name = usePlayers().nameOf(seat);
  const dice = useFreeDice(host);
  const isMine = seat === view.seat;
  const isDecided = present(view).kind === 'ascend';
  const strength = host.role === 'ragnarok' || isDecided ? undefined : strengthSum(state, host);
  const who = t('host-role', { name, role: host.role });
  const notes = notesOn(state, host);
  const says = lines(
    who,
    strength && labelledSum(strength),
    say('free-dice', { dice: host.dice.map(faceName) }),
    notes,
  );
  const showsDice = isMine && !isDecided && host.dice.length + host.picked.length > 0;
  return (
    <section
      className={isMine ? 'tray own' : 'tray'}
      style={{ '--colour': looks[seat]?.colour }}
      aria-label={t('dice-of', { name })}
    >
      <Fact says={words(says)}>
        {strength && <b className="tray-strength">{strength.total}</b>}
        <span className="tray-role">
          <b>{who}</b> {notes}
        </span>
        {!isMine && (
          <span className="tray-dice">
            {dice.map(({ key, die }) => (
              <span key={key}>{die}</span>
            ))}
          </span>
        )}
      </Fact>
      {showsDice && <OwnDice host={host} />}
    </section>
  );
}

export const Trays = ({ state, battle }: { state: State; battle: Battle }): ReactNode => (
  <div className="trays">
    {battle.hosts.map((host) => (
      <Tray key={host.player} state={state} host={host} />
    ))}
  </div>
);
