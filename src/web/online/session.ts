// A match on a server. The socket is the only source of positions, so they arrive in order.
import { WebSocket } from 'partysocket';
import { messageOf } from '../../engine/errors.ts';
import type { Advice, Game, Move, Seat, SeatView } from '../../engine/game.ts';
import type { Push, Remark, Report } from '../../engine/online.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import { eventsFor, type LogEntry } from '../../engine/position.ts';
import { seeded } from '../../engine/random.ts';
import type { Action, MatchRecord } from '../../engine/record.ts';
import { botsFor } from '../session/bots.ts';
import { Handover } from '../session/handover.ts';
import { Pace } from '../session/pace.ts';
import { newId } from '../session/saves.ts';
import type { Session, Snapshot } from '../session/session.ts';
import { pause, settings } from '../settings.ts';
import { Store } from '../store.ts';
import { ApiError, callApi, tokens } from './api.ts';

/** The people around the match. */
export type Presence = Pick<Push, 'sitters' | 'present' | 'spectators' | 'chat' | 'takeBack' | 'rematch'>;

const RETRY_SECONDS = 30;
const MOST_WAITING = 12;

export class OnlineSession implements Session {
  readonly snapshot: Store<Snapshot>;
  readonly presence: Store<Presence>;
  private readonly socket: WebSocket;
  private log: LogEntry[];
  private readonly chat = new Map<number, Remark>();
  /** Positions wait here to be shown at the player's pace. */
  private readonly waiting: Push[] = [];
  /** The newest position that has arrived. */
  private latest: Report;
  private catchingUp = Promise.resolve();
  private readonly pace = new Pace();
  private readonly handover: Handover;
  private sending = false;
  private lost = false;
  private errorMessage: string | undefined;

  constructor(
    readonly id: string,
    readonly game: Game,
    private shown: Report,
  ) {
    this.latest = shown;
    this.handover = new Handover(game.hasSecrets(shown.options));
    this.log = [...shown.log];
    this.snapshot = new Store(this.buildSnapshot());
    this.presence = new Store<Presence>({ ...shown, present: [], spectators: 0, chat: [] });
    const token = tokens.get()[id];
    const address = (): string =>
      new URL(`api/matches/${id}/live?since=${this.latest.version}`, location.href).href.replace(/^http/, 'ws');
    this.socket = new WebSocket(address, ['meadhall', ...(token ? [`bearer.${token}`] : [])], {
      minReconnectionDelay: 400,
      maxReconnectionDelay: 4000,
    });
    this.socket.addEventListener('message', ({ data }) => this.receive(JSON.parse(data)));
    this.socket.addEventListener('close', () => {
      this.lost = true;
      this.publish();
    });
  }

  private autoMove(): string | undefined {
    const { view, moves, toMove } = this.shown;
    const { autoPass, askLess } = settings.get();
    return autoPass && toMove.includes(view.seat ?? '') ? this.game.autoMove?.(view, moves, askLess) : undefined;
  }

  /** The server tells a token all that any of its seats may know. People who share it are shown only their own. */
  private forTheHolder(isAsking: boolean): Pick<Snapshot, 'view' | 'log' | 'cover'> {
    const { game, handover, log } = this;
    const { view, toMove } = this.shown;
    const mine = Object.keys(this.shown.mine);
    if (!handover.isNeeded(mine)) return { view, log };
    const { viewer, cover } = handover.look(mine, isAsking ? toMove : []);
    return {
      view: viewer === view.seat ? view : game.view(game.imagine(view, seeded(0)), undefined),
      log: eventsFor({ events: log }, viewer),
      cover,
    };
  }

  private buildSnapshot(): Snapshot {
    const { version, options, toMove, mine, sitters, outcome, drawOffers, canTakeBack, takeBack } = this.shown;
    const idle = this.waiting.length > 0 || this.sending || this.autoMove() !== undefined;
    const shown = this.forTheHolder(!idle);
    const seats = Object.keys(sitters);
    const nameAt = (seat: Seat): string => {
      if (seat in mine) return Object.keys(mine).length === 1 ? 'You' : '';
      return sitters[seat]?.free ? 'a free seat' : (sitters[seat]?.name ?? '');
    };
    return {
      ...shown,
      position: version,
      options,
      seats,
      mine: Object.keys(mine),
      companions: seats.filter((seat) => sitters[seat]?.bot),
      wishes: this.latest.wishes,
      names: Object.fromEntries(seats.map((seat) => [seat, nameAt(seat)])),
      toMove,
      moves: idle || shown.cover ? {} : mine,
      outcome: outcome ?? undefined,
      out: [],
      drawOffers,
      canUndo: canTakeBack && !takeBack,
      errorMessage: this.lost ? 'The connection is lost. Trying again…' : this.errorMessage,
    };
  }

