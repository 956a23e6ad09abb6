// Events and outcomes as they are stored and sent. Each keeps its text, so it can still be read after its message or its
// facts have changed, and by programs that have no catalogue.

import type { EventFlags, Game, GameEvent, Outcome, Seat, TextEvent } from '../game.ts';
import type { Message, Phrase } from '../language/message.ts';
import { tryWords, words } from '../language/words.ts';
import { passage } from '../phrases.ts';
import { mapSum, type Sum } from '../sum.ts';

/** An event with its words. Those from releases before the catalogues, and from users' own games, have only `text`. */
export interface LogEntry extends EventFlags {
  kind: string;
  text: string;
  /** The `eventsVersion` of the game that told it. Nearly every entry has this field, so its name is short. */
  v?: number;
  /** It is stored only if no game's event is behind the entry. Otherwise `withMessage` adds it for the reader. */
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
  phrase && typeof phrase === 'object' ? { text: words(phrase), translatable: phrase } : { text: phrase };

/** Turns an event into its entry, in place. */
export function entryOf(game: Game, state: unknown, event: GameEvent): LogEntry {
  const entry = event as TextEvent as LogEntry;
  if (!game.describeEvent) return entry;
  entry.text = words(game.describeEvent(event, state));
  entry.v = game.eventsVersion ?? 1;
  if (event.sums) {
    entry.translatableSums = event.sums;
    entry.sums = event.sums.map((sum) => mapSum(sum, words));
  }
  return entry;
}

/** Releases before the catalogues stored a card that was read out as one text, with its title and its rule beside it. */
function withPassage(entry: LogEntry, title: string): LogEntry {
  const rule = typeof entry.rule === 'string' ? entry.rule : '';
  const story = entry.text.slice(`${title}.`.length, entry.text.length - rule.length).trim();
  return { ...entry, translatable: passage(title, story, rule) };
}

/** The entry with today's message for its facts, if they are still understood. Any state of its match will do. */
export function withMessage(game: Game, state: unknown, entry: LogEntry): LogEntry {
  const { v, title, text } = entry;
  if (v === undefined && typeof title === 'string' && text.startsWith(`${title}.`)) return withPassage(entry, title);
  if (v !== (game.eventsVersion ?? 1)) return entry;
  try {
    return { ...entry, translatable: game.describeEvent?.(entry, state) };
  } catch {
    return entry;
  }
}

export function wordedOutcome(outcome: Outcome): WordedOutcome {
  const { text, ...message } = worded(outcome.reason);
  return { ...outcome, reason: text, ...message };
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

/** The entry with its texts in today's words and in this process's language, whichever they were stored in. */
export function reworded(game: Game, state: unknown, entry: LogEntry): LogEntry {
  if (entry.v === undefined && !entry.translatable) return entry;
  const sums = entry.sums && sumsOf(entry).map((sum) => mapSum(sum, words));
  return { ...entry, text: textOf(withMessage(game, state, entry)), ...(sums && { sums }) };
}

/** An entry of a table's log as its game's typed event. One that `withMessage` has not understood gives none. */
export const eventOf = <Event extends GameEvent>(entry: LogEntry | undefined): Event | undefined =>
  entry?.v && entry.translatable ? (entry as unknown as Event) : undefined;
