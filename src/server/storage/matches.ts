// Matches in the database. A change is stored only if nothing else has been since it was loaded.
import type { CompiledQuery, Kysely, Selectable } from 'kysely';
import { type Position, upgraded } from '../../engine/match/position.ts';
import type { SetUp, Step } from '../../engine/match/record.ts';
import { type Remark, USUAL_PATIENCE } from '../../engine/online.ts';
import { gameById } from '../../games/index.ts';
import { LIMITS } from '../limits.ts';
import type { Database } from './connection.ts';
import { addingPushes } from './pending-pushes.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './schema.ts';
import {
  type Change,
  countsAsLoss,
  holdersOf,
  isFree,
  type MatchMeta,
  type NewMatch,
  type StoredMatch,
} from './stored-match.ts';

export const MATCH_COLUMNS = ['id', 'game', 'options', 'revision', 'version', 'position', 'hall', 'updated'] as const;

type MatchRow = Pick<Selectable<Tables['matches']>, (typeof MATCH_COLUMNS)[number]>;

const json = JSON.stringify;
const positionIn = (game: string, text: string): Position => upgraded(gameById(game), JSON.parse(text));

/** For a match of database version 1, which has none. */
const withClocks = (meta: MatchMeta, since: number): MatchMeta => ({
  ...meta,
  chairs: meta.chairs.map((entry) => (entry.last ? { ...entry, played: true } : entry)),
  patience: USUAL_PATIENCE,
  waited: Object.fromEntries(meta.chairs.map(({ seat }) => [seat, since])),
  gathering: meta.chairs.some(isFree),
});

export function matchIn({ id, game, options, revision, version, position, hall, updated }: MatchRow): StoredMatch {
  const stored: MatchMeta = JSON.parse(hall);
  const meta = stored.waited ? stored : withClocks(stored, updated);
  return { id, game, options: JSON.parse(options), revision, version, position: positionIn(game, position), meta };
}

/** The columns that every change writes. */
function changingColumns({ match: { version, position, meta }, botToMove, botsAlone, hasRoom }: Change | NewMatch) {
  const now = Date.now();
  const isListed = meta.listed && hasRoom;
  return {
    version,
    position: json(position),
    hall: json(meta),
    bot_due: botToMove ? now / 1000 : null,
    updated: now,
    outcome: position.outcome && json(position.outcome),
    listed_until: isListed ? now + 1000 * Math.max(meta.patience, LIMITS.shortestListing) : null,
    bots_alone: Number(botsAlone),
  };
}

function insertHolders(db: Kysely<Tables>, { id, meta }: StoredMatch): CompiledQuery[] {
  const former = (meta.departures ?? []).filter(countsAsLoss).flatMap(({ holders }) => holders);
  const hashes = new Set([meta.chairs.flatMap(holdersOf), former, meta.host ?? []].flat());
  const rows = [...hashes].map((hash) => ({ hash, match_id: id }));
  return rows.length > 0 ? [db.insertInto('holders').values(rows).compile()] : [];
}

function insertMatch(db: Kysely<Tables>, newMatch: NewMatch): CompiledQuery[] {
  const { id, game, options, revision } = newMatch.match;
  const row = {
    id,
    game,
    options: json(options),
    set_up: json(newMatch.setUp),
    revision,
    ...changingColumns(newMatch),
  };
  return [db.insertInto('matches').values(row).compile(), ...insertHolders(db, newMatch.match)];
}

/** What a change stores beside the match's row and its steps. */
function sideQueries(db: Kysely<Tables>, { match, cut, remark, reseated }: Change): CompiledQuery[] {
  const { id } = match;
  const queries: CompiledQuery[] = [];
  if (cut) queries.push(db.deleteFrom('steps').where('match_id', '=', id).where('version', '>=', cut).compile());
  if (remark)
    queries.push(
      db
        .insertInto('remarks')
        .values({ match_id: id, ...remark })
        .compile(),
    );
  if (reseated)
    queries.push(db.deleteFrom('holders').where('match_id', '=', id).compile(), ...insertHolders(db, match));
  return queries;
}

type Update = { id: string; before: number; after: number; anchor: string | null } & ReturnType<typeof changingColumns>;

