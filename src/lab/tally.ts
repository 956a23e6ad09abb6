// What a run has counted. Tallies add up in any order to the same, and do not grow with the number of games.
import type { Outcome, Seat } from '../engine/game.ts';

export interface Count {
  games: number;
  wins: Record<Seat, number>;
  /** Games that ended with no winner. */
  draws: number;
  unfinished: number;
  moves: number;
}

/** How often something was so, how often its seat then won, and the first game that shows it. */
export type Mark = [times: number, wins: number, example: number];

export interface Tally extends Count {
  /** By the JSON of a group and a name. */
  marks: Record<string, Mark>;
}

export interface Played {
  index: number;
  outcome: Outcome | undefined;
  moves: number;
  factors?: { seat: Seat; group: string; name: string }[] | undefined;
  lostAt?: string | undefined;
}

export const [LENGTH, ENDING, LOST_AT] = ['Length in moves', 'How games ended', 'When games were lost'];

export const emptyTally = (seats: Seat[]): Tally => ({
  games: 0,
  wins: Object.fromEntries(seats.map((seat) => [seat, 0])),
  draws: 0,
  unfinished: 0,
  moves: 0,
  marks: {},
});

export const countOf = ({ marks: _, ...count }: Tally): Count => count;

function addMark({ marks }: Tally, key: string, [times, wins, example]: Mark): void {
  const known = marks[key] ?? [0, 0, example];
  marks[key] = [known[0] + times, known[1] + wins, Math.min(known[2], example)];
}

const ROUND = [10, 15, 20, 30, 40, 50, 70, 100];

function bandOf(moves: number): string {
  const scale = 10 ** Math.max(0, Math.floor(Math.log10(Math.max(1, moves))) - 1);
  const above = ROUND.findIndex((bound) => moves < bound * scale);
  return `${(ROUND[above - 1] ?? 0) * scale}–${(ROUND[above] ?? 0) * scale - 1}`;
}

export function addGame(tally: Tally, { index, outcome, moves, factors, lostAt }: Played): void {
  tally.games++;
  tally.moves += moves;
  if (!outcome) tally.unfinished++;
  else if (outcome.winners.length === 0) tally.draws++;
  for (const seat of outcome?.winners ?? []) tally.wins[seat] = (tally.wins[seat] ?? 0) + 1;
  if (!factors) return;
  addMark(tally, JSON.stringify([LENGTH, bandOf(moves)]), [1, 0, index]);
  addMark(tally, JSON.stringify([ENDING, outcome?.reason ?? 'Unfinished at the cap on moves.']), [1, 0, index]);
  if (lostAt) addMark(tally, JSON.stringify([LOST_AT, lostAt]), [1, 0, index]);
  for (const { seat, group, name } of factors)
    addMark(tally, JSON.stringify([group, name]), [1, Number(outcome?.winners.includes(seat) ?? 0), index]);
}

export function addTally(tally: Tally, more: Tally): void {
  for (const key of ['games', 'draws', 'unfinished', 'moves'] as const) tally[key] += more[key];
  for (const [seat, wins] of Object.entries(more.wins)) tally.wins[seat] = (tally.wins[seat] ?? 0) + wins;
  for (const [key, mark] of Object.entries(more.marks)) addMark(tally, key, mark);
}
