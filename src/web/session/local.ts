// A match on this device: people, bots in a worker, and the passes that the table makes for people.

import { drawGesture } from '../../bots/draws.ts';
import { botTitle } from '../../bots/names.ts';
import { moveOutOfTurn } from '../../bots/out-of-turn.ts';
import type { SharedNotebook } from '../../bots/shared-notebook.ts';
import type { AnswerTo, Question } from '../../bots/think.ts';
import { withoutWishes, withoutWishFor, withWish } from '../../bots/wishes.ts';
import type { ChanceSource } from '../../engine/chance.ts';
import { messageOf, sure } from '../../engine/errors.ts';
import type { Advice, Game, Move, Seat, SeatView } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import { outcomeOf, withMessage } from '../../engine/match/log.ts';
import type { RunningMatch } from '../../engine/match/match.ts';
import { advance, eventsFor, type Position, seatsOut, waitedFor } from '../../engine/match/position.ts';
import type { Action, Consequences, MatchRecord } from '../../engine/match/record.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import { freshSeed, seeded } from '../../engine/random.ts';
import { t } from '../messages/index.ts';
import { pause, settings } from '../settings.ts';
import { Store } from '../store.ts';
import type { Beat, Lesson } from '../tables/table.ts';
import type { Autosaver } from './autosaver.ts';
import { botsFor } from './bots.ts';
import { DieWanted, realDice, scriptedDice } from './dice.ts';
import { beatAfter, firstFreeStep, teachingAfter } from './guide.ts';
import { Handover } from './handover.ts';
import { Pace } from './pace.ts';
import type { Saved, Seating } from './saves.ts';
import type { Session, Snapshot } from './session.ts';

export class LocalSession implements Session {
  readonly game: Game;
  readonly snapshot: Store<Snapshot>;
  bots: Seating['bots'];
  private readonly notebook: SharedNotebook;
  private readonly handover: Handover;
  readonly pace = new Pace();
  private wishes: Wish[];
  private readonly logs = new Map<Seat | undefined, { entries: LogEntry[]; steps: number }>();
  /** The numbers of the steps that people chose themselves. Undo goes back to the last. */
  private chosen: number[];
  private asking: (Snapshot['asking'] & { answer(face: number): void }) | undefined;
  private errorMessage: string | undefined;
  private isStuck = false;
  private position = 0;
  /** How many steps the last snapshot had. */
  private stepsShown: number | undefined;
  /** Rises with every change, so that a bot's late answer is dropped. */
  private turn = 0;

  constructor(
    private readonly match: RunningMatch,
    private readonly saved: Saved,
    private readonly autosaver: Autosaver,
    private readonly lesson?: Lesson,
  ) {
    this.game = match.rules.game;
    this.bots = saved.bots;
    this.notebook = botsFor(this.game.id);
    this.handover = new Handover(this.game.hasSecrets(match.rules.options));
    this.wishes = saved.wishes ?? [];
    this.chosen = saved.chosen?.filter((step) => step < match.steps.length) ?? this.stepsChosen();
    this.pace.shown((match.steps.at(-1) ?? match.setUp).events ?? []);
    this.snapshot = new Store(this.buildSnapshot());
    void this.playOn();
  }

  private get mine(): Seat[] {
    return this.match.seats.filter((seat) => !this.bots[seat]);
  }

  private get beat(): Beat | undefined {
    return this.lesson && beatAfter(this.lesson, this.match.steps);
  }

  private get halted(): boolean {
    return this.asking !== undefined || this.autosaver.failure === 'other-tab';
  }

  /** A record does not say which moves the table made for people, so that is worked out again. */
  private stepsChosen(): number[] {
    const { match, mine } = this;
    return match.steps.flatMap((step, index) => {
      if (!mine.includes(step.seat) || !('move' in step)) return [];
      const before = match.positionBefore(index);
      return before && this.autoMoveAt(before) === step.move ? [] : [index];
    });
  }

  private autoMoveAt(position: Position): Move | undefined {
    const { game, match } = this;
    const [seat] = waitedFor(match.rules, position);
    if (!seat || this.bots[seat] || !settings.get().autoPass) return undefined;
    return game.autoMove?.(game.view(position.state, seat), game.moves(position.state, seat), settings.get().askLess);
  }

  /** The move that the table makes for the person who is waited for. */
  private autoMove(): Move | undefined {
    const { beat } = this;
    if (beat) return beat.say ? undefined : beat.move;
    return this.autoMoveAt(this.match.position);
  }

  private entriesOf(step: Consequences, seat: Seat | undefined): LogEntry[] {
    return eventsFor(step, seat).map((entry) => withMessage(this.game, this.match.position.state, entry));
  }

  private takeNews(seat: Seat | undefined): LogEntry[] | undefined {
    const { setUp, steps } = this.match;
    const shown = this.stepsShown;
    this.stepsShown = steps.length;
    if (shown === undefined) return steps.length === 0 ? this.entriesOf(setUp, seat) : undefined;
    return shown > steps.length ? undefined : steps.slice(shown).flatMap((step) => this.entriesOf(step, seat));
  }

  private logOf(seat: Seat | undefined): LogEntry[] {
    const { setUp, steps } = this.match;
    const entriesOf = (step: Consequences): LogEntry[] => this.entriesOf(step, seat);
    const log = this.logs.get(seat) ?? { entries: entriesOf(setUp), steps: 0 };
    for (; log.steps < steps.length; log.steps++) log.entries.push(...entriesOf(sure(steps[log.steps])));
    this.logs.set(seat, log);
    return log.entries;
  }

