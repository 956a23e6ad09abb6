// The typed way to a catalogue's messages. `scripts/catalogues.js` writes a module for each catalogue, which calls this.
import { getOrMake } from '../cache.ts';
import type { Arguments, Message } from './message.ts';
import { addCatalogue, words } from './words.ts';

/** Where the id may be one of several, the arguments must serve them all. */
type ArgumentsOfAll<Ids, Id extends keyof Ids> = { [One in Id]: (args: Ids[One]) => void }[Id] extends (
  args: infer All,
) => void
  ? All
  : never;

type Speaker<Ids, Result> = <Id extends keyof Ids & string>(
  id: Id,
  ...args: unknown extends ArgumentsOfAll<Ids, Id> ? [] : [args: ArgumentsOfAll<Ids, Id>]
) => Result;

export interface Catalogue<Ids> {
  /** Makes a message. */
  say: Speaker<Ids, Message>;
  /** Makes a message and words it at once. It is for the page and the terminal, at the moment when they show it. */
  t: Speaker<Ids, string>;
}

/** The names of the catalogues that the code loaded so far uses. */
export const cataloguesInUse = new Set<string>();

/** The page's build leaves `english` out, and the page fetches its catalogues in the reader's language. */
export function catalogue<Ids>(name: string, english: string | undefined): Catalogue<Ids> {
  cataloguesInUse.add(name);
  if (english !== undefined) addCatalogue(name, english);
  // A string that is made once is looked up much faster than one that is joined anew.
  const wholeIds = new Map<string, string>();
  const wholeIdOf = (id: string): string => `${name}.${id}`;
  const say = (id: string, args?: Arguments): Message => {
    const whole = getOrMake(wholeIds, id, wholeIdOf);
    return args ? { id: whole, args } : { id: whole };
  };
  return { say, t: (id: string, args?: Arguments) => words(say(id, args)) } as Catalogue<Ids>;
}
