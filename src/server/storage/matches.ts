// Matches in the database. A change is stored only if nothing else has been since it was loaded.
import type { BotName } from '../../bots/bot.ts';
import type { Seat } from '../../engine/game.ts';
import type { Remark, TakeBack } from '../../engine/online.ts';
import type { Wish } from '../../engine/plans.ts';
import { type Position, upgraded } from '../../engine/position.ts';
import type { Consequences, Step } from '../../engine/record.ts';
import { gameById } from '../../games/index.ts';
import type { Database } from './database.ts';

export interface SeatEntry {
  seat: Seat;
  name: string;
  bot?: BotName;
  /** The hash of its token. Without one, and without a bot, it is free. */
  hash?: string;
  /** The key of its last move, by which a repeat is known. */
  key?: string;
  /** The version that its last move made, while that can still be taken back. */
  last?: number;
}

/** All about a match that is not the game. It is stored as JSON in the column `hall`, so its keys are fixed. */
export interface MatchMeta {
  chairs: SeatEntry[];
  /** The version of the last step that rolled, drew or revealed. */
  anchored: number;
  /** The version that the last take-back made. */
  rewound: number;
  remarks: number;
  takeBack: TakeBack | null;
  rematch: string | null;
  /** Absent until somebody makes one. */
  wishes?: Wish[];
}

export interface StoredMatch {
  id: string;
  game: string;
  options: unknown;
  revision: number;
  version: number;
  position: Position;
  meta: MatchMeta;
}

export interface Change {
  match: StoredMatch;
  botToMove: boolean;
  /** Those that have led to its version. */
  steps?: Step[];
  /** The position to replay a take-back from, once later steps have left it behind. */
  anchor?: Position;
  /** Steps from this version on are taken back. */
  cut?: number;
  remark?: Remark;
  /** A match to create with it. */
  nextMatch?: NewMatch;
}

export interface NewMatch {
  match: StoredMatch;
  setUp: Consequences;
  botToMove: boolean;
}

const json = JSON.stringify;
const positionIn = (game: string, text: string): Position => upgraded(gameById(game), JSON.parse(text));
const due = (botToMove: boolean): number | null => (botToMove ? Date.now() / 1000 : null);

const rowOf = ({ match: { id, game, options, revision, version, position, meta }, setUp, botToMove }: NewMatch) => ({
  id,
  game,
  options: json(options),
  set_up: json(setUp),
  revision,
  version,
  position: json(position),
  anchor: null,
  hall: json(meta),
  bot_due: due(botToMove),
});

export class Matches {
  constructor(readonly database: Database) {}

  async create(newMatch: NewMatch): Promise<void> {
    await this.database.db.insertInto('matches').values(rowOf(newMatch)).execute();
  }

  async load(id: string): Promise<StoredMatch | undefined> {
    const row = await this.database.db
      .selectFrom('matches')
      .select(['game', 'options', 'revision', 'version', 'position', 'hall as meta'])
      .where('id', '=', id)
      .executeTakeFirst();
    return (
      row && {
        ...row,
        id,
        options: JSON.parse(row.options),
        position: positionIn(row.game, row.position),
        meta: JSON.parse(row.meta),
      }
    );
  }

  /** False if another change came first. */
  async store({ match, botToMove, steps, anchor, cut, remark, nextMatch }: Change): Promise<boolean> {
    const { id, revision, version } = match;
    const stored = await this.database.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('matches')
        .set({
          revision: revision + 1,
          version,
          position: json(match.position),
          hall: json(match.meta),
          bot_due: due(botToMove),
          ...(anchor && { anchor: json(anchor) }),
        })
        .where('id', '=', id)
        .where('revision', '=', revision)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return false;
      if (steps)
        await db
          .insertInto('steps')
          .values(
            steps.map((step, index) => ({
              match_id: id,
              version: version - steps.length + 1 + index,
              step: json(step),
            })),
          )
          .execute();
      if (cut) await db.deleteFrom('steps').where('match_id', '=', id).where('version', '>=', cut).execute();
      if (remark)
        await db
          .insertInto('remarks')
          .values({ match_id: id, ...remark })
          .execute();
      if (nextMatch) await db.insertInto('matches').values(rowOf(nextMatch)).execute();
      return true;
    });
    if (stored) this.database.send({ kind: 'changed', match: id });
    return stored;
  }

  /** The steps after one version, up to another. */
  async steps(id: string, after: number, upTo: number): Promise<Step[]> {
    return (await this.versionedSteps(id, after, upTo)).map(([, step]) => step);
  }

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

  async origins(id: string): Promise<{ setUp: Consequences; anchor: Position | null }> {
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

  /** The matches in which a bot has been due for so many seconds. */
  async waitingForBots(seconds: number, most: number): Promise<string[]> {
    const rows = await this.database.db
      .selectFrom('matches')
      .select('id')
      .where('bot_due', '<=', Date.now() / 1000 - seconds)
      .orderBy('bot_due')
      .limit(most)
      .execute();
    return rows.map(({ id }) => id);
  }
}
