import type { ChanceSource } from '../chance.ts';
import { Refusal, sure } from '../errors.ts';
import type { Game, Move, Seat, SeatView } from '../game.ts';
import { words } from '../language/words.ts';
import { copy } from '../lists.ts';
import { say } from '../messages/index.ts';
import { readOptions } from '../options.ts';
import type { Notebook } from '../plans.ts';
import type { Random } from '../random.ts';
import { PositionHistory } from './history.ts';
import type { LogEntry, WordedOutcome } from './log.ts';
import { reasonOf, reworded } from './log.ts';
import {
  advance,
  checkSeat,
  eventsFor,
  isFinal,
  movesAt,
  notOfThisGame,
  offersAfter,
  opening,
  outcomeIn,
  type Position,
  type Rules,
  seatsInPlay,
  upgraded,
  waitedFor,
} from './position.ts';
import { type Action, fingerprint, type History, type MatchRecord, type SetUp, type Step, toRecord } from './record.ts';
import { isAsStored, replay } from './replay.ts';

/** A game being played. */
export interface Match<View = SeatView> {
  readonly seats: Seat[];
  /** Whom the game waits for. */
  readonly toMove: Seat[];
  readonly outcome: Pick<WordedOutcome, 'winners' | 'reason'> | undefined;
  /** The seats that have an open offer of a draw. */
  readonly drawOffers: Seat[];
  readonly canUndo: boolean;
  moves(seat: Seat): Move[];
  /** An illegal move throws an error that says why, and changes nothing. */
  play(seat: Seat, move: Move): void;
  /** Without a seat, a spectator's view. */
  view(seat: Seat): View & { seat: Seat };
  view(seat?: Seat): View;
  log(seat?: Seat): LogEntry[];
  /** Takes back the last move, unless it rolled, drew or revealed something. */
  undo(): void;
  /** With three or more sides left, the seat is out and the others play on. */
  resign(seat: Seat): void;
  /** The match is drawn once every seat that is still in play has offered. */
  offerDraw(seat: Seat): void;
  declineDraw(seat: Seat): void;
  record(): MatchRecord;
}

export function rulesOf(game: Game, given: unknown): Rules {
  const options = readOptions(game, given);
  return { game, options, seats: game.seats(options) };
}

function imaginedFrom(game: Game, view: SeatView, random: Random): unknown {
  try {
    return game.imagine(view, random);
  } catch (cause) {
    const refusal = new Refusal('wrong-use', `This is no view of ${words(game.title)}, as match.view(seat) gives it.`);
    throw Object.assign(refusal, { cause });
  }
}

const NOTEBOOKS = new WeakMap<SeatView, Notebook>();

/** The notebook of the match that a view came from. Bots that were created separately share their plan through it. */
export const notebookAt = (view: SeatView): Notebook | undefined => NOTEBOOKS.get(view);

/** A `Match`, with the internals that the library does not expose. */
export class RunningMatch implements Match {
  private readonly notebook: Notebook = {};
  /** False if today's rules replay the history differently. The match then goes on from its stored state. */
  exact = true;
  private isImagined = false;
  /** How many parts of the log came from storage, counting the set-up. A page may have worded them in its language. */
  private storedParts = 0;
  /** The steps that can still be taken back. */
  private readonly earlier: PositionHistory;

  private constructor(
    readonly rules: Rules,
    private readonly source: ChanceSource,
    readonly setUp: SetUp,
    readonly steps: Step[],
    public position: Position,
  ) {
    this.earlier = new PositionHistory(rules, setUp);
  }

  static start(game: Game, options: unknown, source: ChanceSource): RunningMatch {
    const rules = rulesOf(game, options);
    const [position, setUp] = opening(rules, source);
    return new RunningMatch(rules, source, setUp, [], position);
  }

  /** A match at a state that fits the view. Its own options are the view's, where that has them. */
  static imagined(game: Game, view: SeatView, given: unknown, random: Random): RunningMatch {
    const state = imaginedFrom(game, view, random);
    const options = given === undefined && game.file && 'options' in view ? view.options : readOptions(game, given);
    const rules = { game, options, seats: game.seatsIn?.(state) ?? game.seats(options) };
    const match = new RunningMatch(rules, random, {}, [], {
      state,
      outcome: outcomeIn(rules, state),
      drawOffers: [],
    });
    match.isImagined = true;
    return match;
  }

