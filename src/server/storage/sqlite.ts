import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import {
  type CompiledQuery,
  type DialectAdapter,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { messageOf } from '../../engine/errors.ts';
import type { Database } from './connection.ts';
import { migrate } from './migrator.ts';
import type { IfOlder, Tables } from './schema.ts';
import { sharingCommits } from './sqlite-writes.ts';

const LOOK_FOR_WRITERS_MILLIS = 100;

/** SQLite can roll back a change of its tables. Kysely does not know that, and would migrate without a transaction. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

async function openFile(path: string): Promise<Sqlite.Database> {
  const { default: Driver } = await import('better-sqlite3').catch(() => {
    throw new Error(
      'the package better-sqlite3 could not be built when Meadhall was installed; it needs Python and a C++ compiler',
    );
  });
  mkdirSync(dirname(path), { recursive: true });
  try {
    return new Driver(path, { timeout: 30_000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_DLOPEN_FAILED')
      throw new Error(
        'better-sqlite3 was built for another version of Node or another system. Where Meadhall is installed, run ' +
          '`npm rebuild better-sqlite3`',
      );
    if (!/bindings file/.test(messageOf(error))) throw error;
    throw new Error(
      'npm did not run the install script of better-sqlite3. Where Meadhall is installed, run ' +
        '`npm approve-scripts better-sqlite3` and `npm rebuild better-sqlite3 --ignore-scripts=false`',
    );
  }
}

/** Compiles each statement once. A transaction takes the write lock as it begins, where it can still wait for it. */
function withKeptStatements(file: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, Sqlite.Statement<unknown[]>>({
    max: 100,
    memoMethod: (text) => file.prepare(text === 'begin' ? 'begin immediate' : text),
  });
  return { prepare: (text) => statements.memo(text), close: () => file.close() };
}

/** SQLite carries no signals, but it does tell that another process has written. */
function watchOtherWriters(file: Sqlite.Database, signals: Database['signals']): NodeJS.Timeout {
  const dataVersion = file.prepare('pragma data_version').pluck();
  let known = dataVersion.get();
  return setInterval(() => {
    const before = known;
    try {
      known = dataVersion.get();
    } catch {
      // Another process has locked the file. The next look sees what it did.
    }
    if (known !== before) signals.emit('gap');
  }, LOOK_FOR_WRITERS_MILLIS).unref();
}

export async function openSqlite(path: string, ifOlder: IfOlder): Promise<Database> {
  const file = await openFile(path);
  const statements = withKeptStatements(file);
  const db = new Kysely<Tables>({ dialect: new TransactionalDialect({ database: statements }) });
  try {
    // The file remembers this mode, so it is not set in one that may be refused.
    if (ifOlder === 'upgrade') file.pragma('journal_mode = WAL');
    // A move that has been answered must outlast a power cut, so each commit waits for the disk.
    file.pragma('synchronous = FULL');
    // A checkpoint stops the event loop. With fewer pages it comes too often, and with more it takes too long.
    file.pragma('wal_autocheckpoint = 2000');
    await migrate(db, ifOlder);
  } catch (error) {
    file.close();
    throw error;
  }
  // From now on, a long wait for another writer would stop the event loop.
  file.pragma('busy_timeout = 200');
  const signals: Database['signals'] = new EventEmitter();
  const watching = watchOtherWriters(file, signals);
  return {
    db,
    read: async <Row>({ sql, parameters }: CompiledQuery<Row>) => statements.prepare(sql).all(parameters) as Row[],
    write: sharingCommits(file, statements),
    signals,
    send: () => undefined,
    backlog: () => 0,
    close() {
      clearInterval(watching);
      return db.destroy();
    },
  };
}
