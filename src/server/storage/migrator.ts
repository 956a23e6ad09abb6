// Brings a database to today's tables. Other programs may keep their own in the same database.
import { type Kysely, Migrator, type TableMetadata } from 'kysely';
import { MIGRATIONS } from './migrations.ts';
import { type IfOlder, TABLE_NAMES, type Tables } from './schema.ts';

/** The table that lists the migrations that have run. */
const OWN_HISTORY = 'meadhall_migration';
/** Databases of versions 1 and 2 keep that list under Kysely's default name, which any other program may use too. */
const DEFAULT_HISTORY = 'kysely_migration';

const NO_PRIVILEGE = '42501';

/** PostgreSQL's schemas in which a table's bare name is looked up. New tables go into the first. SQLite has none. */
type SearchPath = (string | undefined)[];

async function isOurHistory(db: Kysely<Tables>, { name, schema, columns }: TableMetadata): Promise<boolean> {
  if (name !== DEFAULT_HISTORY) return name === OWN_HISTORY;
  if (!columns.some((column) => column.name === 'name')) return false;
  const rows = await (schema ? db.withSchema(schema) : db)
    .withTables<{ [DEFAULT_HISTORY]: { name: string } }>()
    .selectFrom(DEFAULT_HISTORY)
    .select('name')
    .execute()
    .catch((error) => {
      // A table that we may not read is another program's.
      if (error.code === NO_PRIVILEGE) return [];
      throw error;
    });
  return rows.some((row) => Object.hasOwn(MIGRATIONS, row.name));
}

/** A table `matches` with the column `hall` is Meadhall's, even where the list of migrations is missing. */
function checkNamesAreFree(tables: TableMetadata[]): void {
  const areOurs = tables.some(({ name, columns }) => name === 'matches' && columns.some(({ name }) => name === 'hall'));
  const taken = tables.map(({ name }) => name).filter((name) => Object.hasOwn(TABLE_NAMES, name));
  if (areOurs || taken.length === 0) return;
  throw new Error(
    `another program has tables with names that Meadhall needs: ${taken.join(', ')}. Give it a database or a schema of its own`,
  );
}

async function migratorOf(db: Kysely<Tables>, searchPath: SearchPath): Promise<Migrator> {
  const all = await db.introspection.getTables({ withInternalKyselyTables: true });
  const tablesIn = (schema: string | undefined): TableMetadata[] => all.filter((table) => table.schema === schema);
  const withHistory = (name: string, schema: string | undefined): Migrator =>
    new Migrator({
      db,
      provider: { getMigrations: async () => MIGRATIONS },
      migrationTableName: name,
      migrationLockTableName: `${name}_lock`,
      // Without it, Kysely takes a table of that name in any schema for its own.
      ...(schema && { migrationTableSchema: schema }),
    });
  for (const table of searchPath.flatMap(tablesIn))
    if (await isOurHistory(db, table)) return withHistory(table.name, table.schema);
  checkNamesAreFree(tablesIn(searchPath[0]));
  return withHistory(OWN_HISTORY, searchPath[0]);
}

async function refuseOlder(migrator: Migrator): Promise<void> {
  const migrations = await migrator.getMigrations();
  const done = migrations.filter(({ executedAt }) => executedAt);
  if (done.length === 0) throw new Error('no Meadhall server has used it');
  if (done.length < migrations.length)
    throw new Error('it is of an older release, and was left as it is. `meadhall serve` upgrades it');
}

/** All migrations that are due run in one transaction, so one that is killed leaves nothing behind. */
export async function migrate(
  db: Kysely<Tables>,
  ifOlder: IfOlder,
  searchPath: SearchPath = [undefined],
): Promise<void> {
  const migrator = await migratorOf(db, searchPath);
  if (ifOlder === 'refuse') await refuseOlder(migrator);
  const { error } = await migrator.migrateToLatest();
  if (error) throw /corrupted migrations/.test(String(error)) ? new Error('a newer Meadhall has upgraded it') : error;
}
