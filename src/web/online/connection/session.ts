import { receivedAdvice, receivedBriefing, type SentAdvice } from '../../../bots/sent-advice.ts';
import { messageOf } from '../../../engine/errors.ts';
import type { Advice, Game, Move, Seat, SeatView } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { outcomeOf, withMessage } from '../../../engine/match/log.ts';
import { eventsFor } from '../../../engine/match/position.ts';
import type { Action, MatchRecord } from '../../../engine/match/record.ts';
import { firstNames, type Push, type Report } from '../../../engine/online.ts';
import type { Briefing, Wish } from '../../../engine/plans.ts';
import { seeded } from '../../../engine/random.ts';
import { t } from '../../messages/index.ts';
import { botsFor } from '../../session/bots.ts';
import { Handover } from '../../session/handover.ts';
import { Pace } from '../../session/pace.ts';
import type { Session, Snapshot } from '../../session/session.ts';
import { pause, settings } from '../../settings.ts';
import { Store } from '../../store.ts';
import { sitterName } from '../sitters.ts';
import { ask, matchPath } from './api.ts';
import { type Contact, Feed } from './feed.ts';
import { Names, noteBeside } from './names.ts';
import { send } from './sending.ts';

/** With more positions than this waiting, they are shown without pauses. */
const MOST_WAITING = 12;
/** If a move takes longer than this to reach the server, the table says so. */
const SLOW_MILLIS = 2000;
/** After a move, the table waits this long at most for its result to be shown, and then takes input again. */
const CATCH_UP_MILLIS = 5000;

const seatsOf = ({ mine }: Report): Seat[] => Object.keys(mine);

/** The new seat changes that `log` lacks. A seat change makes no new version, so one made at version `since` is left out. */
const changesBeforeLog = ({ since, seatChanges }: Report, before: Report): LogEntry[] =>
  seatChanges.slice(before.seatChanges.length).filter(({ version }) => since !== null && version <= since);

export class OnlineSession implements Session {
  readonly snapshot: Store<Snapshot>;
  /** The server's latest update, which the table may not show yet. */
  readonly latest: Store<Push>;
  readonly contact = new Store<Contact>('good');
  private readonly feed: Feed;
  private readonly names: Names;
  private log: LogEntry[];
  /** Where the log's news begin, unless the whole log has just been loaded. */
  private firstNews: number | undefined;
  /** Positions wait here to be shown at the player's pace. */
  private readonly waiting: Push[] = [];
  private catchingUp = Promise.resolve();
  readonly pace = new Pace();
  private readonly handover: Handover;
  private sending = false;
  private isSlow = false;
  private saying: Promise<unknown> = Promise.resolve();
  /** By how many milliseconds the server's clock is ahead of this device's. */
  private clockLead: number;
  private errorMessage: string | undefined;

  /** `reopen` is called when the log shown so far is no longer valid, as after this person changes seats. */
  constructor(
    readonly id: string,
    game: Game,
    private shown: Push,
    private readonly reopen: () => void,
  ) {
    this.latest = new Store(shown);
    this.clockLead = shown.now - Date.now();
    this.names = new Names(game, shown.options);
    this.learnNames(shown);
    this.handover = new Handover(game.hasSecrets(shown.options));
    this.log = this.entriesIn(shown);
    if (shown.version === 0) this.firstNews = 0;
    this.snapshot = new Store(this.buildSnapshot());
    this.feed = new Feed(id, shown, {
      onPush: (push) => this.receive(push),
      onContact: (contact) => this.setContact(contact),
    });
  }

  get game(): Game {
    return this.names.game;
  }

  /** The name of the person or bot in this seat, or else the seat's own name. */
  nameAt(seat: Seat): string {
    const { sitters, options } = this.latest.get();
    return sitterName(sitters[seat]) || words(this.game.seatName(seat, options));
  }

  private entriesIn({ log, view }: Report): LogEntry[] {
    const state = log.length > 0 && this.game.imagine(view, seeded(0));
    return log.map((entry) => withMessage(this.game, state, entry));
  }

  private learnNames({ sitters, seatChanges }: Report): void {
    const present = Object.fromEntries(Object.entries(sitters).map(([seat, { name, bot }]) => [seat, bot ? '' : name]));
    this.names.learn(firstNames(present, seatChanges), present);
  }

  withNames(phrase: Phrase): Phrase {
    return this.names.inPastPhrase(phrase, this.latest.get().seatChanges);
  }

  serverTime(): number {
    return Date.now() + this.clockLead;
  }

