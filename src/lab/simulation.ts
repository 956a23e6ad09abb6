// Game number n of a run depends only on the seed and n, so a run can be split among any number of
// workers and still give the same result.
import { type BotName, botFor, botName } from '../bots/bot.ts';
import { quote, Refusal, sure } from '../engine/errors.ts';
import type { Game, Move, Outcome, Seat } from '../engine/game.ts';
import { RunningMatch, rulesOf } from '../engine/match.ts';
import { freshSeed, seeded } from '../engine/random.ts';
import type { MatchRecord } from '../engine/record.ts';
import { gameById } from '../games/index.ts';

export const DEFAULT_MAX_MOVES = 100_000;

export interface SimulationSettings {
  /** In seat order, or one name for all. */
  bots: string | readonly string[];
  games: number;
  seed?: number | undefined;
  options?: unknown;
  /** A game that reaches this many moves counts as unfinished. */
  maxMoves?: number | undefined;
}

export interface Tally {
  games: number;
  wins: Record<Seat, number>;
  /** Games that ended with no winner. */
  draws: number;
  unfinished: number;
  moves: number;
}

export interface SimulationResult extends Tally {
  seed: number;
  seconds: number;
}

/** Checked settings, as plain JSON. */
export interface Plan {
  game: string;
  options: unknown;
  seats: Seat[];
  bots: BotName[];
  games: number;
  seed: number;
  maxMoves: number;
}

interface Played {
  outcome: Outcome | undefined;
  moves: number;
}

function atLeastOne(name: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new Refusal('wrong-use', `${name} must be a whole number of at least 1, not ${quote(value)}.`);
}

export function planOf(game: Game, settings: SimulationSettings): Plan {
  const { options, seats } = rulesOf(game, settings.options);
  const names = [settings.bots].flat().map(botName);
  if (names.length !== 1 && names.length !== seats.length) {
    throw new Refusal('wrong-use', `Name one bot for all seats, or one for each of: ${seats.join(', ')}.`);
  }
  return {
    game: game.id,
    options,
    seats,
    bots: seats.map((_, index) => sure(names[index % names.length])),
    games: atLeastOne('The number of games', settings.games),
    seed: settings.seed ?? freshSeed(),
    maxMoves: atLeastOne('The cap on moves', settings.maxMoves ?? DEFAULT_MAX_MOVES),
  };
}

type Chooser = (state: unknown, seat: Seat, moves: readonly Move[]) => Move;

function chooserOf(game: Game, plan: Plan, index: number): Chooser {
  const random = seeded(plan.seed, 2 * index + 1);
  const bots = plan.bots.map((name) => (name === 'random' ? undefined : botFor(game, name, random)));
  const allRandom = bots.every((bot) => !bot);
  return (state, seat, moves) => {
    if (moves.length === 1) return moves[0] as Move;
    // A random bot never looks at its view, so none is built for it.
    const bot = allRandom ? undefined : bots[plan.seats.indexOf(seat)];
    return bot ? bot.choose(game.view(state, seat), moves) : random.pick(moves);
  };
}

function playUnrecorded(game: Game, plan: Plan, index: number): Played {
  const choose = chooserOf(game, plan, index);
  const table = seeded(plan.seed, 2 * index);
  const state = game.setUp(plan.options, table);
  for (let moves = 0; ; moves++) {
    const outcome = game.outcome(state);
    if (outcome || moves === plan.maxMoves) return { outcome, moves };
    const seat = game.toMove(state)[0] as Seat;
    game.apply(state, seat, choose(state, seat, game.moves(state, seat)), table);
  }
}

/** The same game as the run counts, with its record. */
export function playRecorded(game: Game, plan: Plan, index: number): RunningMatch {
  const choose = chooserOf(game, plan, index);
  const match = RunningMatch.start(game, plan.options, seeded(plan.seed, 2 * index));
  while (!match.outcome && match.steps.length < plan.maxMoves) {
    const seat = sure(match.toMove[0]);
    match.play(seat, choose(match.position.state, seat, match.moves(seat)));
  }
  return match;
}

export function emptyTally({ seats }: Plan): Tally {
  return { games: 0, wins: Object.fromEntries(seats.map((seat) => [seat, 0])), draws: 0, unfinished: 0, moves: 0 };
}

export function addTally(tally: Tally, more: Tally): void {
  for (const key of ['games', 'draws', 'unfinished', 'moves'] as const) tally[key] += more[key];
  for (const [seat, wins] of Object.entries(more.wins)) tally.wins[seat] = sure(tally.wins[seat]) + wins;
}

/** Plays games `from` up to, but not including, `to`. */
export function playBatch(
  plan: Plan,
  from: number,
  to: number,
  keep?: (record: MatchRecord, index: number) => void,
): Tally {
  const game = gameById(plan.game);
  const tally = emptyTally(plan);
  const play = (index: number): Played => {
    if (!keep) return playUnrecorded(game, plan, index);
    const match = playRecorded(game, plan, index);
    keep(match.record(), index);
    return { outcome: match.outcome, moves: match.steps.length };
  };
  for (let index = from; index < to; index++) {
    const { outcome, moves } = play(index);
    tally.games++;
    tally.moves += moves;
    if (!outcome) tally.unfinished++;
    else if (outcome.winners.length === 0) tally.draws++;
    else for (const seat of outcome.winners) tally.wins[seat] = sure(tally.wins[seat]) + 1;
  }
  return tally;
}
