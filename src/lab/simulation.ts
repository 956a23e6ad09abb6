// Game number n of a run depends only on the seed and n, so a run can be split among any number of
// workers and still give the same result.

import { type Bot, botFor } from '../bots/bot.ts';
import { acceptsDraws, drawGesture } from '../bots/draws.ts';
import { BOT_NAMES, type BotName, botName } from '../bots/names.ts';
import { moveOutOfTurn } from '../bots/out-of-turn.ts';
import { quote, Refusal, sure } from '../engine/errors.ts';
import type { Game, Move, Seat } from '../engine/game.ts';
import { words } from '../engine/language/words.ts';
import { RunningMatch, rulesOf } from '../engine/match/match.ts';
import { agreedDraw, checkedOutcome } from '../engine/match/position.ts';
import type { MatchRecord } from '../engine/match/record.ts';
import { freshSeed, seeded } from '../engine/random.ts';
import { gameById } from '../games/index.ts';
import { checkedBot, type OwnBots } from './own-bots.ts';
import { addGame, emptyTally, type Played, type Tally } from './tally.ts';

export const DEFAULT_MAX_MOVES = 100_000;

export interface PlanSettings {
  /** In seat order, or one name for all. */
  bots: string | readonly string[];
  /** Those of the names that stand for a programmer's own bots. */
  ownBots?: string[];
  games: number;
  seed?: number | undefined;
  options?: unknown;
  /** A game that reaches this many moves counts as unfinished. */
  maxMoves?: number | undefined;
}

/** Checked settings, as plain JSON. */
export interface Plan {
  game: string;
  options: unknown;
  seats: Seat[];
  bots: string[];
  games: number;
  seed: number;
  maxMoves: number;
  /** Also count lengths, endings and factors, which is slower. */
  detailed?: boolean;
}

function atLeastOne(name: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new Refusal('wrong-use', `${name} must be a whole number of at least 1, not ${words(quote(value))}.`);
}

export function planOf(game: Game, settings: PlanSettings): Plan {
  const { options, seats } = rulesOf(game, settings.options);
  const names = [settings.bots].flat().map((name) => (settings.ownBots?.includes(name) ? name : botName(name)));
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

/** Past the streams of the games' own chance. */
const OWN_BOTS_STREAM = 2 ** 30;

function chooserOf(game: Game, plan: Plan, index: number, ownBots: OwnBots | undefined): Chooser {
  const random = seeded(plan.seed, 2 * index + 1);
  const notebook = {};
  const bots = plan.bots.map((name, place): Bot | undefined => {
    const make = ownBots?.get(name);
    if (make)
      return checkedBot(name, index + 1, () =>
        make({ seed: seeded(plan.seed, OWN_BOTS_STREAM + index).below(2 ** 31) + place }),
      );
    return name === 'random' ? undefined : botFor(game, botName(name), random, notebook);
  });
  const allRandom = bots.every((bot) => !bot);
  return (state, seat, moves) => {
    if (moves.length === 1) return moves[0] as Move;
    // A random bot never looks at its view, so none is built for it.
    const bot = allRandom ? undefined : bots[plan.seats.indexOf(seat)];
    return bot ? bot.choose(game.view(state, seat), moves) : random.pick(moves);
  };
}

/** The plan's built-in bots by seat, where any of them may want to move out of turn. */
function botsOutOfTurn(game: Game, { seats, bots }: Plan): Partial<Record<Seat, BotName>> | undefined {
  if (!game.bot.outOfTurn || bots.every((name) => name === 'random')) return undefined;
  return Object.fromEntries(seats.map((seat, index) => [seat, BOT_NAMES.find((name) => name === bots[index])]));
}

function playUnrecorded(game: Game, plan: Plan, index: number, ownBots?: OwnBots): Played {
  const choose = chooserOf(game, plan, index, ownBots);
  const others = botsOutOfTurn(game, plan);
  const table = seeded(plan.seed, 2 * index);
  const state = game.setUp(plan.options, table);
  const made = plan.detailed ? new Map(plan.seats.map((seat) => [seat, new Set<Move>()])) : undefined;
  const { maxMoves } = plan;
  const standoff = plan.bots.every(acceptsDraws) ? game.standoff : undefined;
  let moves = 0;
  for (; moves < maxMoves && !standoff?.(state); moves++) {
    const aside = others && moveOutOfTurn(game, state, others);
    const seat = aside ? aside.seat : game.toMove(state)[0];
    if (seat === undefined) break;
    const move = aside ? aside.move : choose(state, seat, game.moves(state, seat));
    made?.get(seat)?.add(move);
    game.apply(state, seat, move, table);
  }
  const factors =
    made &&
    [...made].flatMap(([seat, own]) => (game.factors?.(state, seat, own) ?? []).map((factor) => ({ ...factor, seat })));
  let outcome = checkedOutcome(game, plan.seats, state);
  if (!outcome && moves < maxMoves) {
    outcome = agreedDraw(game, state);
    // In the record, each bot's consent is a step.
    moves += plan.seats.length;
  }
  return { index, outcome, moves, factors, lostAt: outcome?.winners.length === 0 ? game.lostAt?.(state) : undefined };
}

/** The same game as the run counts, with its record. */
export function playRecorded(game: Game, plan: Plan, index: number, ownBots?: OwnBots): RunningMatch {
  const choose = chooserOf(game, plan, index, ownBots);
  const others = botsOutOfTurn(game, plan);
  const bots = Object.fromEntries(plan.seats.map((seat, place) => [seat, plan.bots[place]]));
  const match = RunningMatch.start(game, plan.options, seeded(plan.seed, 2 * index));
  while (!match.outcome && match.steps.length < plan.maxMoves) {
    const { state } = match.position;
    const seat = sure(match.toMove[0]);
    const aside = drawGesture(match.rules, match.position, bots) ?? (others && moveOutOfTurn(game, state, others));
    match.act(aside ?? { seat, move: choose(state, seat, match.moves(seat)) });
  }
  return match;
}

interface BatchSettings {
  /** Where it is not a built-in one. */
  game?: Game;
  ownBots?: OwnBots;
  keep?: ((record: MatchRecord, index: number) => void) | undefined;
}

/** Plays games `from` up to, but not including, `to`. */
export function playBatch(plan: Plan, from: number, to: number, settings: BatchSettings = {}): Tally {
  const { game = gameById(plan.game), ownBots, keep } = settings;
  const tally = emptyTally(plan.seats);
  for (let index = from; index < to; index++) {
    const match = keep && playRecorded(game, plan, index, ownBots);
    if (match) keep(match.record(), index);
    const recorded = match && { index, outcome: match.outcome, moves: match.steps.length };
    addGame(tally, recorded ?? playUnrecorded(game, plan, index, ownBots));
  }
  return tally;
}
