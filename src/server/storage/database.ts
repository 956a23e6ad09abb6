// SQLite for one machine, PostgreSQL for any number.
import { join } from 'node:path';
import envPaths from 'env-paths';
import { messageOf } from '../../engine/errors.ts';
import type { Database } from './connection.ts';
import type { IfOlder } from './schema.ts';
import { openSqlite } from './sqlite.ts';

export const isUrl = (location: string): boolean => /^postgres(ql)?:\/\//.test(location);
export const defaultLocation = (): string =>
  process.env.DATABASE_URL || join(envPaths('meadhall', { suffix: '' }).data, 'meadhall.sqlite');

const withoutPassword = (location: string): string => location.replace(/\/\/.*@/, '//').replace(/\?.*/, '');

/** Opens a file or a URL. */
export async function openDatabase(location: string, ifOlder: IfOlder = 'upgrade'): Promise<Database> {
  try {
    if (isUrl(location)) return await (await import('./postgres.ts')).openPostgres(location, ifOlder);
    if (/^\w+:\/\//.test(location)) throw new Error('give a file, or a URL that begins with postgres://');
    return await openSqlite(location, ifOlder);
  } catch (error) {
    throw new Error(`Cannot open the database ${withoutPassword(location)}: ${messageOf(error) || 'no connection'}.`);
  }
}
