// The type of an entry in the spell book.

import type { Hex } from '../board/hex.ts';
import type { Damage } from '../combat/arms.ts';
import type { Fight } from '../context.ts';
import type { Effect, Figure, Nature, Origin, SpellKind } from '../figure.ts';
import type { State } from '../state.ts';

/** A casting, as far as it is chosen. */
export interface Casting {
  state: State;
  caster: Figure;
  /** Absent where the spell is cast on hexes, or on nothing. */
  target: Figure | undefined;
  hexes: Hex[];
  form: string;
  /** The ST that the caster puts in, where that is his choice; else 1. */
  st: number;
}

/** A casting that has worked. */
export interface SuccessfulCasting extends Casting {
  /** 3 for a roll of 3, and 2 for a 4. */
  times: number;
  origin: Origin;
}

export interface FigureTarget {
  /** Whom it is meant for. `cast:SPELL:?` leads to the other side. */
  side: 'friend' | 'foe' | 'any';
  suits?(figure: Figure, casting: Casting): boolean;
}

export interface HexTarget {
  /** So many hexes, each beside an earlier one; 1 unless given. */
  count?: number;
  /** The hexes around the chosen one are struck too. */
  isMegahex?: true;
  suits?(hex: Hex, casting: Casting): boolean;
}

/** What a bot can tell of the fight. Each answer is a gain for the caster's side, where 1 wins the fight. */
export interface Judge {
  /** The figure is out of the fight. */
  fall(figure: Figure): number;
  /** `least` is the fewest hits before armour. */
  damage(figure: Figure, damage: Damage, least?: number): number;
  /** The figure is different for so many turns. */
  change(figure: Figure, changes: Partial<Figure>, turns: number): number;
  effect(figure: Figure, kind: Effect['kind'], amount: number, turns: number): number;
  /** The figure can do nothing, and is easy to hit. */
  helpless(figure: Figure, turns: number): number;
  /** The figure stays so many turns longer away from those whom it would strike. */
  delay(figure: Figure, turns: number): number;
  /** The figure fights for the caster for about so many turns. A being that is only planned may be given. */
  ally(figure: Figure, turns: number): number;
  /** What the foes' missiles do to the figure in a turn. */
  missilesAt(figure: Figure): number;
  /** The foes have to go round this hex to reach the caster. */
  barrier(hex: Hex): number;
  /** The caster stands there, and not here. */
  refuge(hex: Hex): number;
  /** The chance that a being is of this nature. */
  chanceOf(being: Figure, nature: 'illusion' | 'image'): number;
}

export interface Spell {
  iq: number;
  kind: SpellKind;
  /** In ST. With `{ upTo }` the caster chooses. */
  cost: number | { upTo: number } | { words: string; of(casting: Casting): number };
  /** ST in each later turn. */
  upkeep?: number;
  /** With both, either will do. With neither, it works on the caster or around him. */
  target: { figure?: FigureTarget; hex?: HexTarget };
  /** Whether it can be cast now, where its target does not tell. */
  isOpen?(casting: Casting): boolean;
  /** The ways in which it can be cast on its target. */
  forms?(casting: Casting): string[];
  /** `cast:SPELL:FIGURE` asks nothing more, and means this. */
  usual?: { st: number; form?: string };
  /** The beings that it can make. The other sides learn neither the spell nor its cost. */
  makes?: string[];
  nature?: Nature;
  /** A roll against IQ undoes it. An image or an illusion vanishes instead. */
  isResisted?: true;
  /** It ends an image and an illusion alike, and does not tell which of the two it was. */
  unmasks?: true;
  /** Its subject can move unseen, so a fight in which it is known has secrets. */
  hides?: true;
  /** The weapon that it makes. Who knows the spell has cast it before play. */
  weapon?: string;
  /** In words, where its kind does not tell. */
  reach?: string;
  /** It may cost the caster his life. */
  isDeadly?: true;
  says: string;
  effect(fight: Fight, casting: SuccessfulCasting): void;
  /** To a bot, if it works, and before its cost. */
  worth(judge: Judge, casting: Casting): number;
}

export type Chapter = Record<string, Spell>;
