// How a player, and each person they have played against, did in their matches together.
import type { Standing } from '../engine/online.ts';
import { gameById } from '../games/index.ts';
import { personAt } from './chairs.ts';
import type { Heading } from './storage/lists.ts';
import { holdersOf, type SeatEntry } from './storage/stored-match.ts';

const points = ({ won, drawn }: Standing): number => 2 * won + drawn;

/** `finished` has the newest first, so each person has the name that they used last. */
export function standingsOf(finished: Heading[], hash: string): Standing[] {
  const standings = new Map<string, Standing>();
  const whoSits = (chair: SeatEntry): string | undefined => (holdersOf(chair).includes(hash) ? hash : personAt(chair));
  for (const { game, chairs, outcome } of finished) {
    const people = new Set(chairs.flatMap((chair) => whoSits(chair) ?? []));
    if (!outcome || gameById(game).cooperative || people.size < 2 || !people.has(hash)) continue;
    for (const person of people) {
      const own = chairs.filter((chair) => whoSits(chair) === person);
      const standing = standings.get(person) ?? { name: '', you: person === hash, won: 0, drawn: 0, lost: 0 };
      standing.name ||= own[0]?.name ?? '';
      if (own.some(({ seat }) => outcome.winners.includes(seat))) standing.won++;
      else if (outcome.winners.length === 0 && !own.every(({ gaveUp }) => gaveUp)) standing.drawn++;
      else standing.lost++;
      standings.set(person, standing);
    }
  }
  return [...standings.values()].sort((one, other) => points(other) - points(one) || one.lost - other.lost);
}
