// SQLite for one server, PostgreSQL for any number. Each also carries signals between the servers.
import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { Kysely, PostgresDialect, SqliteDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../engine/errors.ts';
import { migrate, type Tables } from './schema.ts';

/** A match has changed, or a socket of it has come, stays or has gone. */
export type Signal = { match: string } & (
  | { kind: 'changed' }
  | { kind: 'came' | 'stays' | 'went'; socket: string; seats: string[] }
);

export interface Database {
  db: Kysely<Tables>;
  /** Set for PostgreSQL. */
  url?: string;
  /** `signal` for each; `gap` when some may have been missed. */
  signals: EventEmitter<{ signal: [Signal]; gap: [] }>;
  send(signal: Signal): void;
  close(): Promise<void>;
}

const CHANNEL = 'meadhall';

export const isUrl = (location: string): boolean => /^postgres(ql)?:\/\//.test(location);
export const defaultLocation = (): string =>
  process.env.DATABASE_URL || join(envPaths('meadhall', { suffix: '' }).data, 'meadhall.sqlite');

async function sqlite(path: string): Promise<Database> {
  if (/^\w+:\/\//.test(path)) throw new Error('give a file, or a URL that begins with postgres://');
  const { default: Sqlite } = await import('better-sqlite3').catch(() => {
    throw new Error(
      'the package better-sqlite3 could not be built when Meadhall was installed; it needs Python and a C++ compiler',
    );
  });
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path);
  file.pragma('journal_mode = WAL');
  file.pragma('synchronous = NORMAL');
  // A wait for another writer would stop the event loop.
  file.pragma('busy_timeout = 200');
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: file }) });
  const signals: Database['signals'] = new EventEmitter();
  return { db, signals, send: (signal) => void signals.emit('signal', signal), close: () => db.destroy() };
}

async function postgres(url: string): Promise<Database> {
  const settings = { connectionString: url, connectionTimeoutMillis: 5000, query_timeout: 15_000, keepAlive: true };
  const ignore = (): void => undefined;
  // A lost connection fails the query that uses it. Unheard, it would end the process.
  const pool = new pg.Pool(settings).on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const signals: Database['signals'] = new EventEmitter();
  let listener: pg.Client | undefined;
  let closed = false;
  const retry = (): void => void setTimeout(() => closed || listen().catch(ignore), 500).unref();
  async function listen(): Promise<void> {
    listener = new pg.Client(settings).on('error', ignore).once('end', retry);
    listener.on('notification', ({ payload = '' }) => signals.emit('signal', JSON.parse(payload)));
    await listener.connect();
    await listener.query(`listen ${CHANNEL}`);
    signals.emit('gap');
  }
  await listen();
  return {
    db,
    url,
    signals,
    // A signal that is lost is made up for by the sockets' heartbeat.
    send: (signal) => void sql`select pg_notify(${CHANNEL}, ${JSON.stringify(signal)})`.execute(db).catch(ignore),
    async close() {
      closed = true;
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}

/** Opens a file or a URL, and brings its tables up to date. */
export async function openDatabase(location: string): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await (isUrl(location) ? postgres(location) : sqlite(location));
    await migrate(database.db);
    return database;
  } catch (error) {
    await database?.close();
    throw new Error(
      `Cannot open the database ${location.replace(/\/\/.*@/, '//').replace(/\?.*/, '')}: ${messageOf(error) || 'no connection'}.`,
    );
  }
}
