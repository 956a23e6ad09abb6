// What a card can be, and the small vocabulary of effects that every set is written in.

import { keysOf } from '../../engine/lists.ts';

export const WEAPONS = ['axe', 'sword', 'spear', 'bow', 'shield'] as const;
export const FACES = [...WEAPONS, 'miss'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Face = (typeof FACES)[number];

export const KINDS = ['warrior', 'tactic', 'jarl', 'monster'] as const;
export type Kind = (typeof KINDS)[number];

export const GIANTS = 'frost giants';

const BATTLE: Kind[] = ['tactic', 'jarl', 'monster'];

const ANY: Kind[] = [...KINDS];

/** The kinds of card that can have each effect. */
export const EFFECTS = {
  strength: BATTLE,
  attack: ANY,
  defence: ANY,
  rally: BATTLE,
  reroll: BATTLE,
  die: BATTLE,
  turn: BATTLE,
  kin: ['warrior'],
  lone: ['warrior'],
  outnumbered: ['warrior'],
  'giant-slayer': ['warrior'],
  offering: ['warrior'],
  sight: ['jarl'],
  plunder: ['jarl'],
  hearth: ['jarl'],
  skald: ['jarl'],
} satisfies Record<string, Kind[]>;

export type Effect = keyof typeof EFFECTS;

export const effectsFor = (kind: Kind): Effect[] =>
  keysOf(EFFECTS).filter((effect) => (EFFECTS[effect] as Kind[]).includes(kind));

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
