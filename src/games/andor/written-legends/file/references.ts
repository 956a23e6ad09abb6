// An author's names: brought into one spelling, and checked wherever they are used.

import { quote, sure } from '../../../../engine/errors.ts';
import { FieldError, type FieldErrors, type Path } from '../../../../engine/files/field-errors.ts';
import { childOf, isGroup, type Schema, schemaOf } from '../../../../engine/files/schema.ts';
import { looseName, slugWithMarks } from '../../../../engine/text.ts';
import { isLetter } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { LONGEST_NAME, type Named } from './fields.ts';
import { CREATURE_KINDS, type LegendFile, legendFormat, TOKENS } from './format.ts';
import { asTitle, inWords } from './own-names.ts';

/** Names that the base game uses in its moves, so a legend cannot have them. */
const TAKEN = [...CREATURE_KINDS, ...TOKENS, 'creature', 'rubble', 'witch', 'spirit', 'waiting-card'];

function idOf(written: string, path: Path): string {
  const id = slugWithMarks(written);
  if (/^\p{L}/u.test(id) && id.length <= LONGEST_NAME && !(id in {})) return id;
  throw new FieldError(path, say('bad-name', { name: quote(written) }));
}

function cardIdOf(written: string, path: Path): string {
  const id = idOf(written, path);
  if (!/^[a-z]$/.test(id)) return id;
  if (isLetter(id.toUpperCase())) return id.toUpperCase();
  throw new FieldError(path, say('no-such-letter', { name: quote(written) }));
}

/** An id has no capitals and no punctuation. Where the author's key has them, it is kept as the name that players read. */
function asWritten(written: string, id: string): string | undefined {
  const words = written.replaceAll('_', ' ');
  return inWords(words) === inWords(id) ? undefined : words;
}

function withTitle<Entry extends { title?: string | undefined }>(entry: Entry, written: string, id: string): Entry {
  const title = isLetter(id) ? undefined : asWritten(written, id);
  return title && !entry.title && asTitle(title) !== asTitle(inWords(id)) ? { title: asTitle(title), ...entry } : entry;
}

function withName(entry: { name?: string | undefined }, written: string, id: string): object {
  const name = entry.name ? undefined : asWritten(written, id);
  return name ? { name, ...entry } : entry;
}

/** The names of one kind. It refuses duplicates. */
class Register {
  readonly ids: string[] = [];

  constructor(
    private readonly errors: FieldErrors,
    private readonly taken: string[] = [],
  ) {}

  /** A name with a fault is kept all the same, so that what refers to it has no fault too. */
  add(written: string, path: Path, spell = idOf): string {
    const id = this.errors.attempt(() => spell(written, path)) ?? written;
    const isAlike = (other: string): boolean => looseName(other) === looseName(id);
    if (this.taken.some(isAlike)) this.errors.add(new FieldError(path, say('name-taken', { name: quote(id) })));
    this.taken.push(id);
    this.ids.push(id);
    return id;
  }

  rename<Entry>(
    entries: Record<string, Entry>,
    path: Path,
    keepWords: (entry: Entry, written: string, id: string) => Entry,
    spell = idOf,
  ): Record<string, Entry> {
    const renamed = Object.entries(entries).map(([written, entry]) => {
      const id = this.add(written, [...path, written], spell);
      return [id, keepWords(entry, written, id)];
    });
    return Object.fromEntries(renamed);
  }
}

type Names = Record<Named, string[]>;

function spellNames(file: LegendFile, errors: FieldErrors): Names {
  const [cards, goals, pieces] = [new Register(errors), new Register(errors), [...TAKEN]];
  file.cards = cards.rename(file.cards, ['cards'], withTitle, cardIdOf);
  for (const [id, card] of Object.entries(file.cards))
    if (card.variants) card.variants = cards.rename(card.variants, ['cards', id, 'variants'], withTitle);
  for (const [place, goal] of file.goals.entries())
    if (goal.name) goal.name = goals.add(goal.name, ['goals', place, 'name']);
  const spellPieces = (kind: 'foes' | 'things' | 'figures'): string[] => {
    const register = new Register(errors, pieces);
    const keepWords = (entry: object, written: string, id: string): object => withName(entry, written, id);
    if (file[kind]) Object.assign(file, { [kind]: register.rename<object>(file[kind], [kind], keepWords) });
    return register.ids;
  };
  const [foes, things, figures] = [spellPieces('foes'), spellPieces('things'), spellPieces('figures')];
  return { cards: cards.ids, goals: goals.ids, foes, things, figures };
}

function meant(written: string, valid: string[], kinds: Named[], path: Path): string {
  const found = valid.find((id) => looseName(slugWithMarks(id)) === looseName(slugWithMarks(written)));
  if (found) return found;
  throw new FieldError(path, say('unknown-name', { name: quote(written), choices: valid, group: sure(kinds[0]) }));
}

/** The value with each reference spelled as the name that it refers to. No field with several forms holds a reference. */
function resolved(value: unknown, schema: Schema, names: Names, path: Path, errors: FieldErrors): unknown {
  if (schema.reference) {
    const kinds = schema.reference.to as Named[];
    const valid = [...kinds.flatMap((kind) => names[kind]), ...schema.reference.words];
    // If a whole group of names could not be read, references to it are not checked.
    if (kinds.some((kind) => names[kind].length === 0 && errors.has([kind]))) return value;
    return errors.attempt(() => meant(String(value), valid, kinds, path)) ?? value;
  }
  const resolvedAt = (part: unknown, key: string | number): unknown => {
    const child = childOf(schema, key);
    return child ? resolved(part, child, names, [...path, key], errors) : part;
  };
  if (Array.isArray(value)) return value.map(resolvedAt);
  return isGroup(value)
    ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, resolvedAt(part, key)]))
    : value;
}

export const withNamesChecked = (file: LegendFile, errors: FieldErrors): LegendFile =>
  resolved(file, schemaOf(legendFormat), spellNames(file, errors), [], errors) as LegendFile;
