// A match on this device: people, bots in a worker, and the passes that the table makes for people.
import { moveOutOfTurn } from '../../bots/out-of-turn.ts';
import type { SharedNotebook } from '../../bots/shared-notebook.ts';
import type { AnswerTo, Question } from '../../bots/think.ts';
import { withoutWishes, withoutWishFor, withWish } from '../../bots/wishes.ts';
import type { ChanceSource } from '../../engine/chance.ts';
import { messageOf, sure } from '../../engine/errors.ts';
import type { Advice, Game, Move, Seat, SeatView } from '../../engine/game.ts';
import type { RunningMatch } from '../../engine/match.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import { eventsFor, type LogEntry } from '../../engine/position.ts';
import { freshSeed } from '../../engine/random.ts';
import type { Action, MatchRecord } from '../../engine/record.ts';
import { capital } from '../../engine/words.ts';
import { pause, settings } from '../settings.ts';
import { Store } from '../store.ts';
import type { Beat, Lesson } from '../tables/table.ts';
import type { Autosaver } from './autosaver.ts';
import { botsFor } from './bots.ts';
import { DieWanted, realDice, scriptedDice } from './dice.ts';
import type { Seating } from './saves.ts';
import { type Session, type Snapshot, viewerOf } from './session.ts';

const FAILURES = {
  storage:
    'This browser’s storage is full or blocked, so the game is not being saved. You can play on; export the record from the menu to keep it.',
  'other-tab': 'This game has gone on in another tab, so nothing more is saved from here. Reload to take it up again.',
};

export class LocalSession implements Session {
  readonly game: Game;
  readonly snapshot: Store<Snapshot>;
  private readonly mine: Seat[];
  private readonly notebook: SharedNotebook;
  private wishes: Wish[];
  private viewer: Seat | undefined;
  private readonly logs = new Map<Seat | undefined, { entries: LogEntry[]; steps: number }>();
  /** Where the moves stand that people chose themselves: undo goes back to the last. */
  private readonly chosen: number[];
  private asking: (Snapshot['asking'] & { answer(face: number): void }) | undefined;
  private errorMessage: string | undefined;
  /** Rises with every change, so that a bot's late answer is dropped. */
  private turn = 0;

  constructor(
    private readonly match: RunningMatch,
    private readonly seating: Seating,
    private readonly extras: { autosaver?: Autosaver; lesson?: Lesson; wishes?: Wish[] },
  ) {
    this.game = match.rules.game;
    this.mine = match.seats.filter((seat) => !seating.bots[seat]);
    this.notebook = botsFor(this.game.id);
    this.wishes = extras.wishes ?? [];
    this.chosen = match.steps.flatMap((step, index) =>
      this.mine.includes(step.seat) && 'move' in step ? [index] : [],
    );
    this.snapshot = new Store(this.buildSnapshot());
    void this.playOn();
  }

  private get beat(): Beat | undefined {
    return this.extras.lesson?.beats[this.match.steps.length];
  }

  private get halted(): boolean {
    return this.asking !== undefined || this.extras.autosaver?.failure === 'other-tab';
  }

  /** The move that the table makes for the person who is waited for. */
  private autoMove(): Move | undefined {
    const [seat] = this.match.toMove;
    if (this.beat) return this.beat.say ? undefined : this.beat.move;
    if (!seat || !this.mine.includes(seat) || !settings.get().autoPass) return undefined;
    return this.game.autoMove?.(this.match.view(seat), this.match.moves(seat));
  }

  private logOf(seat: Seat | undefined): LogEntry[] {
    const { setUp, steps } = this.match;
    const log = this.logs.get(seat) ?? { entries: eventsFor(setUp, seat), steps: 0 };
    for (; log.steps < steps.length; log.steps++) log.entries.push(...eventsFor(sure(steps[log.steps]), seat));
    this.logs.set(seat, log);
    return log.entries;
  }

  private teaching(): Snapshot['teaching'] {
    const { lesson } = this.extras;
    if (!lesson) return undefined;
    const { say, move } = this.beat ?? {};
    const spoken = lesson.beats.filter((beat) => beat.say);
    if (say && move) return { say, move, progress: `${spoken.indexOf(sure(this.beat)) + 1} of ${spoken.length}` };
    if (this.beat) return { say: 'Watch what happens…' };
    return this.chosen.some((step) => step >= lesson.beats.length) ? undefined : { say: lesson.farewell };
  }

  private buildSnapshot(): Snapshot {
    const { match, mine, beat } = this;
    const { options, seats } = match.rules;
    const automatic = this.autoMove() !== undefined;
    const next = viewerOf(mine, automatic ? [] : match.toMove, this.viewer);
    const cover =
      mine.length > 1 && this.game.hasSecrets(options) && next !== this.viewer && !match.outcome ? next : undefined;
    if (!cover) this.viewer = next;
    const viewer = cover ? undefined : this.viewer;
    const offered = (seat: Seat): Move[] =>
      cover || automatic || this.halted
        ? []
        : match.moves(seat).filter((move) => !beat || (move === beat.move && seat === match.toMove[0]));
    const { failure } = this.extras.autosaver ?? {};
    return {
      options,
      seats,
      mine,
      companions: seats.filter((seat) => !mine.includes(seat)),
      wishes: this.wishes,
      names: Object.fromEntries(
        seats.map((seat) => [
          seat,
          mine.includes(seat) ? (mine.length === 1 ? 'You' : '') : `${capital(sure(this.seating.bots[seat]))} bot`,
        ]),
      ),
      view: match.view(viewer),
      toMove: match.toMove,
      moves: Object.fromEntries(mine.map((seat) => [seat, offered(seat)])),
      log: this.logOf(viewer),
      outcome: match.outcome,
      drawOffers: match.drawOffers,
      canUndo:
        !this.halted && !this.extras.lesson && match.steps.length - (this.chosen.at(-1) ?? -Infinity) <= match.undoable,
      cover,
      asking: this.asking,
      teaching: this.teaching(),
      errorMessage: this.errorMessage ?? (failure && FAILURES[failure]),
    };
  }

