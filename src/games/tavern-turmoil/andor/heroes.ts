// The eight heroes. The ranks and dice of the last four are our reconstruction.
import { best, remove, total } from '../../../engine/lists.ts';
import { capital } from '../../../engine/words.ts';
import { HERO_IDS, type Hero, type HeroId, partyOf, type State, type Tale, tell } from './state.ts';

interface Calling {
  rank: number;
  /** At willpower 0–6, 7–13 and 14–20. */
  dice: [number, number, number];
  ability: string;
  /** It fights from a neighbouring space, and always rolls one die at a time. */
  shoots?: true;
  strongest?: number;
}

export const CALLINGS: Record<HeroId, Calling> = {
  dwarf: { rank: 7, dice: [1, 2, 3], ability: 'Buys strength for 1 gold at the mine.' },
  warrior: { rank: 14, dice: [2, 3, 4], ability: 'A well gives 5 willpower.' },
  archer: {
    rank: 25,
    dice: [3, 4, 5],
    shoots: true,
    ability: 'Fights from a neighbouring space. Rolls one die at a time, and keeps the last. Brew costs 1 less.',
  },
  wizard: { rank: 34, dice: [1, 1, 1], ability: 'Once a round, turns a die of any fighter to its opposite face.' },
  tracker: {
    rank: 22,
    dice: [2, 2, 2],
    strongest: 10,
    ability:
      'Once a day each: the knife rerolls a die, the raven turns up a token, the horn gives his best die in willpower.',
  },
  protector: {
    rank: 28,
    dice: [1, 1, 1],
    ability: 'Moves the water spirit 4 spaces for an hour. One fighter on its space may roll the white die.',
  },
  taurean: { rank: 40, dice: [1, 2, 2], ability: 'May take 1 strength from a well.' },
  keeper: {
    rank: 51,
    dice: [2, 3, 4],
    shoots: true,
    ability: 'Fights as the archer does. May weaken a common creature to the next weaker kind.',
  },
};

export const MOST_WILLPOWER = 20;

const NAMES = new Map(HERO_IDS.map((id) => [id, capital(id)]));

export const nameOf = ({ id }: { id: HeroId }): string => NAMES.get(id) as string;
export const diceOf = ({ id, willpower }: Hero): number =>
  CALLINGS[id].dice[Math.min(2, Math.floor(willpower / 7))] as number;
export const mostStrength = ({ id }: Hero): number => CALLINGS[id].strongest ?? 14;

export const highestRank = (heroes: Hero[]): Hero => best(heroes, ({ id }) => CALLINGS[id].rank);
export const lowestRank = (heroes: Hero[]): Hero => best(heroes, ({ id }) => -CALLINGS[id].rank);
export const byRank = (state: State): Hero[] =>
  partyOf(state).sort((a, b) => CALLINGS[a.id].rank - CALLINGS[b.id].rank);

export const load = (hero: Hero): number => total(hero.items, ({ kind, value = 0 }) => (kind === 'log' ? value : 0));

const change = (amount: number): string => (amount < 0 ? `loses ${-amount}` : `gains ${amount}`);

export function addStrength(tale: Tale, hero: Hero, amount: number): void {
  const before = hero.strength;
  hero.strength = Math.max(1, Math.min(mostStrength(hero), before + amount));
  if (hero.strength !== before)
    tell(tale, 'strength', `${nameOf(hero)} ${change(hero.strength - before)} strength, and has ${hero.strength}.`);
  while (load(hero) >= hero.strength) {
    const log = best(hero.items, ({ kind, value = 0 }) => (kind === 'log' ? -value : -Infinity));
    remove(hero.items, log);
    tale.state.tokens.push({ ...log, space: hero.space });
    tell(tale, 'drop', `${nameOf(hero)} can no longer carry a log, and drops it.`);
  }
}

/** A hero at 0 leaves any battle, loses 1 strength and comes round with 3 willpower. */
export function addWillpower(tale: Tale, hero: Hero, amount: number): void {
  const before = hero.willpower;
  hero.willpower = Math.max(0, Math.min(MOST_WILLPOWER, before + amount));
  if (hero.willpower === before) return;
  tell(
    tale,
    'willpower',
    `${nameOf(hero)} ${change(hero.willpower - before)} willpower, and has ${hero.willpower}.`,
    amount < 0 ? { damage: -amount } : undefined,
  );
  if (hero.willpower > 0) return;
  tell(tale, 'beaten', `${nameOf(hero)} is beaten, and comes round with 3 willpower.`);
  hero.willpower = 3;
  addStrength(tale, hero, -1);
  if (tale.state.battle) remove(tale.state.battle.fighters, hero.id);
}
