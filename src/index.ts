// The library's whole public surface.

import { botFor } from './bots/bot.ts';
import { BOT_NAMES, botName } from './bots/names.ts';
import { Refusal } from './engine/errors.ts';
import { checking, type Findings as FindingsIn, wordedFindings } from './engine/files/findings.ts';
import type { Game, Move, Seat, SeatView } from './engine/game.ts';
import { words } from './engine/language/words.ts';
import { type Match, notebookAt, RunningMatch } from './engine/match/match.ts';
import { checkRecord, parseRecord } from './engine/match/record.ts';
import { fileOf, type OptionField, optionFields, wordedField } from './engine/options.ts';
import { type GameRules, gameFrom } from './engine/own-game.ts';
import type { Notebook } from './engine/plans.ts';
import { freshSeed, type Random, seeded, unguessable } from './engine/random.ts';
import { decodeText } from './engine/text.ts';
import { GAMES, type GameId, gameById, type ViewOf as ViewOfBuiltIn } from './games/index.ts';
import { type OwnBots, withOwnBots } from './lab/own-bots.ts';
import { type Report, reportOf } from './lab/reports.ts';
import { nextRuns, searchFor, type Wanted } from './lab/search.ts';
import { type PlanSettings, planOf, playBatch } from './lab/simulation.ts';
import { studyOf } from './lab/study.ts';
import { type Given, sweepsOf } from './lab/sweeps.ts';
import { type Count, countOf } from './lab/tally.ts';

export type { Move, Seat } from './engine/game.ts';
export type { LogEntry } from './engine/match/log.ts';
export type { MatchRecord } from './engine/match/record.ts';
export { type AndorSpace, andorMap } from './games/andor/base/board/public-map.ts';
export type { GameRules, Match };

export type Findings = FindingsIn<string>;
export type Finding = Findings['faults'][number];
export type Outcome = NonNullable<Match['outcome']>;

export interface GameInfo {
  id: string;
  title: string;
  options: OptionField<string>[];
  bots: string[];
}

/** The words are worked out when they are read, so that an import does not parse every catalogue. */
export const games: GameInfo[] = GAMES.map((game) => ({
  id: game.id,
  get title() {
    return words(game.title);
  },
  get options() {
    return optionFields(game).map(wordedField);
  },
  bots: [...BOT_NAMES],
}));

/** What `defineGame` returns. Pass it in place of a game's id. */
export interface OwnGame<View = SeatView> {
  readonly id: string;
  /** Never set: it carries the type. */
  readonly view?: View;
}

type AnyGame = string | OwnGame;

/** What a seat sees of a game, as in `ViewOf<'grendel'>`. */
export type ViewOf<Which extends AnyGame> = Which extends GameId
  ? ViewOfBuiltIn<Which>
  : Which extends OwnGame<infer View>
    ? View
    : SeatView;

/** A player that sees only its own view, as in `Bot<'grendel'>`. */
export interface Bot<Which extends AnyGame = string> {
  choose(view: string extends Which ? SeatView : ViewOf<Which> & { seat: Seat }, moves: readonly Move[]): Move;
}

/** A built-in bot's name, a bot, or what makes one for each game and seat. */
type Player<Which extends AnyGame> = string | Bot<Which> | ((settings: { seed: number }) => Bot<Which>);

export interface SimulationSettings<Which extends AnyGame = string> extends Omit<PlanSettings, 'bots' | 'ownBots'> {
  /** In seat order, or one for all. */
  bots: Player<Which> | readonly Player<Which>[];
}

export interface SimulationResult extends Count {
  seed: number;
  seconds: number;
}

interface LabSettings<Which extends AnyGame> extends SimulationSettings<Which> {
  /** One or two options or numbers of a file, each with its values. */
  sweep?: Record<string, readonly unknown[]>;
  swap?: boolean;
  find?: Wanted;
}

const OWN_GAMES = new WeakMap<OwnGame, Game>();

export function defineGame<State extends object, View extends object = State, Options extends object = object>(
  rules: GameRules<State, View, Options>,
): OwnGame<View & SeatView> {
  const game = gameFrom(rules as GameRules<object>);
  const own = { id: game.id };
  OWN_GAMES.set(own, game);
  return own;
}