  private publish(): void {
    this.snapshot.set(this.buildSnapshot());
  }

  private async changed(): Promise<void> {
    this.turn++;
    const { autosaver } = this.extras;
    const before = autosaver?.failure;
    const synced = autosaver?.sync(this.match, this.wishes);
    this.publish();
    void this.playOn();
    await synced;
    if (autosaver?.failure !== before) this.publish();
  }

  private async ask<Asked extends Question>(question: Asked): Promise<AnswerTo<Asked>> {
    const { answer, struck } = await this.notebook.ask(question, this.mine, this.wishes);
    if (struck.length > 0) {
      this.wishes = withoutWishes(this.wishes, struck);
      // The view stays the same one, so that a hint for it still holds. The next move saves the wishes.
      this.snapshot.set({ ...this.snapshot.get(), wishes: this.wishes });
    }
    return answer;
  }

  /** Makes the next move that no person has to choose. */
  private async playOn(): Promise<void> {
    const { match, turn } = this;
    const [seat] = match.toMove;
    if (!seat || this.halted) return;
    const bot = this.seating.bots[seat];
    const autoMove = this.autoMove();
    if (!bot && !autoMove) return;
    // A step that showed nothing needs no time to be read.
    const rest = pause(match.steps.at(-1)?.events || match.steps.length === 0 ? 1 : 0.1);
    try {
      const move =
        autoMove ??
        (await this.ask({ kind: 'move', bot: sure(bot), view: match.view(seat), moves: match.moves(seat) }));
      await rest;
      if (turn !== this.turn || this.halted) return;
      await this.take({ seat, move });
      await this.letBotsActOutOfTurn();
      void this.changed();
    } catch (error) {
      this.errorMessage = `The bot could not move: ${messageOf(error)}`;
      this.publish();
    }
  }

  /** At once and before the table is drawn again, so that nothing changes under a person's hand. */
  private async letBotsActOutOfTurn(): Promise<void> {
    const { game, match, seating } = this;
    while (!match.outcome) {
      const aside = moveOutOfTurn(game, match.position.state, seating.bots);
      if (!aside) return;
      await this.take(aside);
    }
  }

  private async take(action: Action): Promise<void> {
    const seed = this.seating.realDice ? freshSeed() : 0;
    const rolled: number[] = [];
    const source = (): ChanceSource | undefined =>
      this.beat ? scriptedDice(this.beat.chance) : this.seating.realDice ? realDice(rolled, seed) : undefined;
    for (;;) {
      try {
        this.match.act(action, source());
        return;
      } catch (wanted) {
        if (!(wanted instanceof DieWanted)) throw wanted;
        const { sides, die } = wanted;
        rolled.push(
          await new Promise<number>((answer) => {
            this.asking = { sides, die, rolled: [...rolled], answer };
            this.publish();
          }),
        );
        this.asking = undefined;
      }
    }
  }

  async act(action: Action): Promise<void> {
    if (this.halted) return;
    const { match } = this;
    this.turn++;
    try {
      await this.take(action);
      this.errorMessage = undefined;
      if ('move' in action) this.chosen.push(match.steps.length - 1);
      const bot = match.seats.find((seat) => !this.mine.includes(seat));
      if (bot && match.drawOffers.length > 0) match.declineDraw(bot);
      await this.letBotsActOutOfTurn();
    } catch (error) {
      this.errorMessage = messageOf(error);
    }
    await this.changed();
  }

  undo(): void {
    if (!this.snapshot.get().canUndo) return;
    for (const back = sure(this.chosen.pop()); this.match.steps.length > back; ) this.match.undo();
    this.logs.clear();
    void this.changed();
  }

  hint(view: SeatView, moves: readonly Move[]): Promise<Advice> {
    return this.ask({ kind: 'hint', view, moves });
  }

  brief(): Promise<Briefing> {
    return this.ask({ kind: 'briefing', view: this.match.view() });
  }

  wish(wish: Wish): void {
    this.changeWishes(withWish(this.wishes, wish));
  }

  withdrawWish(seat: Seat): void {
    this.changeWishes(withoutWishFor(this.wishes, seat));
  }

  /** A bot that has made up its mind, but not yet moved, thinks again. */
  private changeWishes(wishes: Wish[]): void {
    if (this.halted) return;
    this.wishes = wishes;
    void this.changed();
  }

  uncover(): void {
    this.viewer = this.snapshot.get().cover;
    this.publish();
  }

  rolled(face: number): void {
    this.asking?.answer(face);
  }

  async record(): Promise<MatchRecord> {
    return this.match.record();
  }

  close(): void {
    this.turn++;
  }
}
