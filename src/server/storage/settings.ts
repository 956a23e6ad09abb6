// Single values that all servers share.
import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

/** The stored value. The first server to ask makes it. */
export async function settingOr(db: Kysely<Tables>, name: string, make: () => string): Promise<string> {
  const stored = db.selectFrom('settings').select('value').where('name', '=', name);
  const known = await stored.executeTakeFirst();
  if (known) return known.value;
  await db
    .insertInto('settings')
    .values({ name, value: make() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).value;
}

export async function storeSetting(db: Kysely<Tables>, name: string, value: string): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
