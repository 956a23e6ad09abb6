// Phrases that are put together from others, in the same way in every game.
import type { Argument, Message, Phrase } from './language/message.ts';
import { say } from './messages/index.ts';

type Optional = Phrase | false | undefined;

function joined(id: 'sentences' | 'lines' | 'labels', given: Optional[]): Phrase {
  const parts = given.filter((part): part is Phrase => Boolean(part));
  return parts.length > 1 ? say(id, { parts }) : (parts[0] ?? '');
}

/** Whole sentences, one after another. Those that are empty, false or undefined are left out. */
export const sentences = (...parts: Optional[]): Phrase => joined('sentences', parts);

/** The same, each on a line of its own. */
export const lines = (...parts: Optional[]): Phrase => joined('lines', parts);

/** The same for short labels, with a dot between them: "2 players · 15 min". */
export const labels = (...parts: Optional[]): Phrase => joined('labels', parts);

/** A list that stands alone, as in "a, b and c". Within a sentence, pass the array as an argument instead. */
export const listOf = (items: readonly Argument[], joiner: 'and' | 'or' | 'commas' | 'plus' = 'and'): Message =>
  say(`list-${joiner}`, { items });

/** A name that stands alone as a heading or a label, and so begins with a capital letter. */
export const asLabel = (name: Phrase): Message => say('label', { name });

export const asPercent = (share: number): Message => say('percent', { share });

/** A card that is read out in the log. The page sets its three parts apart. */
export const passage = (title: Phrase, story: Phrase, rule: Phrase = ''): Message =>
  say('passage', { title, parts: [story, rule] });

/** The parts of a `passage`. Any other phrase has none. */
export function partsOfPassage(phrase: Phrase): { title: Phrase; story: Phrase; rule: Phrase } | undefined {
  if (typeof phrase === 'string' || phrase.id !== passage('', '').id) return undefined;
  const { title, parts } = phrase.args as { title: Phrase; parts: Phrase[] };
  return { title, story: parts[0] ?? '', rule: parts[1] ?? '' };
}
