// Who plays each seat, for a new game and for one that goes on from a replay.

import type { ReactNode } from 'react';
import type { BotName } from '../../bots/names.ts';
import { botTitle } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { keysOf } from '../../engine/lists.ts';
import type { Rules } from '../../engine/match/position.ts';
import { say } from '../messages/index.ts';
import type { Look } from '../parts/avatar.tsx';
import { Picks } from '../parts/forms/picks.tsx';

export type Player = 'person' | 'friend' | BotName;

export const PLAYERS: Record<Player, Phrase> = {
  person: say('person-here'),
  friend: say('friend-online'),
  casual: botTitle('casual'),
  strong: botTitle('strong'),
  random: botTitle('random'),
};

export const botsAmong = (seats: Seat[], playerAt: (seat: Seat) => Player): Record<Seat, BotName> =>
  Object.fromEntries(
    seats.flatMap((seat) => {
      const player = playerAt(seat);
      return player === 'person' || player === 'friend' ? [] : [[seat, player]];
    }),
  );

interface Props {
  rules: Rules;
  /** Whether a friend can be invited. */
  online?: boolean;
  looks: Record<Seat, Look>;
  playerAt(seat: Seat): Player;
  onChange(seat: Seat, player: Player): void;
}

export function Players({ rules: { game, options, seats }, online, looks, playerAt, onChange }: Props): ReactNode {
  const picks = keysOf(PLAYERS)
    .filter((player) => online || player !== 'friend')
    .map((value) => ({ value, title: PLAYERS[value] }));
  return (
    <div className="players">
      {seats.map((seat) => (
        <Picks
          key={seat}
          label={words(game.seatName(seat, options))}
          look={looks[seat]}
          picks={picks}
          isChosen={(player) => player === playerAt(seat)}
          onPick={(player) => onChange(seat, player)}
        />
      ))}
    </div>
  );
}
