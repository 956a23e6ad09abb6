// After a failover the old connections may never answer or close, or may lead to a server that only reads.
// So at the first sign of either, all of them are cut, and new ones are made as they are needed.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf, sure } from '../../engine/errors.ts';
import type { Database, Signal } from './connection.ts';
import { migrate } from './migrator.ts';
import type { IfOlder, Tables } from './schema.ts';

const CHANNEL = 'meadhall';
const PING_MILLIS = 2000;
const SILENCE_MILLIS = 5000;
const READ_ONLY = '25006';

/**
 * The database times out before the client does. So silence never means just a slow query, and a lost transaction
 * releases its locks.
 */
const TIMEOUTS = "set statement_timeout = '4s'; set idle_in_transaction_session_timeout = '4s'";

const ignore = (): void => undefined;

const isStale = (error: unknown): boolean =>
  (error as pg.DatabaseError).code === READ_ONLY || messageOf(error) === 'Query read timeout';

/** A lost connection fails the query that uses it. Without this listener it would also end the process. */
const openPool = (settings: pg.PoolConfig): pg.Pool =>
  new pg.Pool(settings).on('error', ignore).on('connect', (client) => client.on('error', ignore));

/** With any other encoding, PostgreSQL refuses the letters that it lacks. SQL_ASCII stores bytes as they come. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

async function checkAndMigrate(db: Kysely<Tables>, ifOlder: IfOlder): Promise<void> {
  const { rows } = await sql<{ encoding: string; schemas: string[] }>`
    select current_setting('server_encoding') as encoding, current_schemas(false)::text[] as schemas`.execute(db);
  const { encoding, schemas } = sure(rows[0]);
  if (!ENCODINGS.includes(encoding))
    throw new Error(
      `its encoding is ${encoding}, which cannot store every name. Make one with \`createdb -E UTF8 -T template0\``,
    );
  if (schemas.length === 0) throw new Error('its search_path names no schema that exists');
  await migrate(db, ifOlder, schemas);
}

/** On a connection of its own, since a migration may take longer than any query should. */
async function migrateAt(url: string, ifOlder: IfOlder): Promise<void> {
  const pool = openPool({ connectionString: url, connectionTimeoutMillis: SILENCE_MILLIS });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  await checkAndMigrate(db, ifOlder).finally(() => db.destroy());
}

class Connections {
  private readonly sockets = new Set<Socket>();
  readonly settings: pg.ClientConfig;

  constructor(url: string) {
    this.settings = {
      connectionString: url,
      connectionTimeoutMillis: SILENCE_MILLIS,
      query_timeout: SILENCE_MILLIS,
      stream: () => {
        const socket: Socket = new Socket().once('close', () => this.sockets.delete(socket));
        this.sockets.add(socket);
        return socket;
      },
    };
  }

  cutAll(): void {
    for (const socket of this.sockets) socket.destroy();
  }
}

export async function openPostgres(url: string, ifOlder: IfOlder): Promise<Database> {
  await migrateAt(url, ifOlder);
  const connections = new Connections(url);
  const pool = openPool(connections.settings);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => {
        // A connection that fails here must still reach Kysely, which alone can give it back to the pool.
        await connection.executeQuery(CompiledQuery.raw(TIMEOUTS)).catch(cutIfStale);
      },
    }),
    log: (event) => (event.level === 'error' ? cutIfStale(event.error) : undefined),
  });
  const signals: Database['signals'] = new EventEmitter();
  const self = randomUUID();
  let isClosed = false;

  function cutIfStale(error: unknown): void {
    if (isStale(error)) connections.cutAll();
  }

  function hear({ payload = '{}' }: pg.Notification): void {
    const { from, ...signal } = JSON.parse(payload) as Signal & { from: string };
    if (from !== self) signals.emit('signal', signal);
  }

  async function listen(): Promise<void> {
    while (!isClosed) {
      const listener = new pg.Client(connections.settings).on('error', ignore).on('notification', hear);
      try {
        await listener.connect();
        await listener.query(`listen ${CHANNEL}`);
        signals.emit('gap');
        for (; !isClosed; await sleep(PING_MILLIS, undefined, { ref: false })) await listener.query('select');
      } catch (error) {
        cutIfStale(error);
        listener.end().catch(ignore);
        await sleep(500, undefined, { ref: false });
      }
    }
  }

  void listen();
  return {
    db,
    read: async (query) => (await db.executeQuery(query)).rows,
    write: (queries) =>
      db.transaction().execute(async (transaction) => {
        for (const [index, query] of queries.entries())
          if ((await transaction.executeQuery(query)).numAffectedRows === 0n && index === 0) return false;
        return true;
      }),
    signals,
    send: (signal) =>
      void sql`select pg_notify(${CHANNEL}, ${JSON.stringify({ ...signal, from: self })})`.execute(db).catch(ignore),
    backlog: () => pool.waitingCount,
    async close() {
      isClosed = true;
      await db.destroy();
      connections.cutAll();
    },
  };
}
