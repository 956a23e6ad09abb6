// Every player in full, with cards that can be read.

import './players-sheet.css';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { sentences } from '../../../engine/phrases.ts';
import { labelledSum } from '../../../engine/sum.ts';
import { say, t } from '../../../games/valhalla/messages/index.ts';
import { type State, seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { cardNames } from '../../../games/valhalla/words/names.ts';
import { glorySum } from '../../../games/valhalla/words/sums.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { named } from '../cards/named.ts';
import { Sheet, usePlaces } from '../places.tsx';
import { useSeated } from '../table.ts';
import { TouchedCard } from './pieces/touched-card.tsx';
import { usePlayers } from './players.ts';

/** Opens the sheet at a player. */
export function useShowPlayer(): (seat: Seat) => void {
  const { openSheet } = usePlaces();
  return (seat) => {
    flushSync(() => openSheet('players'));
    document.querySelector(`.all-players [data-player=${seat}]`)?.scrollIntoView({ block: 'nearest' });
  };
}

export function PlayersSheet({ state }: { state: State }): ReactNode {
  const { names, looks } = useSeated<View>();
  const { nameOf, isOut } = usePlayers();
  return (
    <Sheet id="players" label={t('players')} picture={icon('viking-helmet')} className="all-players">
      {state.players.map((player, index) => {
        const { jarl, warriors, monster, shields, captured, hand, valhalla } = player;
        const seat = seatOf(index);
        const look = looks[seat];
        const facts = sentences(
          say('about-shields', { shields, captured }),
          say('in-hand', { cards: hand.length }),
          say('about-valhalla', { fallen: cardNames(state, valhalla) }),
        );
        return (
          <div key={seat} data-player={seat}>
            <h3>
              {look && <Avatar look={look} />} {nameOf(seat)} <small>{isOut(seat) ? t('has-left') : names[seat]}</small>
            </h3>
            <div className="laid-out">
              {named([jarl ?? [], warriors, monster ?? []].flat()).map(([name, id]) => (
                <TouchedCard key={name} id={id} />
              ))}
            </div>
            <p>{words(labelledSum(glorySum(state, player)))}</p>
            <p>{words(facts)}</p>
          </div>
        );
      })}
    </Sheet>
  );
}