  private publish(): void {
    this.snapshot.set(this.buildSnapshot());
  }

  private receive(push: Push): void {
    this.lost = false;
    this.latest = push;
    for (const remark of push.chat) this.chat.set(remark.number, remark);
    this.presence.set({ ...push, chat: [...this.chat.values()] });
    if (this.waiting.push(push) === 1) this.catchingUp = this.catchUp();
  }

  private async catchUp(): Promise<void> {
    for (let push = this.waiting[0]; push; push = this.waiting[0]) {
      // A table that has fallen far behind does not show each step.
      if (push.log.length > 0 && this.waiting.length <= MOST_WAITING) await this.pace.wait();
      if (push.since === null) this.log = [];
      for (const entry of push.log) this.log.push(entry);
      // The same position keeps its view, so that a hint outlasts a remark.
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
    if (this.latest.version === version) await this.submit({ seat: view.seat, move }, true);
  }

  /** Tries until the server answers. Its key makes a repeat harmless; a stale move goes again if its question stands. */
  private async send(action: Action, automatic: boolean): Promise<number> {
    const key = newId();
    let { version } = this.shown;

    for (const until = Date.now() + RETRY_SECONDS * 1000; ; ) {
      try {
        return (await callApi<Report>(this.id, 'move' in action ? '/moves' : '/gestures', { ...action, version, key }))
          .version;
      } catch (error) {
        if (!(error instanceof ApiError) || (error.status !== 409 && error.status < 500) || Date.now() > until)
          throw error;
        if (error.status !== 409) await new Promise((done) => setTimeout(done, 500));
        else {
          const now = await callApi<Report>(this.id, `?since=${version}`);
          if (automatic) return now.version;
          // The same seat may be open on another device, which has answered already.
          const stands = now.since !== null && now.lastOwn <= version;
          if ('move' in action && !(stands && now.mine[action.seat]?.includes(action.move)))
            throw new Error('The game has gone on, and that move is no longer open.');
          version = now.version;
        }
      }
    }
  }

  private async attempt(request: () => Promise<unknown>): Promise<void> {
    this.errorMessage = await request().then(() => undefined, messageOf);
    this.publish();
  }

  act(action: Action): Promise<boolean> {
    this.pace.seen();
    return this.submit(action, false);
  }

  private async submit(action: Action, automatic: boolean): Promise<boolean> {
    if (this.sending) return false;
    this.sending = true;
    this.publish();
    await this.attempt(async () => {
      const version = await this.send(action, automatic);
      // A seat that goes on must first see what others have done meanwhile.
      const isBehind = (): boolean =>
        this.shown.version < version || (this.waiting.length > 0 && this.shown.toMove.includes(action.seat));
      for (let waits = 0; isBehind() && waits < 500; waits++) await new Promise((done) => setTimeout(done, 10));
    });
    const isTaken = this.errorMessage === undefined;
    this.sending = false;
    this.publish();
    if (isTaken && this.waiting.length === 0) void this.passOn();
    return isTaken;
  }

  takeBack(agree: boolean): Promise<void> {
    return this.attempt(() => callApi(this.id, '/take-back', { version: this.latest.version, agree }));
  }

  undo(): void {
    void this.takeBack(true);
  }

  hurry(): void {
    this.pace.hurry();
  }

  uncover(): void {
    this.handover.takenBy(this.snapshot.get().cover);
    this.publish();
  }

  /** Where the server's bots follow a plan, the hint must come from that plan. Any other is this device's work. */
  async hint(view: SeatView, moves: readonly Move[]): Promise<Advice> {
    if (!this.game.bot.plans) return (await botsFor(this.game.id).ask({ kind: 'hint', view, moves }, [], [])).answer;
    const advice = await callApi<Advice>(this.id, '/hint');
    if (!moves.includes(advice.move)) throw new Error('The game has gone on. Ask again.');
    return advice;
  }

  /** The server may be some moves ahead of the table, and its plan would tell of them before they are shown. */
  async brief(): Promise<Briefing> {
    await this.catchingUp;
    return callApi(this.id, '/briefing');
  }

  wish(wish: Wish): void {
    void this.attempt(() => callApi(this.id, '/wishes', wish));
  }

  withdrawWish(seat: Seat): void {
    void this.attempt(() => callApi(this.id, '/wishes/withdraw', { seat }));
  }

  record(): Promise<MatchRecord> {
    return callApi(this.id, '/record');
  }

  close(): void {
    this.socket.close();
  }
}
