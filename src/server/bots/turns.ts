// Plays the bots' turns on worker threads. Each move stores whether a bot is next, so a periodic sweep finds the turns
// that a crash left unplayed. A turn that is played twice is stored only once.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { BotName } from '../../bots/names.ts';
import { messageOf, sure } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { movesAt } from '../../engine/match/position.ts';
import type { Action } from '../../engine/match/record.ts';
import type { Wish } from '../../engine/plans.ts';
import { warn } from '../logging.ts';
import { applyAction, botDue, drawGestureDue, removeWishes } from '../matches/moves.ts';
import { rulesFor } from '../matches/seats.ts';
import type { MatchService } from '../matches/service.ts';
import type { BotTurns } from '../storage/bot-turns.ts';
import type { StoredMatch } from '../storage/stored-match.ts';
import type { Notebooks } from './notebooks.ts';
import type { Lane } from './scheduler.ts';

const SWEEP_MILLIS = 1500;
/** Any server may take a turn that no server has claimed for this long. */
const CLAIM_EXPIRY_SECONDS = 4;
const MOST_PER_SWEEP = 500;
/** The pause between two moves in a match of bots alone, which leaves most of the event loop to people. */
const BOTS_ALONE_PAUSE_MILLIS = 2;

export class Bots {
  /** The matches in which a bot is to move. Those without people are played round-robin, in this order. */
  private readonly due = { people: new Set<string>(), alone: new Set<string>() };
  private readonly playing = new Set<string>();
  private isPlayingAlone = false;
  private isStopped = false;

  constructor(
    private readonly service: MatchService,
    private readonly notebooks: Notebooks,
    private readonly turns: BotTurns,
  ) {
    service.on('stored', ({ match, botToMove, botsAlone }) => botToMove && this.schedule(match.id, botsAlone));
    void this.sweepOn();
  }

  private schedule(id: string, botsAlone: boolean): void {
    this.due[botsAlone ? 'people' : 'alone'].delete(id);
    this.due[botsAlone ? 'alone' : 'people'].add(id);
    if (botsAlone) void this.playAlone();
    else void this.playForPeople(id);
  }

  private async playForPeople(id: string): Promise<void> {
    if (this.playing.has(id)) return;
    this.playing.add(id);
    // SQLite is synchronous, so yield to the event loop between moves, or requests would never be served.
    for (await setImmediate(); !this.isStopped && this.due.people.delete(id); await setImmediate())
      await this.playTurn(id, false);
    this.playing.delete(id);
  }

  private async playAlone(): Promise<void> {
    if (this.isPlayingAlone) return;
    this.isPlayingAlone = true;
    // A match that is due again is added at the end, and so comes round again.
    for (const id of this.due.alone) {
      await sleep(BOTS_ALONE_PAUSE_MILLIS);
      if (this.isStopped) return;
      if (this.due.alone.delete(id)) await this.playTurn(id, true);
    }
    this.isPlayingAlone = false;
  }

  private async decide(match: StoredMatch, seat: Seat, bot: BotName, lane: Lane): Promise<[Action, struck: Wish[]]> {
    const gesture = drawGestureDue(match);
    if (gesture) return [gesture, []];
    const rules = rulesFor(match);
    const moves = movesAt(rules, match.position, seat);
    if (moves.length === 1) return [{ seat, move: sure(moves[0]) }, []];
    const view = rules.game.view(match.position.state, seat);
    const { answer, struck } = await this.notebooks.ask(match, { kind: 'move', bot, view, moves }, lane);
    return [{ seat, move: answer }, struck];
  }

  /** Plays one bot move. Storing it schedules the next. If the match changed meanwhile, the move is dropped. */
  private async playTurn(id: string, botsAlone: boolean): Promise<void> {
    try {
      const match = await this.service.matches.load(id);
      const { seat, bot } = (match && botDue(match)) ?? {};
      if (!match || !seat || !bot) return;
      const peoplesLane = bot === 'strong' ? 'deep' : 'quick';
      const [action, struck] = await this.decide(match, seat, bot, botsAlone ? 'alone' : peoplesLane);
      await this.service.change(id, (now) =>
        now.version === match.version && botDue(now)?.seat === seat
          ? applyAction(removeWishes(now, struck), action)
          : undefined,
      );
    } catch (error) {
      if (!this.isStopped) warn(`A bot’s turn failed, and will be tried again: ${messageOf(error)}`);
    }
  }

  private async sweepOn(): Promise<void> {
    // At start, a server cannot tell its own earlier claims from another server's, so it takes all turns.
    for (let seconds = 0; !this.isStopped; await sleep(SWEEP_MILLIS, undefined, { ref: false })) {
      try {
        await this.turns.hold([...this.playing, ...this.due.alone]);
        for (const { id, botsAlone } of await this.turns.takeOver(seconds, MOST_PER_SWEEP))
          this.schedule(id, botsAlone);
        seconds = CLAIM_EXPIRY_SECONDS;
      } catch {
        // The database cannot be reached. The next sweep tries again.
      }
    }
  }

  stop(): void {
    this.isStopped = true;
  }
}
