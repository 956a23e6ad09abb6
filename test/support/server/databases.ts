import { join } from 'node:path';
import { scratchFolder } from '../command.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

/** Both kinds of database. `fresh` gives a new, empty one's location. */
export async function databases() {
  const [folder, postgres] = [scratchFolder(), await startPostgres()];
  let files = 0;
  return [
    { kind: 'SQLite', fresh: () => join(folder, `${++files}.sqlite`), isMissing: false },
    { kind: 'PostgreSQL', fresh: (...flags) => postgres.fresh(...flags), isMissing: !hasPostgres },
  ];
}
