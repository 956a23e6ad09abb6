// The parts of a running server, wired together.
import { messageOf } from '../engine/errors.ts';
import { BotPool, THREADS } from './bot-pool.ts';
import { BotScheduler } from './bot-scheduler.ts';
import { Bots } from './bots.ts';
import { Live } from './live.ts';
import { MatchService } from './match-service.ts';
import { Notebooks } from './notebooks.ts';
import { Notifier } from './notifier.ts';
import { Outages } from './outages.ts';
import { Plans } from './plans.ts';
import { Presence } from './presence.ts';
import { PushServices, type PushSettings } from './push-services.ts';
import { Reports } from './reports.ts';
import { BotTurns } from './storage/bot-turns.ts';
import type { Database } from './storage/connection.ts';
import { Lists } from './storage/lists.ts';
import { Matches } from './storage/matches.ts';
import { Subscriptions } from './storage/subscriptions.ts';
import { warn } from './warnings.ts';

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
  pushServices: PushServices;
  close(): Promise<void>;
}

export async function startServices(database: Database, settings: PushSettings): Promise<Services> {
  const { db } = database;
  const pushServices = new PushServices(database, settings);
  await pushServices.loadKeys().catch((error) => warn(`The keys for Web Push are not made yet: ${messageOf(error)}`));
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
  const notifier = new Notifier(matches, presence, pushServices);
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
    pushServices,
    async close() {
      bots.stop();
      await notifier.close();
      for (const part of [live, presence, outages]) part.close();
      await pool.close();
    },
  };
}
