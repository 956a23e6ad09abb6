// The parts of a running server, wired together.
import { messageOf } from '../engine/errors.ts';
import { Notebooks } from './bots/notebooks.ts';
import { Plans } from './bots/plans.ts';
import { BotPool, THREADS } from './bots/pool.ts';
import { BotScheduler } from './bots/scheduler.ts';
import { Bots } from './bots/turns.ts';
import { Live } from './live/channels.ts';
import { Presence } from './live/presence.ts';
import { warn } from './logging.ts';
import { Outages } from './matches/outages.ts';
import { Reports } from './matches/serialize.ts';
import { MatchService } from './matches/service.ts';
import { Notifier } from './push/notifier.ts';
import { type PushSettings, WebPushClient } from './push/web-push-client.ts';
import { BotTurns } from './storage/bot-turns.ts';
import type { Database } from './storage/connection.ts';
import { Lists } from './storage/lists.ts';
import { Matches } from './storage/matches.ts';
import { Subscriptions } from './storage/subscriptions.ts';

export interface Services {
  service: MatchService;
  matches: Matches;
  lists: Lists;
  botTurns: BotTurns;
  subscriptions: Subscriptions;
  reports: Reports;
  presence: Presence;
  live: Live;
  plans: Plans;
  outages: Outages;
  webPush: WebPushClient;
  close(): Promise<void>;
}

export async function startServices(database: Database, settings: PushSettings): Promise<Services> {
  const { db } = database;
  const webPush = new WebPushClient(database, settings);
  await webPush.loadKeys().catch((error) => warn(`The keys for Web Push are not made yet: ${messageOf(error)}`));
  const matches = new Matches(database);
  const service = new MatchService(matches);
  const reports = new Reports(matches);
  const presence = new Presence(database);
  const live = new Live(service, { matches, reports, presence });
  const pool = new BotPool();
  const scheduler = new BotScheduler((task, lane) => pool.run(task, lane), THREADS);
  const notebooks = new Notebooks((task, lane) => scheduler.run(task, lane));
  const botTurns = new BotTurns(db);
  const bots = new Bots(service, notebooks, botTurns);
  const subscriptions = new Subscriptions(db);
  const notifier = new Notifier(matches, presence, webPush);
  void notifier.run();
  const outages = new Outages(database);
  service.on('stored', ({ match, botsAlone }) => {
    if (!botsAlone && match.meta.chairs.some(({ bot }) => bot === 'casual')) pool.warmUp();
  });
  return {
    service,
    matches,
    lists: new Lists(database),
    botTurns,
    subscriptions,
    reports,
    presence,
    live,
    plans: new Plans(service, notebooks),
    outages,
    webPush,
    async close() {
      bots.stop();
      await notifier.close();
      for (const part of [live, presence, outages]) part.close();
      await pool.close();
    },
  };
}
