// Events and outcomes as they are stored and sent. Each has its text beside its message, so it can still be read after
// the message has left the catalogue, and by programs that have no catalogue.
import type { EventFlags, GameEvent, Outcome, Seat } from '../game.ts';
import type { Message, Phrase } from '../language/message.ts';
import { tryWords, words } from '../language/words.ts';
import { mapSum, type Sum } from '../sum.ts';

/** An event with its words. Those from releases before the catalogues, and from users' own games, have only `text`. */
export interface LogEntry extends EventFlags {
  kind: string;
  text: string;
  translatable?: Message;
  sums?: Sum<string>[];
  translatableSums?: Sum[];
  [fact: string]: unknown;
}

export interface WordedOutcome {
  /** Empty on a draw or a shared loss. */
  winners: Seat[];
  reason: string;
  translatable?: Message;
}

/** The fields that carry a phrase out of the process: its text, and its message if it is one. */
export const worded = (phrase: Phrase): { text: string; translatable?: Message } =>
  typeof phrase === 'object' ? { text: words(phrase), translatable: phrase } : { text: phrase };

export function entryOf(event: GameEvent, phrase: Phrase): LogEntry {
  const entry: LogEntry = Object.assign(event as Omit<GameEvent, 'sums'>, worded(phrase));
  const { sums } = event;
  if (sums && entry.translatable) {
    entry.translatableSums = sums;
    entry.sums = sums.map((sum) => mapSum(sum, words));
  }
  return entry;
}

export function wordedOutcome({ winners, reason }: Outcome): WordedOutcome {
  const { text, ...message } = worded(reason);
  return { winners, reason: text, ...message };
}

/** A stored or received message if today's catalogues can say it, and otherwise the text that came with it. */
export const phraseOr = (message: Phrase | undefined, text: string): Phrase =>
  message && tryWords(message) !== undefined ? message : text;

export const textOf = ({ translatable, text }: Pick<LogEntry, 'translatable' | 'text'>): string =>
  tryWords(translatable) ?? text;

/** A stored outcome, with its reason as a phrase again. */
export const outcomeOf = (stored: WordedOutcome | null): Outcome | undefined =>
  stored ? { winners: stored.winners, reason: phraseOr(stored.translatable, stored.reason) } : undefined;

export const reasonOf = ({ translatable, reason }: WordedOutcome): string => tryWords(translatable) ?? reason;

const isReadable = ({ label, terms }: Sum): boolean =>
  [label, ...terms.map(([, why]) => why)].every((phrase) => tryWords(phrase) !== undefined);

export const sumsOf = ({ translatableSums, sums = [] }: LogEntry): Sum[] =>
  translatableSums?.every(isReadable) ? translatableSums : sums;

/** An entry as its game's typed event. Earlier releases stored other facts, so their entries give none. */
export const eventOf = <Event extends GameEvent>(entry: LogEntry | undefined): Event | undefined =>
  entry?.translatable ? (entry as unknown as Event) : undefined;
