// Writes that arrive together share one commit, so a server gets more efficient as it falls behind.
import type Sqlite from 'better-sqlite3';
import type { CompiledQuery, SqliteDatabase } from 'kysely';
import type { Database } from './connection.ts';

interface Write {
  queries: CompiledQuery[];
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

const isLocked = (error: unknown): boolean => (error as { code?: string }).code === 'SQLITE_BUSY';

export function sharingCommits(file: Sqlite.Database, statements: SqliteDatabase): Database['write'] {
  const waiting: Write[] = [];

  function run({ queries }: Write): boolean {
    for (const [index, { sql, parameters }] of queries.entries())
      if (statements.prepare(sql).run(parameters).changes === 0 && index === 0) return false;
    return true;
  }

  const runTogether = file.transaction((writes: Write[]) => writes.map(run)).immediate;

  function commit(writes: Write[]): void {
    try {
      for (const [index, isStored] of runTogether(writes).entries()) writes[index]?.resolve(isStored);
    } catch (error) {
      // One write's fault must not fail the others.
      if (writes.length > 1 && !isLocked(error)) for (const write of writes) commit([write]);
      else for (const { reject } of writes) reject(error);
    }
  }

  return (queries) =>
    new Promise((resolve, reject) => {
      // By the next tick, every request that is ready has queued its write.
      if (waiting.push({ queries, resolve, reject }) === 1) process.nextTick(() => commit(waiting.splice(0)));
    });
}
