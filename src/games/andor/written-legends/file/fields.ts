// The small parts that the format of a legend is made of.

import { z } from 'zod';
import { HINTS, WRONG_VALUE, whole, withSize } from '../../../../engine/files/schema.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { SPACES } from '../../base/board/graph.ts';
import { byHero, LETTERS } from '../../base/pieces.ts';
import { say } from '../messages/index.ts';

export const LONGEST_NAME = 40;
const MOST_SPACES = 36;

/** The kinds of things that a file can name. A card's variants count as cards. */
export type Named = 'cards' | 'foes' | 'things' | 'figures' | 'goals';

export const name = (): z.ZodString => z.string().min(1).max(LONGEST_NAME);

/** A field that names something: what the file has named, or one of these words of the base game. */
export const nameOf = (to: Named[], words: readonly string[] = []): z.ZodString =>
  name().register(HINTS, { reference: { to, words } });

export const text = (longest: number): z.ZodString => z.string().max(longest);

/** What is read out. It keeps its paragraphs. */
export const story = (hints = {}): z.ZodString => text(2000).register(HINTS, { isStory: true, ...hints });

export const letter = z.enum(LETTERS);

export function optional<Format extends z.ZodType>(format: Format, help: Phrase): z.ZodOptional<Format> {
  const field = format.optional();
  HINTS.add(field as z.ZodOptional, { help });
  return field;
}

export const named = <Entry extends z.ZodType>(entry: Entry, least: number, most: number) =>
  withSize(z.record(name(), entry), least, most);

function forEachParty(number: z.ZodInt) {
  const from = (heroes: number) => optional(number, say('help-for-party', { heroes }));
  return { 2: from(2), 3: from(3), 4: from(4), 5: from(5), 6: from(6) };
}

/** A number, or one for each size of party. */
export const amount = (min: number, max: number) =>
  z.union([whole(min, max), withSize(z.strictObject(forEachParty(whole(min, max))), 1)]);

export type Amount = z.infer<ReturnType<typeof amount>>;

const spaceNumber = (...words: string[]): z.ZodInt =>
  whole(0, 84)
    .refine((number) => SPACES.includes(number))
    .meta({ not: { minimum: 73, maximum: 80 } })
    .register(HINTS, {
      isSpace: true,
      misfit: say(words.length > 0 ? 'no-space-or-word' : 'no-space', { ...WRONG_VALUE, words }),
    });

export const space = spaceNumber();
export const spaces = z.array(space).min(1).max(MOST_SPACES);
const spaceOfEach = byHero(() => space.optional());

export const startingSpace = z.union([z.enum(['rank']), spaceNumber('rank'), withSize(z.strictObject(spaceOfEach), 1)]);

const SPOTS = [
  z.enum(['here', 'rolled']),
  spaceNumber('here', 'rolled'),
  withSize(z.strictObject({ ...forEachParty(space), roll: optional(spaces, say('help-drawn-space')) }), 1),
] as const;

const spot = z.union(SPOTS);

/** Where a card puts one piece, or one each. */
export const spots = z.union([...SPOTS, z.array(spot).min(1).max(MOST_SPACES)]);

export type Spot = z.infer<typeof spot>;