const queriesOfAMove = (db: Kysely<Tables>) => ({
  load: prepared(({ id }: { id: string }) => db.selectFrom('matches').select(MATCH_COLUMNS).where('id', '=', id)),
  update: prepared((row: Update) =>
    db
      .updateTable('matches')
      .set(({ fn, val }) => ({
        revision: row.after,
        version: row.version,
        position: row.position,
        anchor: fn.coalesce(val(row.anchor), 'anchor'),
        hall: row.hall,
        bot_due: row.bot_due,
        updated: row.updated,
        outcome: row.outcome,
        listed_until: row.listed_until,
        bots_alone: row.bots_alone,
      }))
      .where('id', '=', row.id)
      .where('revision', '=', row.before),
  ),
  addStep: prepared(({ match_id, version, step }: Tables['steps']) =>
    db.insertInto('steps').values({ match_id, version, step }),
  ),
});

export class Matches {
  private readonly queries: ReturnType<typeof queriesOfAMove>;
  private readonly addPushes: ReturnType<typeof addingPushes>;

  constructor(readonly database: Database) {
    this.addPushes = addingPushes(database.db);
    this.queries = queriesOfAMove(database.db);
  }

  private insertion(newMatch: NewMatch): CompiledQuery[] {
    const { match, recipients = [] } = newMatch;
    return [...insertMatch(this.database.db, newMatch), ...this.addPushes(match.id, match.revision, recipients)];
  }

  async create(newMatch: NewMatch): Promise<void> {
    await this.database.write(this.insertion(newMatch));
  }

  async load(id: string): Promise<StoredMatch | undefined> {
    const [row] = await this.database.read(this.queries.load({ id }));
    return row && matchIn(row);
  }

  /** False if another change came first. */
  async store(change: Change): Promise<boolean> {
    const { match, steps = [], anchor, recipients = [], nextMatch } = change;
    const { id, revision, version } = match;
    const { update, addStep } = this.queries;
    const firstStep = version - steps.length + 1;
    const stored = await this.database.write([
      update({
        id,
        before: revision,
        after: revision + 1,
        anchor: anchor ? json(anchor) : null,
        ...changingColumns(change),
      }),
      ...steps.map((step, index) => addStep({ match_id: id, version: firstStep + index, step: json(step) })),
      ...sideQueries(this.database.db, change),
      ...this.addPushes(id, revision + 1, recipients),
      ...(nextMatch ? this.insertion(nextMatch) : []),
    ]);
    if (stored) this.database.send({ kind: 'changed', match: id });
    return stored;
  }

  /** Spares a match that has changed since that revision, or since that time. False if nothing was deleted. */
  async delete(
    id: string,
    { revision, changedBefore }: { revision?: number; changedBefore?: number },
  ): Promise<boolean> {
    const { db, write, send } = this.database;
    let row = db.deleteFrom('matches').where('id', '=', id);
    if (revision !== undefined) row = row.where('revision', '=', revision);
    if (changedBefore !== undefined) row = row.where('updated', '<', changedBefore);
    const parts = (['steps', 'remarks', 'holders'] as const).map((table) =>
      db.deleteFrom(table).where('match_id', '=', id),
    );
    const deleted = await write([row, ...parts].map((query) => query.compile()));
    if (deleted) send({ kind: 'changed', match: id });
    return deleted;
  }

  /** The steps after one version, up to another. */
  async versionedSteps(id: string, after: number, upTo: number): Promise<[version: number, Step][]> {
    if (after >= upTo) return [];
    const rows = await this.database.db
      .selectFrom('steps')
      .select(['version', 'step'])
      .where('match_id', '=', id)
      .where('version', '>', after)
      .where('version', '<=', upTo)
      .orderBy('version')
      .execute();
    return rows.map(({ version, step }) => [version, JSON.parse(step)]);
  }

  async origins(id: string): Promise<{ setUp: SetUp; anchor: Position | null }> {
    const row = await this.database.db
      .selectFrom('matches')
      .select(['game', 'set_up', 'anchor'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { setUp: JSON.parse(row.set_up), anchor: row.anchor === null ? null : positionIn(row.game, row.anchor) };
  }

  remarks(id: string, after: number): Promise<Remark[]> {
    return this.database.db
      .selectFrom('remarks')
      .select(['number', 'name', 'text'])
      .where('match_id', '=', id)
      .where('number', '>', after)
      .orderBy('number')
      .execute();
  }

  /** The revision of each of these matches that still exists. */
  async revisions(ids: string[]): Promise<Map<string, number>> {
    const rows = await this.database.db
      .selectFrom('matches')
      .select(['id', 'revision'])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map(({ id, revision }) => [id, revision]));
  }
}
