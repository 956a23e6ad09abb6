// The estimates that the companions plan with: distances, hours, battles and the creatures' march.

import { range, total } from '../../../engine/lists.ts';
import { amountOf } from '../../../engine/sum.ts';
import { battleFor, type Target } from '../andor/battle.ts';
import { arrowFrom, CASTLE, neighbours, SPACES, TOWER, waysFrom, wayTo } from '../andor/board.ts';
import { inPlay } from '../andor/cards.ts';
import { foeOf } from '../andor/foes.ts';
import { diceOf } from '../andor/heroes.ts';
import { usable } from '../andor/items.ts';
import { hasRunes } from '../andor/rolls.ts';
import { type Creature, type Hero, LETTERS, type State } from '../andor/state.ts';
import { hourOf, priceOfHours } from '../andor/time.ts';
import { GATE } from '../tasks/curative-waters.ts';

const withTower = (space: number): readonly number[] =>
  space === TOWER ? [GATE] : space === GATE ? [...neighbours(space), TOWER] : neighbours(space);
const PATHS: number[][][] = [];
for (const from of SPACES) {
  const ways = waysFrom(from, withTower);
  PATHS[from] = range(0, 84).map((to) => wayTo(ways, to));
}

/** The shortest way on the empty board. */
export const path = (from: number, to: number): number[] => PATHS[from]?.[to] ?? [];
export const apart = (from: number, to: number): number => path(from, to).length;

/** The hours that a hero can still spend today, keeping so much willpower. */
export function hoursLeft(state: State, hero: Hero, keeping: number): number {
  let hours = 0;
  while (priceOfHours(state, hero, hours + 1) <= Math.max(0, hero.willpower - keeping)) hours++;
  return hours;
}

/** Roughly when a hero could be on a space, in hours from this morning. */
export function arrival(state: State, hero: Hero, space: number): number {
  const way = apart(hero.space, space);
  const left = hoursLeft(state, hero, 1);
  return way < left ? way + hourOf(state, hero) / 3 : 12 + way - left;
}

const BEST_OF = [0, 3.5, 4.5, 5, 5.2, 5.4];

function might(hero: Hero, final: boolean): number {
  const dice = hasRunes(hero)
    ? 8.7
    : hero.id === 'wizard'
      ? 5
      : (BEST_OF[diceOf(hero)] ?? 0) + (usable(hero, 'helm') ? (diceOf(hero) - 1) * 0.8 : 0);
  return hero.strength + dice + (final && usable(hero, 'brew') ? 4 : 0);
}

/** By how much these heroes can expect to win a round, and the willpower that they must wear down. */
export function lead(state: State, target: Target, crew: Hero[]): [lead: number, willpower: number] {
  const battle = battleFor(state, target, crew);
  const foe = foeOf(battle);
  const support = total(inPlay(state), (card) => card.supports?.(state, target.space)?.[0] ?? 0);
  return [
    total(crew, (hero) => might(hero, foe.final === true)) +
      support -
      amountOf(foe.strength(state, battle)) -
      foe.usual,
    battle.willpower,
  ];
}

/** After how many sunrises each creature enters the castle, the first first. */
export function arrivals(state: State): [Creature, number][] {
  const spaces = new Map(state.creatures.map((creature) => [creature, creature.space]));
  const found: [Creature, number][] = [];
  for (let day = 1; day <= 9; day++) {
    for (const kind of ['gor', 'skral', 'wardrak', 'troll']) {
      for (const [creature, from] of [...spaces]
        .filter(([one]) => one.kind === kind && !one.still)
        .sort((a, b) => a[1] - b[1])) {
        const taken = [
          ...spaces.values(),
          ...state.figures.filter(({ solid }) => solid && day === 1).map(({ space }) => space),
        ];
        let to = arrowFrom(from);
        while (to !== CASTLE && taken.includes(to)) to = arrowFrom(to);
        spaces.set(creature, to);
        if (to !== CASTLE) continue;
        spaces.delete(creature);
        found.push([creature, day]);
      }
    }
  }
  return found;
}

/** The steps that the narrator may still take before a card loses the legend. */
export const stepsToSpare = ({ narrator, marks }: State): number =>
  LETTERS.indexOf(!marks.cured ? 'C' : !marks.wolves ? 'G' : 'M') - LETTERS.indexOf(narrator);
