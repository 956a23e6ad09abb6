// What is to be said, before it has words. A message is plain JSON, so it can be stored and sent as it is.

export interface Message {
  /** The catalogue and the entry, as in `grendel.wound`. */
  id: string;
  args?: Arguments;
  /** Set on the name of a numbered seat, such as "Player 2". The name of the seat's player can take its place. */
  seat?: string;
}

/** A message, or a text that is shown as it is: a user's own words, or those that a release has stored. */
export type Phrase = string | Message;

export type Argument = Phrase | number | boolean | readonly Argument[];
export type Arguments = Readonly<Record<string, Argument>>;

export const isList = (argument: Argument): argument is readonly Argument[] => Array.isArray(argument);

/** Puts players' names in the place of their numbered seats. */
export function withPlayerNames(phrase: Phrase, names: Readonly<Record<string, string>>): Phrase {
  if (typeof phrase !== 'object' || phrase === null) return phrase;
  const { id, args, seat } = phrase;
  if (seat !== undefined) return (Object.hasOwn(names, seat) && names[seat]) || phrase;
  if (!args) return phrase;
  const named = (argument: Argument): Argument =>
    isList(argument) ? argument.map(named) : withPlayerNames(argument as Phrase, names);
  return { id, args: Object.fromEntries(Object.entries(args).map(([name, value]) => [name, named(value)])) };
}
