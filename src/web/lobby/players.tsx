// Who plays each seat, for a new game and for one that goes on from a replay.
import type { ReactNode } from 'react';
import type { BotName } from '../../bots/bot.ts';
import type { Game, Seat } from '../../engine/game.ts';
import type { Rules } from '../../engine/position.ts';
import { Choice } from '../parts/fields.tsx';

export type Player = 'person' | 'friend' | BotName;

const BOTS = { casual: 'Casual bot', strong: 'Strong bot', random: 'Random bot' };

/** An opponent should be beatable, and a companion as good as can be. */
export const usualBot = (game: Game): BotName => (game.cooperative ? 'strong' : 'casual');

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
  playerAt(seat: Seat): Player;
  onChange(seat: Seat, player: Player): void;
}

export function Players({ rules: { game, options, seats }, online, playerAt, onChange }: Props): ReactNode {
  const players = { person: 'A person here', ...(online && { friend: 'A friend, online' }), ...BOTS };
  return seats.map((seat) => (
    <Choice
      key={seat}
      label={game.seatName(seat, options)}
      value={playerAt(seat)}
      choices={players as Record<Player, string>}
      onChange={(player) => onChange(seat, player)}
    />
  ));
}
