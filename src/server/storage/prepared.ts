// Building a query takes longer than SQLite takes to run it, so those of every move are built once.
import type { Compilable, CompiledQuery } from 'kysely';

/** `build` is given stand-ins for the values. It may pass them on as parameters, and do nothing else with them. */
export function prepared<Values extends object, Row>(
  build: (values: Values) => Compilable<Row>,
): (values: Values) => CompiledQuery<Row> {
  const standIns = new Proxy({} as Values, { get: (_, name) => name });
  const { sql, query, queryId, parameters: names } = build(standIns).compile();
  return (values) => ({ sql, query, queryId, parameters: names.map((name) => values[name as keyof Values]) });
}
