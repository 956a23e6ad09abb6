// The eight heroes, and their strength and willpower.

import type { Phrase } from '../../../../engine/language/message.ts';
import { best, remove, total } from '../../../../engine/lists.ts';
import { FACES } from '../battle/dice.ts';
import { MINE } from '../board/graph.ts';
import type { Cause } from '../causes.ts';
import type { Context, Slot } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, HeroId, Ids } from '../pieces.ts';
import { partyOf, type State, type Tool } from '../state.ts';
import type { Good } from '../step.ts';

interface HeroRules {
  rank: number;
  /** From each willpower on, so many dice. */
  dice: [willpower: number, dice: number][];
  mostStrength: number;
  mostWillpower: number;
  slots: Record<Slot, number>;
  /** The willpower that a well gives. */
  wellGain: number;
  /** With this much willpower or more, it may take 1 strength from a well instead. */
  wellStrengthFrom?: number;
  /** It fights from a neighbouring space, as with a bow. */
  shoots?: true;
  /** It rolls one die at a time, wherever it stands. */
  rollsSingly?: true;
  abilities: Phrase[];
}

export const USUAL_HERO = {
  mostStrength: 14,
  mostWillpower: 20,
  wellGain: 3,
  slots: { small: 3, large: 1, helm: 1, free: Infinity },
};

/** What a hero has on coming round after being beaten. */
export const WILLPOWER_WHEN_BEATEN = 3;

/** The spaces that the protector moves her water spirit in an hour. */
export const SPIRIT_RANGE = 4;

const inUsualBands = (low: number, middle: number, high: number): HeroRules['dice'] => [
  [0, low],
  [7, middle],
  [14, high],
];

const WARRIORS_WELL_GAIN = 5;
const TAUREANS_WELL_STRENGTH_FROM = 15;

/** What the dwarf pays for a point of strength at the mine. */
export const DWARFS_PRICE = 1;
/** What the archer saves on a brew. */
export const ARCHERS_DISCOUNT = 1;

export const TRACKERS_TOOLS: Record<Tool, Phrase> = {
  knife: say('ability-knife'),
  raven: say('ability-raven'),
  horn: say('ability-horn'),
};

export const HEROES: Record<HeroId, HeroRules> = {
  warrior: {
    ...USUAL_HERO,
    rank: 14,
    dice: inUsualBands(2, 3, 4),
    wellGain: WARRIORS_WELL_GAIN,
    abilities: [say('ability-well', { gain: WARRIORS_WELL_GAIN, usual: USUAL_HERO.wellGain })],
  },
  archer: {
    ...USUAL_HERO,
    rank: 25,
    dice: inUsualBands(3, 4, 5),
    shoots: true,
    rollsSingly: true,
    abilities: [say('ability-shoots'), say('ability-cheap-brew', { discount: ARCHERS_DISCOUNT })],
  },
  dwarf: {
    ...USUAL_HERO,
    rank: 7,
    dice: inUsualBands(1, 2, 3),
    abilities: [say('ability-mine', { price: DWARFS_PRICE, space: MINE })],
  },
  wizard: {
    ...USUAL_HERO,
    rank: 34,
    dice: [[0, 1]],
    abilities: [say('ability-turn'), say('ability-flute')],
  },
  tracker: {
    ...USUAL_HERO,
    rank: 22,
    dice: [
      [0, 1],
      [5, 2],
    ],
    mostStrength: 10,
    mostWillpower: 14,
    abilities: Object.values(TRACKERS_TOOLS),
  },
  protector: {
    ...USUAL_HERO,
    rank: 29,
    dice: [[0, 1]],
    abilities: [say('ability-spirit', { spaces: SPIRIT_RANGE }), say('ability-white-die', { faces: FACES.white })],
  },
  taurean: {
    ...USUAL_HERO,
    rank: 15,
    dice: [
      [0, 1],
      [5, 2],
      [15, 3],
    ],
    mostWillpower: 19,
    wellStrengthFrom: TAUREANS_WELL_STRENGTH_FROM,
    slots: { ...USUAL_HERO.slots, large: 0, helm: 0 },
    shoots: true,
    abilities: [
      say('ability-well-strength', { willpower: TAUREANS_WELL_STRENGTH_FROM }),
      say('ability-spear'),
      say('ability-few-slots'),
    ],
  },
  keeper: {
    ...USUAL_HERO,
    rank: 50,
    dice: inUsualBands(1, 2, 3),
    shoots: true,
    rollsSingly: true,
    abilities: [say('ability-shoots'), say('ability-weaken')],
  },
};

