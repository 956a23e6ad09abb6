// What a run has counted. Tallies add up in any order to the same, and do not grow with the number of games.

import type { Factor, Outcome, Seat } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { say } from './messages/index.ts';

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
  /** By the JSON of their subjects. */
  marks: Record<string, Mark>;
}

export interface Played {
  index: number;
  outcome: Outcome | undefined;
  moves: number;
  factors?: (Factor & { seat: Seat })[] | undefined;
  lostAt?: { order: number; name: Phrase } | undefined;
}

/** What a mark counts. Subjects with an `order` are listed in that order, and others by their rates. */
export interface Subject {
  kind: 'ending' | 'lost-at' | 'goal' | 'length' | 'factor';
  name: Phrase;
  group?: Phrase;
  order?: number;
}

export const subjectOf = (key: string): Subject => JSON.parse(key);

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

function lengthOf(moves: number): Subject {
  const scale = 10 ** Math.max(0, Math.floor(Math.log10(Math.max(1, moves))) - 1);
  const above = ROUND.findIndex((bound) => moves < bound * scale);
  const [from, next] = [(ROUND[above - 1] ?? 0) * scale, (ROUND[above] ?? 0) * scale];
  return { kind: 'length', name: `${from}–${next - 1}`, order: from };
}

export function addGame(tally: Tally, { index, outcome, moves, factors, lostAt }: Played): void {
  tally.games++;
  tally.moves += moves;
  if (!outcome) tally.unfinished++;
  else if (outcome.winners.length === 0) tally.draws++;
  for (const seat of outcome?.winners ?? []) tally.wins[seat] = (tally.wins[seat] ?? 0) + 1;
  if (!factors) return;
  const mark = (subject: Subject, wins = 0): void => addMark(tally, JSON.stringify(subject), [1, wins, index]);
  mark(lengthOf(moves));
  mark({ kind: 'ending', name: outcome?.reason ?? say('unfinished-at-cap') });
  if (lostAt) mark({ kind: 'lost-at', ...lostAt });
  for (const { seat, group, name, isGoal } of factors)
    mark({ kind: isGoal ? 'goal' : 'factor', group, name }, outcome?.winners.includes(seat) ? 1 : 0);
}

export function addTally(tally: Tally, more: Tally): void {
  for (const key of ['games', 'draws', 'unfinished', 'moves'] as const) tally[key] += more[key];
  for (const [seat, wins] of Object.entries(more.wins)) tally.wins[seat] = (tally.wins[seat] ?? 0) + wins;
  for (const [key, mark] of Object.entries(more.marks)) addMark(tally, key, mark);
}