const gameOf = (game: AnyGame): Game => OWN_GAMES.get(game as OwnGame) ?? gameById(game);

const chanceFrom = (seed: number | undefined): Random => (seed === undefined ? unguessable : seeded(seed));

/** Starts a match. With a seed, the same moves give the same game on every machine. */
export function createMatch<Which extends AnyGame>(
  game: Which,
  settings: { options?: unknown; seed?: number } = {},
): Match<ViewOf<Which>> {
  const match: Match = RunningMatch.start(gameOf(game), settings.options, chanceFrom(settings.seed));
  return match as Match<ViewOf<Which>>;
}

/** A match that fits what a seat sees, with all that is hidden from it dealt anew: for a bot to try moves in. */
export function imagineMatch<Which extends AnyGame>(
  game: Which,
  view: ViewOf<Which>,
  settings: { options?: unknown; seed?: number } = {},
): Match<ViewOf<Which>> {
  const random = seeded(settings.seed ?? freshSeed());
  const match: Match = RunningMatch.imagined(gameOf(game), view as SeatView, settings.options, random);
  return match as Match<ViewOf<Which>>;
}

/** Opens a record, parsed or as text. The seed is for the chance that is still to come. */
export function openMatch(record: unknown, settings: { seed?: number; game?: OwnGame } = {}): Match {
  const checked = checkRecord(
    typeof record === 'string' || record instanceof Uint8Array ? parseRecord(record) : record,
  );
  const game = gameOf(settings.game ?? checked.game);
  if (game.id !== checked.game) throw new Refusal('bad-record', `This is not a record of ${words(game.title)}.`);
  return RunningMatch.resume(game, checked, chanceFrom(settings.seed));
}

/**
 * Every fault and warning of a scenario, a card list or a legend, given as bytes, as text or parsed. Where it has no
 * fault, `options` plays it.
 */
export function checkFile(
  game: string,
  source: unknown,
  settings: { encoding?: string } = {},
): Findings & { options?: Record<string, unknown> } {
  const file = fileOf(gameById(game));
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  const decoded = bytes instanceof Uint8Array ? checking(() => decodeText(bytes, settings.encoding)) : undefined;
  if (decoded && decoded.content === undefined) return wordedFindings(decoded);
  const given = decoded?.content ?? source;
  const { content, ...findings } = typeof given === 'string' ? file.check(given) : file.checkContent(given);
  return { ...wordedFindings(findings), ...(content !== undefined && { options: { [file.into]: content } }) };
}

/** A `random`, `casual` or `strong` player for any seat of a game. */
export function createBot(game: AnyGame, name: string, settings: { seed?: number } = {}): Bot {
  const [rules, level, random] = [gameOf(game), botName(name), seeded(settings.seed ?? freshSeed(), -1)];
  const own: Notebook = {};
  return { choose: (view, moves) => botFor(rules, level, random, notebookAt(view) ?? own).choose(view, moves) };
}

/** Plays bots against each other, on the calling thread. */
export function simulate<Which extends AnyGame>(game: Which, settings: SimulationSettings<Which>): SimulationResult {
  const [named, ownBots]: [PlanSettings, OwnBots] = withOwnBots(settings);
  const plan = planOf(gameOf(game), named);
  const start = performance.now();
  const tally = playBatch(plan, 0, plan.games, { game: gameOf(game), ownBots });
  return { ...countOf(tally), seed: plan.seed, seconds: (performance.now() - start) / 1000 };
}

/** What `meadhall lab --format json` prints, worked out on the calling thread. */
export function lab<Which extends AnyGame>(game: Which, settings: LabSettings<Which>): Report {
  const { sweep = {}, swap, find, options = {} } = settings;
  const rules = gameOf(game);
  const [named, ownBots] = withOwnBots(settings);
  const sweeps = sweepsOf(rules, options as Given, Object.entries(sweep));
  if (find && (sweeps.length > 0 || swap)) throw new Refusal('wrong-use', 'find goes without sweep and swap.');
  const study = find ? searchFor(rules, named, find) : studyOf(rules, named, sweeps, swap);
  for (let { runs } = study; runs.length > 0; runs = nextRuns(study))
    for (const run of runs) run.tally = playBatch(run.plan, 0, run.plan.games, { game: rules, ownBots });
  return reportOf(study);
}
