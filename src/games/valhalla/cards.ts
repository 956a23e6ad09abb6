// What a card can be, and the small vocabulary of effects that every set is written in.

import { keysOf } from '../../engine/lists.ts';
import { count, listed } from '../../engine/words.ts';

export const WEAPONS = ['axe', 'sword', 'spear', 'bow', 'shield'] as const;
export const FACES = [...WEAPONS, 'miss'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Face = (typeof FACES)[number];

export const KINDS = ['warrior', 'tactic', 'jarl', 'monster'] as const;
export type Kind = (typeof KINDS)[number];

export const GIANTS = 'frost giants';

const BATTLE: Kind[] = ['tactic', 'jarl', 'monster'];

export const EFFECTS = {
  strength: { on: BATTLE, words: (n: number) => `+${n} strength` },
  attack: { on: [...KINDS], words: (n: number) => `+${n} in attack` },
  defence: { on: [...KINDS], words: (n: number) => `+${n} in defence` },
  rally: { on: BATTLE, words: (n: number) => `+${n} for each armed warrior` },
  reroll: { on: BATTLE, words: (n: number) => count(n, 'free reroll') },
  die: { on: BATTLE, words: (n: number) => count(n, 'more die', 'more dice') },
  turn: { on: BATTLE, words: (n: number) => `turn ${count(n, 'die', 'dice')} to any face` },
  kin: { on: ['warrior'], words: (n: number) => `+${n} beside a kinsman` },
  lone: { on: ['warrior'], words: (n: number) => `+${n} if armed alone` },
  outnumbered: { on: ['warrior'], words: (n: number) => `+${n} if outnumbered` },
  'giant-slayer': { on: ['warrior'], words: (n: number) => `+${n} against giants` },
  offering: { on: ['warrior'], words: (n: number) => `${n} glory if given to capture Fenrir` },
  sight: { on: ['jarl'], words: (n: number) => `draws ${count(n, 'more card')} to choose from` },
  plunder: { on: ['jarl'], words: (n: number) => `+${n} glory a captured shield` },
  hearth: { on: ['jarl'], words: (n: number) => `+${n} glory an own shield` },
  skald: { on: ['jarl'], words: (n: number) => `+${n} glory a clan in Valhalla` },
} satisfies Record<string, { on: Kind[]; words(n: number): string }>;

export type Effect = keyof typeof EFFECTS;

export const effectsFor = (kind: Kind): Effect[] =>
  keysOf(EFFECTS).filter((effect) => (EFFECTS[effect].on as Kind[]).includes(kind));

export interface Card {
  kind: Kind;
  name: string;
  copies: number;
  clan: string;
  strength: number;
  weapons: Weapon[];
  glory: number;
  /** For a monster: the cards that its captor discards. */
  cost: number;
  effects: Partial<Record<Effect, number>>;
}

export const FENRIR = 'fenrir';

export const effectsInWords = ({ effects }: Card): string =>
  listed(Object.entries(effects).map(([effect, n]) => EFFECTS[effect as Effect].words(n)));

export function inWords(card: Card): string {
  const effects = effectsInWords(card);
  if (card.kind === 'warrior')
    return `strength ${card.strength}, glory ${card.glory}, needs ${card.weapons.join(' + ')}${effects && `; ${effects}`}`;
  return card.kind === 'monster' ? `${effects} in one battle; costs ${count(card.cost, 'card')}` : effects;
}