  private autoMove(): string | undefined {
    const { view, moves, toMove } = this.shown;
    const { autoPass, askLess } = settings.get();
    return autoPass && toMove.includes(view.seat ?? '') ? this.game.autoMove?.(view, moves, askLess) : undefined;
  }

  /** The view and log for whoever holds the device. People who share a token see only their own seat's secrets. */
  private forTheHolder(isAsking: boolean): Pick<Snapshot, 'view' | 'log' | 'news' | 'cover'> {
    const { game, handover } = this;
    const log = this.names.inLog(this.log);
    const news = this.firstNews === undefined ? undefined : log.slice(this.firstNews);
    this.firstNews = log.length;
    const { view, toMove } = this.shown;
    const mine = seatsOf(this.shown);
    if (!handover.isNeeded(mine)) return { view, log, news };
    const { viewer, cover } = handover.look(mine, isAsking ? toMove : []);
    return {
      view: viewer === view.seat ? view : game.view(game.imagine(view, seeded(0)), undefined),
      log: eventsFor({ events: [...log] }, viewer),
      news: news && eventsFor({ events: news }, viewer),
      cover,
    };
  }

  private buildSnapshot(): Snapshot {
    const { version, options, toMove, mine, sitters, out, drawOffers, canTakeBack, takeBack } = this.shown;
    const outcome = outcomeOf(this.shown.outcome);
    const idle = this.waiting.length > 0 || this.sending || this.autoMove() !== undefined;
    const shown = this.forTheHolder(!idle);
    const seats = Object.keys(sitters);
    const noteOn = (seat: Seat): string => {
      if (seat in mine) return Object.keys(mine).length === 1 ? t('you') : '';
      if (sitters[seat]?.free) return t('a-free-seat');
      return noteBeside(this.game.seatName(seat, options), sitterName(sitters[seat]));
    };
    const hasFellows = Object.entries(sitters).some(([seat, { name, bot }]) => name && !bot && !(seat in mine));
    return {
      ...shown,
      position: version,
      options,
      seats,
      mine: Object.keys(mine),
      companions: seats.filter((seat) => sitters[seat]?.bot),
      wishes: this.latest.get().wishes,
      names: Object.fromEntries(seats.map((seat) => [seat, noteOn(seat)])),
      toMove,
      moves: idle || shown.cover ? {} : mine,
      outcome: outcome && { ...outcome, reason: this.names.inPhrase(outcome.reason) },
      out,
      drawOffers,
      canOfferDraw: this.shown.canOfferDraw,
      canResign: !this.shown.unjoined && !(this.game.cooperative && hasFellows),
      canUndo: canTakeBack && !takeBack,
      canExport: outcome !== undefined,
      errorMessage: this.trouble(),
    };
  }
  private trouble(): string | undefined {
    const contact = this.contact.get();
    if (this.isSlow) return t('not-sent');
    return contact === 'lost' || contact === 'deleted' ? t(`contact-${contact}`) : this.errorMessage;
  }

  private publish(): void {
    this.snapshot.set(this.buildSnapshot());
  }

  private setContact(contact: Contact): void {
    // What failed while the connection was lost is no longer worth saying.
    if (this.contact.get() === 'lost') this.errorMessage = undefined;
    this.contact.set(contact);
    if (contact === 'rewound') this.reopen();
    else this.publish();
  }

  private receive(push: Push): void {
    if (seatsOf(push).join() !== seatsOf(this.shown).join()) {
      this.close();
      this.reopen();
      return;
    }
    this.clockLead = push.now - Date.now();
    this.learnNames(push);
    this.latest.set(push);
    if (this.waiting.push(push) === 1) this.catchingUp = this.catchUp();
  }

  private async catchUp(): Promise<void> {
    for (let push = this.waiting[0]; push; push = this.waiting[0]) {
      // A table that has fallen far behind does not show each step.
      const isFarBehind = this.waiting.length > MOST_WAITING;
      if (push.log.length > 0 && !isFarBehind) await this.pace.wait();
      if (push.since === null) this.log = [];
      if (push.since === null || isFarBehind) this.firstNews = undefined;
      for (const entry of [...changesBeforeLog(push, this.shown), ...this.entriesIn(push)]) this.log.push(entry);
      // Keep the view object while the version is the same, so that a chat message does not clear a hint.
      this.shown = push.version === this.shown.version ? { ...push, view: this.shown.view } : push;
      this.pace.shown(push.log);
      this.waiting.shift();
      this.publish();
    }
    const { toMove, mine } = this.shown;
    if (Object.keys(mine).length === 0 || (toMove.some((seat) => seat in mine) && !this.autoMove())) this.pace.asked();
    await this.passOn();
  }

