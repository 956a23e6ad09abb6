// For a server's host: the matches in its database. The server may be running.

import { type Command, InvalidArgumentError } from 'commander';
import { quote, Refusal } from '../engine/errors.ts';
import { DAY } from '../engine/online.ts';
import { gameById } from '../games/index.ts';
import type { MatchAdmin } from '../server/matches/admin.ts';
import type { Filter, MatchHeader } from '../server/storage/lists.ts';
import { isFree } from '../server/storage/stored-match.ts';
import { databaseOption } from './arguments.ts';
import { t } from './messages/index.ts';

interface Flags {
  database?: string;
  game?: string;
  running?: boolean;
  finished?: boolean;
  botsAlone?: boolean;
  /** In days. */
  idle?: number;
  json?: boolean;
  dryRun?: boolean;
}

function days(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number of days, such as 30 or 0.5.');
}

function filterOf({ game, running, finished, botsAlone, idle }: Flags): Filter {
  return {
    game: game && gameById(game).id,
    finished: running === finished ? undefined : finished === true,
    botsAlone,
    changedBefore: idle === undefined ? undefined : Date.now() - idle * DAY * 1000,
  };
}

function lineOf({ id, game, version, updated, chairs, outcome }: MatchHeader): string {
  const seats = chairs.map((entry) => `${entry.seat}: ${isFree(entry) ? 'free' : entry.name || 'a token'}`);
  const age = t('ago', { seconds: (Date.now() - updated) / 1000 });
  const state = outcome ? 'finished' : 'running';
  return [
    id,
    game.padEnd(14),
    state.padEnd(8),
    t('moves', { count: version }).padStart(12),
    age.padEnd(14),
    seats.join(', '),
  ].join('  ');
}

const jsonOf = ({ chairs, departures: _, updated, ...header }: MatchHeader): object => ({
  ...header,
  updated: new Date(updated).toISOString(),
  seats: Object.fromEntries(
    chairs.map((entry) => [entry.seat, { name: entry.name, bot: entry.bot ?? null, free: isFree(entry) }]),
  ),
});

function print(headers: MatchHeader[], { json }: Flags): void {
  if (json) console.log(JSON.stringify(headers.map(jsonOf)));
  else for (const header of headers) console.log(lineOf(header));
}

async function withAdmin({ database }: Flags, use: (admin: MatchAdmin) => Promise<void>): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const admin = await (await import('../server/matches/admin.ts')).MatchAdmin.open(database);
  await use(admin).finally(() => admin.close());
}

const list = (flags: Flags): Promise<void> =>
  withAdmin(flags, async (admin) => {
    const headers = await admin.list(filterOf(flags));
    print(headers, flags);
    if (headers.length === 0 && !flags.json) console.error('There are no such matches.');
  });

const remove = (ids: string[], flags: Flags): Promise<void> =>
  withAdmin(flags, async (admin) => {
    for (const id of ids)
      if (!(await admin.has(id))) throw new Error(`There is no match ${quote(id)}. Nothing was deleted.`);
    console.log(t('deleted', { count: await admin.delete(ids) }));
  });

async function prune(flags: Flags): Promise<void> {
  if (flags.idle === undefined && !flags.botsAlone)
    throw new Refusal('wrong-use', 'Say what to prune: --idle DAYS, --bots-alone, or both.');
  const filter = filterOf(flags);
  await withAdmin(flags, async (admin) => {
    const headers = await admin.list(filter);
    if (flags.dryRun) {
      print(headers, flags);
      console.error(t('would-delete', { count: headers.length }));
      return;
    }
    const ids = headers.map(({ id }) => id);
    console.log(t('deleted', { count: await admin.delete(ids, filter.changedBefore) }));
  });
}

const reissue = (id: string, seat: string, flags: Flags): Promise<void> =>
  withAdmin(flags, async (admin) => {
    const token = await admin.reissue(id, seat);
    const link = `#/online/${id}/${token}`;
    console.log(flags.json ? JSON.stringify({ token, link }) : link);
    if (!flags.json) console.error('Put the server’s address before this, and send it to the player alone.');
  });

const withFilters = (command: Command): Command =>
  command
    .option('--game <id>', 'only those of this game')
    .option('--running', 'only those that have not ended')
    .option('--finished', 'only those that have ended')
    .option('--bots-alone', 'only those with a bot in every seat')
    .option('--idle <days>', 'only those that have not changed for so long', days);

export function matchesCommand(program: Command): void {
  const matches: Command = program
    .command('matches')
    .description('list, delete and prune a server’s matches, or reissue a seat')
    .addOption(databaseOption())
    .configureHelp({ showGlobalOptions: true })
    // The database may be named before the subcommand or after it.
    .hook('preAction', (_, subcommand) => void subcommand.setOptionValue('database', matches.opts().database));
  const add = (usage: string, description: string, isDefault = false): Command =>
    matches.command(usage, { isDefault }).description(description);
  withFilters(add('list', 'list matches, the last changed first (the default)', true))
    .option('--json', 'as JSON')
    .action(list);
  add('delete <ids...>', 'delete these matches, with their moves and chat').action(remove);
  withFilters(add('prune', 'delete all matches that fit; needs --idle or --bots-alone'))
    .option('--dry-run', 'only list them')
    .action(prune);
  add('reissue <id> <seat>', 'give a seat a new token, and end its old one')
    .option('--json', 'as JSON')
    .action(reissue);
}
