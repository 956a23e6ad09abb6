import Sqlite from 'better-sqlite3';

/** Puts the clocks of a match in a SQLite file back by a year, so that whoever is waited for is overdue. */
export function makeOverdue(database, { id }) {
  const file = new Sqlite(database);
  const meta = JSON.parse(file.prepare('select hall from matches where id = ?').pluck().get(id));
  for (const seat of Object.keys(meta.waited)) meta.waited[seat] -= 365 * 86_400_000;
  file.prepare('update matches set hall = ?, revision = revision + 1 where id = ?').run(JSON.stringify(meta), id);
  file.close();
}