  private async passOn(): Promise<void> {
    const { version, view } = this.shown;
    const move = this.autoMove();
    if (!move || !view.seat) return;
    await pause(0.3);
    if (this.latest.get().version === version) await this.submit({ seat: view.seat, move }, true);
  }

  /** Posts a change to the match, and makes sure that the feed delivers its result. */
  async post(path: string, body: object): Promise<Report> {
    const report = await ask<Report>(matchPath(this.id, path), { body });
    this.feed.expect(report.revision);
    return report;
  }

  /** Remarks go one after the other, so that they keep their order. */
  say(text: string): Promise<unknown> {
    this.saying = this.saying.catch(() => undefined).then(() => this.post('/chat', { text }));
    return this.saying;
  }

  /** Fills a free seat: with this browser's player if `name` is given, or else with a bot. */
  async fillSeat(seat: Seat, sitter: { name: string } | { bot: string }): Promise<void> {
    // Poll even after a failure: the seat may have been taken, and only the response lost.
    await ask(matchPath(this.id, '/seats'), { body: { seat, ...sitter } }).finally(() => this.feed.catchUp());
  }

  /** Runs a request. If it fails, this shows the error at the table and returns false. */
  private async attempt(request: () => Promise<unknown>): Promise<boolean> {
    this.errorMessage = await request().then(() => undefined, messageOf);
    this.publish();
    return this.errorMessage === undefined;
  }

  /** A gesture does not depend on the position, so it need not wait for a move that is under way. */
  act(action: Action): Promise<boolean> {
    this.pace.seen();
    if ('move' in action || !this.sending) return this.submit(action, false);
    return this.attempt(async () =>
      this.feed.expect((await send(this.id, action, this.shown.version, false)).revision),
    );
  }

  private sendAndWarnIfSlow(action: Action, automatic: boolean): Promise<Report> {
    const timer = setTimeout(() => {
      this.isSlow = true;
      this.publish();
    }, SLOW_MILLIS);
    return send(this.id, action, this.shown.version, automatic).finally(() => {
      clearTimeout(timer);
      this.isSlow = false;
    });
  }

  private async submit(action: Action, automatic: boolean): Promise<boolean> {
    if (this.sending) return false;
    this.sending = true;
    this.publish();
    const isTaken = await this.attempt(async () => {
      const { version, revision } = await this.sendAndWarnIfSlow(action, automatic);
      this.feed.expect(revision);
      // A seat that moves again must first see what others have done meanwhile.
      const isBehind = (): boolean =>
        this.shown.version < version || (this.waiting.length > 0 && this.shown.toMove.includes(action.seat));
      await this.snapshot.until(() => !isBehind(), CATCH_UP_MILLIS);
    });
    this.sending = false;
    this.publish();
    if (isTaken && this.waiting.length === 0) void this.passOn();
    return isTaken;
  }

  takeBack(agree: boolean): Promise<boolean> {
    return this.attempt(() => this.post('/take-back', { version: this.latest.get().version, agree }));
  }

  undo(): void {
    void this.takeBack(true);
  }

  uncover(): void {
    this.handover.takenBy(this.snapshot.get().cover);
    this.publish();
  }

  /**
   * In a game with a shared plan, the hint comes from the server's plan. Otherwise a bot on this device computes it.
   */
  async hint(view: SeatView, moves: readonly Move[]): Promise<Advice> {
    if (!this.game.bot.plans) return (await botsFor(this.game.id).ask({ kind: 'hint', view, moves }, [], [])).answer;
    const advice = receivedAdvice(await ask<SentAdvice>(matchPath(this.id, '/hint')));
    if (!moves.includes(advice.move)) throw new Error(t('ask-again'));
    return advice;
  }

  /** The server may be some moves ahead of the table, and its plan would tell of them before they are shown. */
  async brief(): Promise<Briefing> {
    await this.catchingUp;
    return receivedBriefing(await ask(matchPath(this.id, '/briefing')));
  }

  wish(wish: Wish): void {
    void this.attempt(() => this.post('/wishes', wish));
  }

  withdrawWish(seat: Seat): void {
    void this.attempt(() => this.post('/wishes/withdraw', { seat }));
  }

  record(): Promise<MatchRecord> {
    return ask(matchPath(this.id, '/record'));
  }

  close(): void {
    this.feed.close();
  }
}
