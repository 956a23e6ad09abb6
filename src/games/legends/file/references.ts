// An author's names: brought into one spelling, and checked wherever they are used.
import type { z } from 'zod';
import { quote } from '../../../engine/errors.ts';
import { looseName, slugWithMarks } from '../../../engine/text.ts';
import { FieldError, isGroup, type Path } from '../../../engine/tidy.ts';
import { isLetter } from '../book.ts';
import { LONGEST_NAME, type Named, REFERENCES } from './fields.ts';
import { CREATURE_KINDS, type LegendFile, legendFormat, TOKENS } from './format.ts';
import type { Parts } from './forms.ts';

/** The base game has these, and moves spell them. */
const TAKEN = [...CREATURE_KINDS, ...TOKENS, 'creature', 'rubble', 'witch', 'spirit', 'waiting-card'];

function idOf(written: string, path: Path): string {
  const id = slugWithMarks(written);
  if (/^\p{L}/u.test(id) && id.length <= LONGEST_NAME && !(id in {})) return id;
  throw new FieldError(path, `${quote(written)} will not do as a name. Choose another, which begins with a letter.`);
}

function cardIdOf(written: string, path: Path): string {
  const id = idOf(written, path);
  if (!/^[a-z]$/.test(id)) return id;
  if (isLetter(id.toUpperCase())) return id.toUpperCase();
  throw new FieldError(path, `There is no letter ${quote(written)}. Choose from: A to N, or a longer name.`);
}

/** Keeps the names of one kind apart. */
class Register {
  readonly ids: string[] = [];

  constructor(private readonly taken: string[] = []) {}

  add(id: string, path: Path): string {
    const isAlike = (other: string): boolean => looseName(other) === looseName(id);
    if (this.taken.some(isAlike)) throw new FieldError(path, `The name ${quote(id)} is taken. Choose another.`);
    this.taken.push(id);
    this.ids.push(id);
    return id;
  }

  rename<Entry>(entries: Record<string, Entry>, path: Path, spell = idOf): Record<string, Entry> {
    const idFor = (written: string): string => this.add(spell(written, [...path, written]), [...path, written]);
    return Object.fromEntries(Object.entries(entries).map(([written, entry]) => [idFor(written), entry]));
  }
}

type Names = Record<Named, string[]>;

function spellNames(file: LegendFile): Names {
  const [cards, goals, pieces] = [new Register(), new Register(), [...TAKEN]];
  file.cards = cards.rename(file.cards, ['cards'], cardIdOf);
  for (const [id, card] of Object.entries(file.cards))
    if (card.variants) card.variants = cards.rename(card.variants, ['cards', id, 'variants']);
  for (const [place, goal] of file.goals.entries()) {
    const path = ['goals', place, 'name'];
    if (goal.name) goal.name = goals.add(idOf(goal.name, path), path);
  }
  const spellPieces = (kind: 'foes' | 'things' | 'figures'): string[] => {
    const register = new Register(pieces);
    if (file[kind]) Object.assign(file, { [kind]: register.rename<object>(file[kind], [kind]) });
    return register.ids;
  };
  const [foes, things, figures] = [spellPieces('foes'), spellPieces('things'), spellPieces('figures')];
  return { cards: cards.ids, goals: goals.ids, foes, things, figures };
}

function meant(written: string, valid: string[], kinds: Named[], path: Path): string {
  const found = valid.find((id) => looseName(id) === looseName(slugWithMarks(written)));
  if (found) return found;
  const choices = valid.length > 0 ? `Choose from: ${valid.join(', ')}.` : `Name it under ${kinds[0]} first.`;
  throw new FieldError(path, `${quote(written)} is not known. ${choices}`);
}

/** The value with each reference spelled as its name is. No field of several forms holds one. */
function resolved(value: unknown, format: z.ZodType, names: Names, path: Path): unknown {
  const reference = REFERENCES.get(format);
  if (reference)
    return meant(
      String(value),
      [...reference.to.flatMap((kind) => names[kind]), ...reference.words],
      reference.to,
      path,
    );
  const { innerType, element, valueType, shape } = format.def as Parts;
  if (innerType) return resolved(value, innerType, names, path);
  if (element && Array.isArray(value))
    return value.map((one, place) => resolved(one, element, names, [...path, place]));
  if (!isGroup(value)) return value;
  const fieldOf = (key: string): unknown => {
    const part = valueType ?? shape?.[key];
    return part ? resolved(value[key], part, names, [...path, key]) : value[key];
  };
  return Object.fromEntries(Object.keys(value).map((key) => [key, fieldOf(key)]));
}

/** Throws a FieldError. */
export const withNamesChecked = (file: LegendFile): LegendFile =>
  resolved(file, legendFormat, spellNames(file), []) as LegendFile;