  private get canUndo(): boolean {
    const { match, lesson } = this;
    const last = this.chosen.at(-1) ?? -Infinity;
    const earliest = Math.max(match.steps.length - match.undoable, lesson ? firstFreeStep(lesson, match.steps) : 0);
    return !this.halted && last >= earliest;
  }

  private nameAt(seat: Seat): string {
    const bot = this.bots[seat];
    if (bot) return words(botTitle(bot));
    return this.mine.length === 1 ? t('you') : '';
  }

  private buildSnapshot(): Snapshot {
    const { match, mine, beat, lesson } = this;
    const { options, seats } = match.rules;
    const automatic = this.autoMove() !== undefined;
    const { viewer, cover } = this.handover.look(mine, automatic ? [] : match.toMove);
    const offered = (seat: Seat): Move[] =>
      cover || automatic || this.halted
        ? []
        : match.moves(seat).filter((move) => !beat || (move === beat.move && seat === match.toMove[0]));
    const { failure } = this.autosaver;
    return {
      position: this.position,
      options,
      seats,
      mine,
      companions: seats.filter((seat) => !mine.includes(seat)),
      wishes: this.wishes,
      names: Object.fromEntries(seats.map((seat) => [seat, this.nameAt(seat)])),
      view: match.view(viewer),
      toMove: match.toMove,
      moves: Object.fromEntries(mine.map((seat) => [seat, offered(seat)])),
      log: this.logOf(viewer),
      news: this.takeNews(viewer),
      outcome: outcomeOf(match.position.outcome),
      out: seatsOut(match.rules, match.position),
      drawOffers: match.drawOffers,
      canUndo: this.canUndo,
      cover,
      asking: this.asking,
      teaching: lesson && !match.outcome ? teachingAfter(lesson, match.steps, this.chosen.at(-1)) : undefined,
      errorMessage: this.errorMessage ?? (failure && t(`not-saved-${failure}`)),
      isStuck: this.isStuck,
    };
  }

  private publish(): void {
    this.snapshot.set(this.buildSnapshot());
  }

  private async changed(): Promise<void> {
    this.turn++;
    const { autosaver, wishes, bots, chosen } = this;
    const before = autosaver.failure;
    const synced = autosaver.sync(this.match, { wishes, bots, chosen });
    this.publish();
    void this.playOn();
    await synced;
    if (autosaver.failure !== before) this.publish();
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

  private showsSomething(action: Action): boolean {
    const [, { events }] = advance(this.match.rules, this.match.position, action, seeded(0));
    return events !== undefined;
  }

  /** Makes the next move that no person has to choose. */
  private async playOn(): Promise<void> {
    const { match, turn } = this;
    const [seat] = match.toMove;
    if (!seat || this.halted) return;
    const bot = this.bots[seat];
    const autoMove = this.autoMove();
    const isForAPerson = !bot && !autoMove;
    if (isForAPerson || this.mine.length === 0) this.pace.asked();
    if (isForAPerson) return;
    try {
      const move =
        autoMove ??
        (await this.ask({ kind: 'move', bot: sure(bot), view: match.view(seat), moves: match.moves(seat) }));
      if (turn === this.turn) await (this.showsSomething({ seat, move }) ? this.pace.wait() : pause(0));
      if (turn !== this.turn || this.halted) return;
      await this.take({ seat, move });
      await this.letBotsActOutOfTurn();
      void this.changed();
    } catch (error) {
      this.errorMessage = t('bot-failed', { why: messageOf(error) });
      this.isStuck = true;
      this.publish();
    }
  }

  /** At once and before the table is drawn again, so that nothing changes under a person's hand. */
  private async letBotsActOutOfTurn(): Promise<void> {
    const { game, match, bots } = this;
    while (!match.outcome) {
      const aside = drawGesture(match.rules, match.position, bots) ?? moveOutOfTurn(game, match.position.state, bots);
      if (!aside) return;
      await this.take(aside);
    }
  }

  private async take(action: Action): Promise<void> {
    const seed = this.saved.realDice ? freshSeed() : 0;
    const rolled: number[] = [];
    const source = (): ChanceSource | undefined =>
      this.beat ? scriptedDice(this.beat.chance) : this.saved.realDice ? realDice(rolled, seed) : undefined;
    for (;;) {
      try {
        this.match.act(action, source());
        this.position++;
        this.pace.shown(this.match.steps.at(-1)?.events ?? [], !this.bots[action.seat]);
        return;
      } catch (wanted) {
        if (!(wanted instanceof DieWanted)) throw wanted;
        const { sides, die } = wanted;
        this.handover.calls(die?.seat);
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

  async act(action: Action, continues = false): Promise<boolean> {
    if (this.halted) return false;
    const { match } = this;
    this.turn++;
    this.pace.seen();
    try {
      await this.take(action);
      this.clearError();
      if ('move' in action && !continues) this.chosen.push(match.steps.length - 1);
      await this.letBotsActOutOfTurn();
    } catch (error) {
      this.errorMessage = messageOf(error);
    }
    const isTaken = this.errorMessage === undefined;
    await this.changed();
    return isTaken;
  }

  undo(): void {
    if (!this.snapshot.get().canUndo) return;
    for (const back = sure(this.chosen.pop()); this.match.steps.length > back; ) this.match.undo();
    this.position++;
    this.logs.clear();
    void this.changed();
  }

  private clearError(): void {
    this.errorMessage = undefined;
    this.isStuck = false;
  }

  retry(): void {
    this.clearError();
    void this.changed();
  }

  reseat(bots: Seating['bots']): void {
    if (this.halted) return;
    this.bots = bots;
    this.chosen = this.stepsChosen();
    // Wishes were made for the old seating.
    this.wishes = [];
    this.position++;
    this.retry();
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
    this.handover.takenBy(this.snapshot.get().cover);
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
