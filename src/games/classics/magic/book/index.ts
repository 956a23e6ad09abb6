// The spell book. A new spell is an entry in one of its chapters. If it has a new kind of lasting effect, it also needs
// an `EffectKind` in `figure.ts`, and a rule that reads that effect.
import { sure } from '../../../../engine/errors.ts';
import type { SpellId } from '../../figure.ts';
import type { Chapter, Spell } from '../spell.ts';
import { beings } from './beings.ts';
import { boons } from './boons.ts';
import { curses } from './curses.ts';
import { ground } from './ground.ts';
import { harm } from './harm.ts';
import { mastery } from './mastery.ts';
import { undoing } from './undoing.ts';

export const CHAPTERS: Record<string, Chapter> = {
  Harm: harm,
  Beings: beings,
  Curses: curses,
  Mastery: mastery,
  Boons: boons,
  Ground: ground,
  Undoing: undoing,
};

const BOOK = new Map(Object.values(CHAPTERS).flatMap((chapter) => Object.entries(chapter)));

export const spellOf = (id: SpellId): Spell => sure(BOOK.get(id));

/** By IQ, and then by name. */
export const SPELLS: SpellId[] = [...BOOK.keys()].sort().sort((a, b) => spellOf(a).iq - spellOf(b).iq);

/** As in "3-Hex Fire". */
export const titleOf = (id: SpellId): string =>
  id.replace(/(?<=[a-z])-/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
