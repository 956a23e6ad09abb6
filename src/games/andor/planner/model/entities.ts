// The types of the model's heroes, needs, things, foes and followers.

import type { Move } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import type { CreatureKind, HeroId, Item, Target } from '../../base/pieces.ts';
import type { Prospect, Traits } from '../outlook.ts';
import type { FoeDice } from './foe-dice.ts';
import type { HeroDice } from './hero-dice.ts';

/** A set of heroes, or of needs, with a bit for each. */
export type Bits = number;

/** Turns since the day began: of four heroes, the first has turns 0, 4, 8 and so on. */
export type Time = number;

export interface HeroState {
  space: number;
  strength: number;
  willpower: number;
  gold: number;
  hour: number;
  nextTurn: Time;
  /** Free hours of earlier days in which the hero only waited. They count as walking toward the next job. */
  banked: number;
  /** Spaces that wineskins and herbs can pay for. */
  strides: number;
  freeSlots: number;
  /** What brew and herbs add to a whole battle. */
  reserves: number;
  /** The total weight of the logs that the hero carries. */
  load: number;
  helm: boolean;
  /** The progress toward the black die (a face-down rune stone counts for less), and the known colours. */
  runes: number;
  runeColours: Bits;
  /** How many carried things slow the hero, must avoid the shunned spaces, and must be carried to meet a need. */
  slowed: number;
  wary: number;
  escorting: number;
}

/** One hero's part in a job. It is computed first, and applied only if every hero can do their part. */
export interface Leg {
  to: number;
  /** Hours of walking: on earlier days, and today. */
  walkedEarly: number;
  walked: number;
  strides: number;
  /** The turns over which today's walk may be spread. */
  walkTurns: number;
  turns: number;
  hours: number;
  /** Banked hours that are left for leading. */
  spareBank: number;
}

export interface ModelHero extends HeroState {
  id: HeroId;
  seat: number;
  bit: Bits;
  mostStrength: number;
  mostWillpower: number;
  wellGain: number;
  /** The willpower from which a well gives strength instead. Above `mostWillpower` if the hero lacks that ability. */
  wellStrengthFrom: number;
  shoots: boolean;
  wearsHelm: boolean;
  carriesLarge: boolean;
  dice: HeroDice;
  hasHourglass: boolean;
  hasFlute: boolean;
  /** How many of the hero's `strides` are kept overnight. */
  lastingStrides: number;
  /** The slots that the reserves take. */
  reserveSlots: number;
  /** The hero's `nextTurn` after a visit made in passing. While the two are equal, the same move can go on. */
  passingOn: Time;
  leg: Leg;
  start: HeroState;
}

/** An aim, as the model tracks it. `amount` is what is still missing of its count or worth. */
export interface Need {
  key: string;
  prospect: Prospect;
  kind: Prospect['aim']['kind'];
  bit: Bits;
  after: Bits;
  from: number;
  deadline: number;
  /** Where it is met, if that is one space. */
  space: number;
  spread: number;
  hours: number;
  doubt: number;
  things: Thing[];
  carrying: Thing | null;
  startAmount: number;
  amount: number;
  /** One bit for each of the aim's spaces, set once it is visited. */
  visited: Bits;
  metAt: Time;
  metOn: number;
  metBy: ModelHero | null;
}

export interface Thing {
  key: string;
  item: Item;
  /** The need that it serves. Gold and rune stones have none. */
  need: Need | null;
  after: Bits;
  spread: number;
  /** What it counts toward its need. */
  worth: number;
  weight: number;
  slots: number;
  slows: number;
  wary: number;
  escorted: number;
  rubble: { space: number; size: number } | null;
  /** A figure that follows one hero, and is not picked up. */
  follows: boolean;
  /** Only this hero, or the one who met this need, can fetch it from where it starts. */
  bearer: ModelHero | Need | null;
  startSpace: number;
  startHolder: ModelHero | null;
  space: number;
  holder: ModelHero | null;
  moved: boolean;
  delivered: boolean;
}

export interface ModelFoe {
  key: string;
  name: Phrase;
  /** The foe on the board. Null for one that has not appeared yet. */
  target: Target | null;
  /** Null for a foe that is not a creature. */
  kind: CreatureKind | null;
  /** Its place in the order of a march, or −1 where it stands still. */
  marchRank: number;
  /** Its strength, indexed by the number of attackers. */
  strength: number[];
  dice: FoeDice;
  traits: Traits;
  reward: number;
  movesNarrator: boolean;
  canBeShot: boolean;
  canBeFought: boolean;
  need: Need | null;
  spread: number;
  /** It comes at this letter, once these needs are met. */
  letter: number;
  after: Bits;
  startSpace: number;
  startWillpower: number;
  status: 'coming' | 'there' | 'gone';
  space: number;
  willpower: number;
  /** Steps along its way. */
  steps: number;
  cameOnDay: number;
  cameAtLetter: number;
}

export interface Pack {
  name: Phrase;
  move: Move;
  after: Bits;
  friendsRange: number;
  othersRange: number;
  startSpaces: number[];
  leaveAt: number[];
  size: number;
  startStrength: number;
  startFriend: ModelHero | null;
  /** Where its last battle was; −1 until then. */
  space: number;
  strength: number;
  friend: ModelHero | null;
  usedOnDay: number;
  usedAt: Time;
  /** By seat: the free hours of earlier days that came after its last battle, or after it joined the heroes. */
  hoursSinceUse: number[];
  /** For the job at hand, by seat: hours of leading on earlier days, and today. */
  ledEarly: number[];
  led: number[];
}
