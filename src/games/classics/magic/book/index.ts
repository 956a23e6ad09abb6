// The spell book. A new spell is an entry in one of its chapters. If it has a new kind of lasting effect, it also needs
// an `EffectKind` in `figure.ts`, and a rule that reads that effect.
import { sure } from '../../../../engine/errors.ts';
import type { SpellId } from '../../figure.ts';
import type { Spell } from '../spell.ts';
import { beings } from './beings.ts';
import { boons } from './boons.ts';
import { curses } from './curses.ts';
import { ground } from './ground.ts';
import { harm } from './harm.ts';
import { mastery } from './mastery.ts';
import { undoing } from './undoing.ts';

export const CHAPTERS = { harm, beings, curses, mastery, boons, ground, undoing };
export type ChapterId = keyof typeof CHAPTERS;

const BOOK = new Map(Object.values(CHAPTERS).flatMap((chapter) => Object.entries(chapter)));

export const spellOf = (id: SpellId): Spell => sure(BOOK.get(id));

/** By IQ, and then by id. */
export const SPELLS: SpellId[] = [...BOOK.keys()].sort().sort((a, b) => spellOf(a).iq - spellOf(b).iq);
