// Bot turns, thought out on other threads. That a bot is to move is stored with the move before, so a
// sweep finds whatever a crash has left. A turn that is played twice is stored once.
import type { BotName } from '../bots/bot.ts';
import { messageOf, sure } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Wish } from '../engine/plans.ts';
import { movesAt } from '../engine/position.ts';
import type { Action } from '../engine/record.ts';
import { act, botDue, strikeOut } from './changes.ts';
import { LIMITS } from './limits.ts';
import type { MatchService } from './match-service.ts';
import type { Notebooks } from './notebooks.ts';
import { BOT_TURNS, openQueue } from './queue.ts';
import { rulesFor } from './reports.ts';
import type { StoredMatch } from './storage/matches.ts';

const SWEEP_SECONDS = 3;

/** Returns how to stop them. */
export async function startBots(service: MatchService, notebooks: Notebooks): Promise<() => Promise<void>> {
  const { matches } = service;
  const playing = new Set<string>();
  let stopped = false;
  const logFailure = (error: unknown): void =>
    void (stopped || console.error(`A bot’s turn failed, and will be tried again: ${messageOf(error)}`));

  async function decide(match: StoredMatch, seat: Seat, bot: BotName): Promise<{ action: Action; struck: Wish[] }> {
    if (match.position.drawOffers.length > 0) return { action: { seat, gesture: 'decline-draw' }, struck: [] };
    const rules = rulesFor(match);
    const moves = movesAt(rules, match.position, seat);
    if (moves.length === 1) return { action: { seat, move: sure(moves[0]) }, struck: [] };
    const view = rules.game.view(match.position.state, seat);
    const { answer, struck } = await notebooks.ask(match, { kind: 'move', bot, view, moves });
    return { action: { seat, move: answer }, struck };
  }

  async function playOne(id: string): Promise<boolean> {
    const match = await service.load(id);
    const { seat, bot } = botDue(match) ?? {};
    if (!seat || !bot) return false;
    const { action, struck } = await decide(match, seat, bot);
    const stored = await service.change(id, (now) =>
      now.version === match.version ? act(strikeOut(now, struck), action) : undefined,
    );
    return botDue(stored.match) !== undefined;
  }

  async function play(id: string): Promise<void> {
    if (playing.has(id)) return;
    playing.add(id);
    try {
      // SQLite answers at once, so the loop must give the requests their turn.
      while (!stopped && (await playOne(id))) await new Promise(setImmediate);
    } catch (error) {
      logFailure(error);
    } finally {
      playing.delete(id);
    }
  }

  const { url } = matches.database;
  const boss = url ? await openQueue(url) : undefined;
  const worker = await boss?.work<{ id: string }>(
    BOT_TURNS,
    { batchSize: 20, pollingIntervalSeconds: 0.5 },
    async (jobs) => {
      for (const { data } of jobs) void play(data.id);
    },
  );
  service.scheduleBot = (id) => {
    if (playing.has(id)) return;
    if (boss) boss.send(BOT_TURNS, { id }, { retryLimit: 0 }).then(() => boss.notifyWorker(sure(worker)), logFailure);
    else setImmediate(play, id);
  };
  const sweep = (seconds: number): Promise<void> =>
    matches.waitingForBots(seconds, LIMITS.waitingBots).then(
      (ids) => ids.forEach(service.scheduleBot),
      () => undefined,
    );
  const timer = setInterval(sweep, SWEEP_SECONDS * 1000, SWEEP_SECONDS);
  await sweep(0);
  return async () => {
    stopped = true;
    clearInterval(timer);
    await boss?.stop({ graceful: false });
  };
}