type Somebody = Pick<Hero, 'id'>;

export const mostStrength = ({ id }: Somebody): number => HEROES[id].mostStrength;
export const mostWillpower = ({ id }: Somebody): number => HEROES[id].mostWillpower;

export const diceOf = ({ id, willpower }: Pick<Hero, 'id' | 'willpower'>): number =>
  HEROES[id].dice.findLast(([from]) => willpower >= from)?.[1] ?? 1;
export const mostDice = ({ id }: Somebody): number => diceOf({ id, willpower: Infinity });

export const highestRank = <Some extends Hero>(heroes: Some[]): Some => best(heroes, ({ id }) => HEROES[id].rank);
export const lowestRank = <Some extends Hero>(heroes: Some[]): Some => best(heroes, ({ id }) => -HEROES[id].rank);
/** From the lowest rank up. */
export const byRank = (state: State): Hero[] => partyOf(state).sort((a, b) => HEROES[a.id].rank - HEROES[b.id].rank);

/** What the logs that a hero carries add up to. */
export const load = (hero: Hero): number => total(hero.items, ({ kind, value = 0 }) => (kind === 'log' ? value : 0));

/** Changes what a hero has of a good, within the hero's limits. */
export type AddGood = <Own extends Ids>(
  context: Context<Own>,
  hero: Hero,
  amount: number,
  cause: NoInfer<Cause<Own>>,
) => void;

function setGood(context: Context, hero: Hero, good: Good, now: number, cause: Cause): void {
  context.tell?.({ kind: 'good-changed', hero: hero.id, good, change: now - hero[good], now, cause });
  hero[good] = now;
}

export const addGold: AddGood = (context, hero, amount, cause) =>
  setGood(context, hero, 'gold', hero.gold + amount, cause);

export const addStrength: AddGood = (context, hero, amount, cause) => {
  const strength = Math.max(1, Math.min(mostStrength(hero), hero.strength + amount));
  if (strength === hero.strength) return;
  setGood(context, hero, 'strength', strength, cause);
  dropLogs(context, hero);
};

function dropLogs(context: Context, hero: Hero): void {
  while (load(hero) >= hero.strength) {
    const log = best(hero.items, ({ kind, value = 0 }) => (kind === 'log' ? -value : -Infinity));
    remove(hero.items, log);
    context.state.tokens.push({ ...log, space: hero.space });
    context.tell?.({ kind: 'log-dropped', hero: hero.id, item: { ...log }, space: hero.space });
  }
}

/** A hero at 0 leaves any battle, loses 1 strength and comes round with 3 willpower. */
export const addWillpower: AddGood = (context, hero, amount, cause) => {
  // A stored game may hold a hero above the limit, whom a gain must not bring down.
  const limit = Math.max(hero.willpower, mostWillpower(hero));
  const willpower = Math.max(0, Math.min(limit, hero.willpower + amount));
  if (willpower === hero.willpower) return;
  setGood(context, hero, 'willpower', willpower, cause);
  if (willpower > 0) return;
  context.tell?.({ kind: 'hero-beaten', hero: hero.id, willpower: WILLPOWER_WHEN_BEATEN });
  hero.willpower = WILLPOWER_WHEN_BEATEN;
  addStrength(context, hero, -1, { kind: 'beaten' });
  if (context.state.battle) remove(context.state.battle.fighters, hero.id);
};

export const ADD: Record<Good, AddGood> = { gold: addGold, strength: addStrength, willpower: addWillpower };
