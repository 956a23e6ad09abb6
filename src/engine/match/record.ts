// A record holds the moves and their results. If it does not replay, its checksum shows why: either somebody edited it,
// or a rule has been corrected since it was saved.

import { z } from 'zod';
import type { Chance } from '../chance.ts';
import { quote, Refusal } from '../errors.ts';
import { checkSize, RECORD_LIMIT } from '../files/size-limits.ts';
import type { Move, Seat } from '../game.ts';
import type { Phrase } from '../language/message.ts';
import { say } from '../messages/index.ts';
import { decodeText } from '../text.ts';
import type { LogEntry, WordedOutcome } from './log.ts';

const RECORD_VERSION = 1;
const MAX_DEPTH = 40;

/** What a seat can do in any game, beside the game's own moves. */
export const GESTURES = ['resign', 'offer-draw', 'decline-draw'] as const;
/** Gestures that the server makes for a seat: when its time has run out, and when the match reaches the limit of moves. */
const RULINGS = ['time-out', 'move-limit'] as const;
export type Gesture = (typeof GESTURES | typeof RULINGS)[number];

export type Action = { seat: Seat; move: Move } | { seat: Seat; gesture: Gesture };

export interface RecordedEvent extends LogEntry {
  /** Who may know; everyone when absent. */
  audience?: Seat[];
}

export interface Consequences {
  chance?: Chance[];
  events?: RecordedEvent[];
}

export interface SetUp extends Consequences {
  /** The version of the game's rules under which the match began. Versions 1 and 2 did not state it. */
  rulesVersion?: number;
  /** In an online match, who had each seat at first. Events of the kind `seat-change` say who came later. */
  names?: Record<Seat, string>;
}

export type Step = Action & Consequences;

/** A match, as far as it has come. */
export interface History {
  game: string;
  options: unknown;
  setUp: SetUp;
  steps: Step[];
  state: unknown;
  outcome: WordedOutcome | null;
}

export interface MatchRecord extends History {
  format: 'meadhall-record';
  version: number;
  checksum: string;
}

/** Stops at the first faulty item. `z.array` collects every fault, which takes too much memory for a large file. */
const listOf = (item: z.ZodType): z.ZodType =>
  z.array(z.unknown()).superRefine((items, context) => {
    for (const [place, value] of items.entries()) {
      const [issue] = item.safeParse(value).error?.issues ?? [];
      if (issue) return context.addIssue({ code: 'custom', path: [place, ...issue.path] });
    }
  });

/** A message's arguments are checked when it is worded. If they do not fit, the text beside it is shown. */
const message = z.looseObject({ id: z.string() });
const phrase = z.union([z.string(), message]);
const sumOfWords = (words: z.ZodType): z.ZodType =>
  z.object({ label: words, terms: listOf(z.tuple([z.number(), words])), total: z.number() });
const names = z.record(z.string(), z.string());
const event = z.looseObject({
  kind: z.string(),
  text: z.string(),

  translatable: message.optional(),
  sums: listOf(sumOfWords(z.string())).optional(),
  translatableSums: listOf(sumOfWords(phrase)).optional(),
  audience: listOf(z.string()).optional(),
});
const consequences = z.object({
  chance: listOf(z.union([z.number(), z.string()])).optional(),
  events: listOf(event).optional(),
});
const shape = z.object({
  game: z.string(),
  options: z.looseObject({}),
  setUp: consequences.extend({ rulesVersion: z.int().min(1).optional(), names: names.optional() }),
  steps: listOf(
    z.union([
      consequences.extend({ seat: z.string(), move: z.string() }),
      consequences.extend({ seat: z.string(), gesture: z.enum([...GESTURES, ...RULINGS]) }),
    ]),
  ),
  state: z.looseObject({}),
  outcome: z.object({ winners: listOf(z.string()), reason: z.string(), translatable: message.optional() }).nullable(),
  checksum: z.string(),
});

const refuse = (why: Phrase): Refusal => new Refusal('bad-record', why);

/** A hash of JSON that ignores layout and the order of keys. It catches accidents, not forgers. */
export function fingerprint(value: unknown): string {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  const feed = (text: string): void => {
    for (let i = 0; i <= text.length; i++) {
      const code = i < text.length ? text.charCodeAt(i) : -1;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
    }
  };
  const walk = (part: unknown, depth: number): void => {
    if (depth > MAX_DEPTH) throw refuse(say('record-too-deep'));
    if (Array.isArray(part)) {
      feed(`[${part.length}`);
      for (const item of part) walk(item ?? null, depth + 1);
    } else if (typeof part === 'object' && part !== null) {
      feed('{');
      for (const key of Object.keys(part).sort()) {
        const field = (part as Record<string, unknown>)[key];
        if (field === undefined) continue;
        feed(key);
        walk(field, depth + 1);
      }
      feed('}');
    } else feed(typeof part === 'string' ? `"${part}` : String(part));
  };
  walk(value, 0);
  return [low, high].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

export function toRecord({ game, options, setUp, steps, state, outcome }: History): MatchRecord {
  const history = { game, options, setUp, steps, state, outcome };
  return { format: 'meadhall-record', version: RECORD_VERSION, ...history, checksum: fingerprint(history) };
}

export function checkRecord(document: unknown): MatchRecord {
  const record = document as MatchRecord | undefined;
  if (String(record?.format) === 'meadhall-backup') throw refuse(say('record-is-backup'));
  if (record?.format !== 'meadhall-record') throw refuse(say('not-a-record'));
  if (record.version !== RECORD_VERSION) {
    throw refuse(say('record-too-new', { version: quote(record.version), known: RECORD_VERSION }));
  }
  const [issue] = shape.safeParse(record).error?.issues ?? [];
  if (issue) throw refuse(say('record-field-wrong', { field: issue.path.join('.') }));
  if (toRecord(record).checksum !== record.checksum) throw refuse(say('record-edited'));
  return record;
}

/** Parses a record's text. `checkRecord` judges what it holds. */
export function parseRecord(source: string | Uint8Array): unknown {
  checkSize(RECORD_LIMIT, source.length);
  const text = (typeof source === 'string' ? source : decodeText(source)).trim();
  try {
    return JSON.parse(text);
  } catch {
    if (text === '') throw refuse(say('empty-file'));
    throw refuse(say(text.startsWith('{') ? 'record-cut-off' : 'record-not-json'));
  }
}
