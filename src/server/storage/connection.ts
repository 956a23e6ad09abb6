// What the server needs of either database: queries, and signals between the servers that share it.
import type { EventEmitter } from 'node:events';
import type { CompiledQuery, Kysely } from 'kysely';
import type { Audience } from '../../engine/online.ts';
import type { Tables } from './schema.ts';

export type Signal =
  | { kind: 'changed'; match: string }
  /** Who follows a match through one source, and how long that information is valid. */
  | { kind: 'present'; match: string; source: string; audience: Audience; millis: number };

export interface Database {
  db: Kysely<Tables>;
  /** As `db.executeQuery`, by the shortest way. */
  read<Row>(query: CompiledQuery<Row>): Promise<Row[]>;
  /** Runs all of these or none: none, and false, if the first changes no row. It is the only way to a transaction. */
  write(queries: CompiledQuery[]): Promise<boolean>;
  /** `signal` for each that another process sends; `gap` when some may have been missed. */
  signals: EventEmitter<{ signal: [Signal]; gap: [] }>;
  /** Sends a signal to the other processes. It may be lost, so no listener may depend on it. */
  send(signal: Signal): void;
  /** How many queries wait for a connection. */
  backlog(): number;
  close(): Promise<void>;
}
