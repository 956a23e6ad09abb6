// The type of an entry in the spell book.

import type { Phrase } from '../../../engine/language/message.ts';
import type { Hex } from '../board/hex.ts';
import type { Damage } from '../combat/arms.ts';
import type { Fight } from '../context.ts';
import type { Effect, Figure, Nature, Origin, SpellKind } from '../figure.ts';
import type { State } from '../state.ts';
import type { Named } from '../words/names.ts';

/** A spell being cast: the caster, and the target, hexes, form and ST that are chosen so far. */
export interface Casting {
  state: State;
  caster: Figure;
  /** The target figure. Undefined if the spell is cast on hexes or has no target. */
  target: Figure | undefined;
  hexes: Hex[];
  form: string;
  /** The ST that the caster chose to spend, for a cost of `{ upTo }`. Otherwise 1. */
  st: number;
}

/** A casting whose roll succeeded. */
export interface SuccessfulCasting extends Casting {
  /** The multiplier for damage and duration: 3 after a roll of 3, 2 after a roll of 4, and otherwise 1. */
  times: number;
  origin: Origin;
}

export interface FigureTarget {
  /** The side that the spell is meant for. The move `cast:SPELL:?` offers targets on the other side. */
  side: 'friend' | 'foe' | 'any';
  suits?(figure: Figure, casting: Casting): boolean;
}

export interface HexTarget {
  /** The most hexes that the caster may choose, each next to an earlier one. The default is 1. */
  count?: number;
  /** The hexes around the chosen one are struck too. */
  isMegahex?: true;
  suits?(hex: Hex, casting: Casting): boolean;
}

/** A bot's valuation of a spell's results. A value is the gain for the caster's side, and 1 wins the fight. */
export interface Judge {
  /** The value of the figure's being out of the fight. It is negative for a friend. */
  fall(figure: Figure): number;
  /** The value of dealing this damage to the figure. `least` is the minimum of hits, before armour. */
  damage(figure: Figure, damage: Damage, least?: number): number;
  /** The value of changing these fields of the figure for `turns` turns. */
  change(figure: Figure, changes: Partial<Figure>, turns: number): number;
  /** The value of putting a lasting effect on the figure for `turns` turns. */
  effect(figure: Figure, kind: Effect['kind'], amount: number, turns: number): number;
  /** The value of the figure's being unable to act, and easy to hit, for `turns` turns. */
  helpless(figure: Figure, turns: number): number;
  /** The value of keeping the figure from its foes for `turns` more turns. A negative `turns` speeds it up. */
  delay(figure: Figure, turns: number): number;
  /** The value of having the figure as an ally for `turns` turns. It may be a being not yet summoned. */
  ally(figure: Figure, turns: number): number;
  /** The value of protecting the figure from the foes' missiles for one turn. */
  missilesAt(figure: Figure): number;
  /** The value of blocking this hex, so that foes must go round it to reach the caster. */
  barrier(hex: Hex): number;
  /** The value of moving the caster to this hex. */
  refuge(hex: Hex): number;
  /** The probability, as far as the caster's side knows, that the being is an illusion or an image. */
  chanceOf(being: Figure, nature: 'illusion' | 'image'): number;
}

export interface Spell {
  iq: number;
  kind: SpellKind;
  /** The cost in ST. With `{ upTo }`, the caster chooses it. */
  cost: number | { upTo: number } | { words: Phrase; of(casting: Casting): number };
  /** The ST that it costs to keep the spell up in each later turn. */
  upkeep?: number;
  /** What it is cast on. If both are given, the caster picks one. If neither is, it works on or around him. */
  target: { figure?: FigureTarget; hex?: HexTarget };
  /** A further condition for casting it now, such as an empty hand for Staff. */
  isOpen?(casting: Casting): boolean;
  /** The variants that the caster chooses from for this target, such as its weapon or its shield. */
  forms?(casting: Casting): string[];
  /** The default ST and form. The move `cast:SPELL:FIGURE` uses them, and asks no further question. */
  usual?: { st: number; form?: string };
  /** The beings that it can make. The other sides learn neither the spell nor its cost. */
  makes?: string[];
  nature?: Nature;
  /** The victim resists it with a successful roll against IQ. An image or an illusion vanishes instead. */
  isResisted?: true;
  /** It ends an image and an illusion alike, and does not tell which of the two it was. */
  unmasks?: true;
  /** Its subject can move unseen, so a fight in which it is known has secrets. */
  hides?: true;
  /** The weapon that it creates. A figure that knows the spell starts the fight with that weapon. */
  weapon?: string;
  /** Its range as the spell book shows it. By default, that text follows from `kind`. */
  reach?: Phrase;
  /** The caster may spend his last ST on it, and so die. */
  isDeadly?: true;
  /** What it does, for the spell book. */
  says: Phrase;
  effect(fight: Fight, casting: SuccessfulCasting): void;
  /** Its value to a bot, assuming that the roll succeeds and ignoring the cost. */
  worth(judge: Judge, casting: Casting): number;
}

/** A spell's id must have a name in the catalogue, as `trip` has `spell-trip`. */
export type Chapter = Partial<Record<Named<'spell'>, Spell>>;
