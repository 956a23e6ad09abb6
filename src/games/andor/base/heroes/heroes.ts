// The eight heroes, and their strength and willpower.

import { best, remove, total } from '../../../../engine/lists.ts';
import type { Cause } from '../events.ts';
import type { Context, Slot } from '../legend.ts';
import type { Hero, HeroId, Ids } from '../pieces.ts';
import { partyOf, type State, type Tool } from '../state.ts';
import type { Good } from '../step.ts';

interface HeroRules {
  name: string;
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
  abilities: string[];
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

const SHOOTS =
  'Fights from a neighbouring space too. Always rolls one die at a time, stops at will, and keeps the last.';

export const TRACKERS_TOOLS: Record<Tool, string> = {
  knife: 'The knife, once a day: he rerolls one of his own hero dice.',
  raven: 'The raven, once a day: he turns up a token on any space.',
  horn: 'The horn, once a day, as a round of his begins: every fighting hero rolls their greatest number of dice.',
};

export const HEROES: Record<HeroId, HeroRules> = {
  warrior: {
    ...USUAL_HERO,
    name: 'Warrior',
    rank: 14,
    dice: inUsualBands(2, 3, 4),
    wellGain: 5,
    abilities: ['A well gives 5 willpower instead of 3.'],
  },
  archer: {
    ...USUAL_HERO,
    name: 'Archer',
    rank: 25,
    dice: inUsualBands(3, 4, 5),
    shoots: true,
    rollsSingly: true,
    abilities: [SHOOTS, 'Pays 1 gold less for the witch’s brew.'],
  },
  dwarf: {
    ...USUAL_HERO,
    name: 'Dwarf',
    rank: 7,
    dice: inUsualBands(1, 2, 3),
    abilities: ['Buys strength for 1 gold at the mine, space 71.'],
  },
  wizard: {
    ...USUAL_HERO,
    name: 'Wizard',
    rank: 34,
    dice: [[0, 1]],
    abilities: [
      'Once a round, straight after a roll, turns one die of any fighting hero to its opposite face.',
      'Also turns her own roll with the flute, whenever that helps.',
    ],
  },
  tracker: {
    ...USUAL_HERO,
    name: 'Tracker',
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
    name: 'Protector',
    rank: 29,
    dice: [[0, 1]],
    abilities: [
      'For an hour, moves her water spirit up to 4 spaces. It crosses boulders and blocked bridges.',
      'In each round, one fighting hero who stands with the spirit may roll the white die instead: 4, 5, 5, 6, 6 or 7.',
    ],
  },
  taurean: {
    ...USUAL_HERO,
    name: 'Taurean',
    rank: 15,
    dice: [
      [0, 1],
      [5, 2],
      [15, 3],
    ],
    mostWillpower: 19,
    wellStrengthFrom: 15,
    slots: { ...USUAL_HERO.slots, large: 0, helm: 0 },
    shoots: true,
    abilities: [
      'With 15 willpower or more, may take 1 strength from a well instead of willpower.',
      'His spear works as a bow: he fights from a neighbouring space too, and there rolls one die at a time.',
      'Wears no helm, and carries nothing large.',
    ],
  },
  keeper: {
    ...USUAL_HERO,
    name: 'Keeper',
    rank: 50,
    dice: inUsualBands(1, 2, 3),
    shoots: true,
    rollsSingly: true,
    abilities: [
      SHOOTS,
      'Before the first round, may give a Gor, Skral or Wardrak the strength and reward of the next weaker kind (a Gor: 0). Never a Troll.',
    ],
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
