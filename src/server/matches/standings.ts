// How a player, and each person they have played against, did in their matches together.
import type { Standing } from '../../engine/online.ts';
import { gameById } from '../../games/index.ts';
import type { MatchHeader } from '../storage/lists.ts';
import { countsAsLoss, holdersOf } from '../storage/stored-match.ts';

const points = ({ won, drawn }: Standing): number => 2 * won + drawn;

/** `finished` has the newest first, so each person has the name that they used last. */
export function standingsOf(finished: MatchHeader[], hash: string): Standing[] {
  const standings = new Map<string, Standing>();
  const personOf = (holders: string[]): string | undefined => (holders.includes(hash) ? hash : holders.at(-1));
  for (const { game, chairs, departures, outcome } of finished) {
    // Nobody wins or loses a rematch that they never took up.
    const seated = chairs.filter(({ invited }) => !invited);
    const gone = departures.filter((one) => countsAsLoss(one) && !one.invited);
    const everybody = [...seated.map(holdersOf), ...gone.map(({ holders }) => holders)];
    const people = new Set(everybody.flatMap((holders) => personOf(holders) ?? []));
    if (!outcome || gameById(game).cooperative || people.size < 2 || !people.has(hash)) continue;
    for (const person of people) {
      // One who has left has no seat at the end, and so has lost.
      const own = chairs.filter((entry) => personOf(holdersOf(entry)) === person);
      const left = gone.find(({ holders }) => personOf(holders) === person);
      const standing = standings.get(person) ?? { name: '', you: person === hash, won: 0, drawn: 0, lost: 0 };
      standing.name ||= (own[0] ?? left)?.name ?? '';
      if (own.some(({ seat }) => outcome.winners.includes(seat))) standing.won++;
      else if (outcome.winners.length === 0 && !own.every(({ gaveUp }) => gaveUp)) standing.drawn++;
      else standing.lost++;
      standings.set(person, standing);
    }
  }
  return [...standings.values()].sort((one, other) => points(other) - points(one) || one.lost - other.lost);
}
