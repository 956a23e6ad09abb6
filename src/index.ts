// The library's whole public surface.
import { BOT_NAMES, type Bot, botFor, botName } from './bots/bot.ts';
import type { SeatView } from './engine/game.ts';
import { type Match, notebookAt, RunningMatch } from './engine/match.ts';
import { type OptionField, optionFields } from './engine/options.ts';
import type { Notebook } from './engine/plans.ts';
import { freshSeed, type Random, seeded, unguessable } from './engine/random.ts';
import { checkRecord, parseRecord } from './engine/record.ts';
import { GAMES, type GameId, gameById, type ViewOf } from './games/index.ts';
import { planOf, playBatch, type SimulationResult, type SimulationSettings } from './lab/simulation.ts';
import { countOf } from './lab/tally.ts';

export type { Move, Outcome, Seat } from './engine/game.ts';
export type { LogEntry } from './engine/position.ts';
export type { MatchRecord } from './engine/record.ts';
export type { Bot, Match, SimulationResult, SimulationSettings };

export interface GameInfo {
  id: string;
  title: string;
  options: OptionField[];
  bots: string[];
}

export const games: GameInfo[] = GAMES.map((game) => ({
  id: game.id,
  title: game.title,
  options: optionFields(game),
  bots: [...BOT_NAMES],
}));

const chanceFrom = (seed: number | undefined): Random => (seed === undefined ? unguessable : seeded(seed));

/** Starts a match. With a seed, the same moves give the same game on every machine. */
export function createMatch<Id extends string>(
  game: Id,
  settings: { options?: unknown; seed?: number } = {},
): Match<Id extends GameId ? ViewOf<Id> : SeatView> {
  const match: Match = RunningMatch.start(gameById(game), settings.options, chanceFrom(settings.seed));
  return match as ReturnType<typeof createMatch<Id>>;
}

/** Opens a record, parsed or as text. The seed is for the chance that is still to come. */
export function openMatch(record: unknown, settings: { seed?: number } = {}): Match {
  const checked = checkRecord(
    typeof record === 'string' || record instanceof Uint8Array ? parseRecord(record) : record,
  );
  return RunningMatch.resume(gameById(checked.game), checked, chanceFrom(settings.seed));
}

/** A `random`, `casual` or `strong` player for any seat of a game. */
export function createBot(game: string, name: string, settings: { seed?: number } = {}): Bot {
  const [rules, level, random] = [gameById(game), botName(name), seeded(settings.seed ?? freshSeed(), -1)];
  const own: Notebook = {};
  return { choose: (view, moves) => botFor(rules, level, random, notebookAt(view) ?? own).choose(view, moves) };
}

/** Plays bots against each other, on the calling thread. */
export function simulate(game: string, settings: SimulationSettings): SimulationResult {
  const plan = planOf(gameById(game), settings);
  const start = performance.now();
  const tally = playBatch(plan, 0, plan.games);
  return { ...countOf(tally), seed: plan.seed, seconds: (performance.now() - start) / 1000 };
}