  static resume(game: Game, history: History, source: ChanceSource): RunningMatch {
    const { options, setUp, steps, state, outcome } = upgraded(game, copy(history));
    const rules = rulesOf(game, options);
    const stored = { state, outcome, drawOffers: steps.reduce(offersAfter, []) };
    const match = new RunningMatch(rules, source, setUp, steps, stored);
    match.storedParts = steps.length + 1;
    let reached = -1;
    for (const position of replay(rules, { setUp, steps, state })) {
      const step = steps[reached++];
      if (step) match.pushPosition(position, step);
      else match.position = position;
    }
    match.exact =
      reached === steps.length &&
      fingerprint(match.position.outcome?.winners) === fingerprint(outcome?.winners) &&
      isAsStored(game.bridgeFor?.(setUp), match.position.state, state);
    if (!match.exact) match.fallBackTo(stored);
    else if (outcome) match.position = stored;
    return match;
  }

  private fallBackTo(stored: Position): void {
    this.position = stored;
    this.earlier.clear();
    try {
      for (const seat of this.seats) this.rules.game.picture(this.view(seat));
      for (const seat of this.toMove) sure(this.moves(seat)[0]);
    } catch {
      throw notOfThisGame();
    }
  }

  private pushPosition(position: Position, step: Step): void {
    if (isFinal(step)) this.earlier.clear();
    else this.earlier.add(this.position, step);
    this.position = position;
  }

  get seats(): Seat[] {
    return [...this.rules.seats];
  }

  get toMove(): Seat[] {
    return waitedFor(this.rules, this.position);
  }

  get outcome(): Match['outcome'] {
    const { outcome } = this.position;
    if (!outcome) return undefined;
    const { translatable: _, ...plain } = copy(outcome);
    return { ...plain, reason: reasonOf(outcome) };
  }

  get drawOffers(): Seat[] {
    return [...this.position.drawOffers];
  }

  get inPlay(): Seat[] {
    return seatsInPlay(this.rules, this.position);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** How many steps can be taken back. */
  get undoable(): number {
    return this.earlier.length;
  }

  /** The position before one of those steps. */
  positionBefore(step: number): Position | undefined {
    return this.earlier.at(step - this.steps.length + this.earlier.length);
  }

  moves(seat: Seat): Move[] {
    checkSeat(this.rules, seat);
    return movesAt(this.rules, this.position, seat);
  }

  act(action: Action, source = this.source): void {
    const [position, step] = advance(this.rules, this.position, action, source);
    this.pushPosition(position, step);
    this.steps.push(step);
  }

  play(seat: Seat, move: Move): void {
    this.act({ seat, move });
  }

  resign(seat: Seat): void {
    this.act({ seat, gesture: 'resign' });
  }

  offerDraw(seat: Seat): void {
    this.act({ seat, gesture: 'offer-draw' });
  }

  declineDraw(seat: Seat): void {
    this.act({ seat, gesture: 'decline-draw' });
  }

  view(seat: Seat): SeatView & { seat: Seat };
  view(seat?: Seat): SeatView;
  view(seat?: Seat): SeatView {
    if (seat !== undefined) checkSeat(this.rules, seat);
    const view = this.rules.game.view(this.position.state, seat);
    if (this.rules.game.bot.plans) NOTEBOOKS.set(view, this.notebook);
    return view;
  }

  log(seat?: Seat): LogEntry[] {
    if (seat !== undefined) checkSeat(this.rules, seat);
    const entries = [this.setUp, ...this.steps].flatMap((step, place) =>
      eventsFor(step, seat).map((entry) =>
        place < this.storedParts ? reworded(this.rules.game, this.position.state, entry) : entry,
      ),
    );
    return copy(entries);
  }

  undo(): void {
    const position = this.earlier.pop();
    if (!position) throw new Refusal('illegal-move', say('nothing-to-undo'));
    this.position = position;
    this.steps.pop();
  }

  record(): MatchRecord {
    if (this.isImagined) throw new Refusal('wrong-use', 'An imagined match has no record, since it has no beginning.');
    const { rules, setUp, steps, position } = this;
    return toRecord(
      copy({
        game: rules.game.id,
        options: rules.options,
        setUp,
        steps,
        state: position.state,
        outcome: position.outcome,
      }),
    );
  }
}
