// Deeds: the conditions that goals ask for and that trigger cards, such as deliver or defeat.
import { sure } from '../../../../engine/errors.ts';
import type { Letter } from '../../base/pieces.ts';
import type { Amount } from '../file/fields.ts';
import type { GoalEntry, Trigger } from '../file/format.ts';

export type Deed =
  | { kind: 'deliver'; item: string; to: number; count: Amount }
  /** Without a count: one creature, or all that there are of a foe. */
  | { kind: 'defeat'; foe: string; count: Amount | undefined; along: string | undefined }
  | { kind: 'visit'; spaces: number[]; count: Amount; along: string | undefined }
  | { kind: 'pay'; gold: Amount; at: number }
  | { kind: 'lead'; figure: string; to: number }
  | { kind: 'hold'; until: Letter };

export type DeedOf<Kind extends Deed['kind']> = Extract<Deed, { kind: Kind }>;

export function deedOf(entry: GoalEntry & Trigger): Deed | undefined {
  const { deliver, defeat, visit, enter, pay, lead, hold, to, at, count, with: along } = entry;
  if (deliver) return { kind: 'deliver', item: deliver, to: sure(to), count: count ?? 1 };
  if (defeat) return { kind: 'defeat', foe: defeat, count, along };
  if (visit) return { kind: 'visit', spaces: visit, count: count ?? visit.length, along };
  if (enter) return { kind: 'visit', spaces: enter, count: count ?? 1, along };
  if (pay) return { kind: 'pay', gold: pay, at: sure(at) };
  if (lead) return { kind: 'lead', figure: lead, to: sure(to) };
  return hold && { kind: 'hold', until: hold };
}

export const isSameDeed = (one: Deed, other: Deed): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The pieces that a deed cannot do without: first the one that it is about, if any. */
export function piecesFor(deed: Deed): string[] {
  const along = 'along' in deed && deed.along ? [deed.along] : [];
  if (deed.kind === 'deliver') return [deed.item];
  if (deed.kind === 'lead') return [deed.figure];
  return deed.kind === 'defeat' ? [deed.foe, ...along] : along;
}
