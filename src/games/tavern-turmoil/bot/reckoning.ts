// The estimates that the companions plan with: distances, hours, battles and the creatures' march.
import { range, total } from '../../../engine/lists.ts';
import { amountOf } from '../../../engine/sum.ts';
import { supportOn } from '../../andor/battle-value.ts';
import { arrowFrom, CASTLE, neighbours, SPACES, TOWER, waysFrom, wayTo } from '../../andor/board.ts';
import { foeOf } from '../../andor/foes.ts';
import { diceOf } from '../../andor/heroes.ts';
import { usable } from '../../andor/items.ts';
import { type CreatureKind, LETTERS, type Letter } from '../../andor/pieces.ts';
import { hasRunes } from '../../andor/rolls.ts';
import { battleFor } from '../../andor/targets.ts';
import { hourOf, priceOfHours } from '../../andor/time.ts';
import { GATE } from '../cards/places.ts';
import type { Context, Creature, Hero, State, Target } from '../state.ts';

function withTower(space: number): readonly number[] {
  if (space === TOWER) return [GATE];
  return space === GATE ? [...neighbours(space), TOWER] : neighbours(space);
}

const PATHS: number[][][] = [];
for (const from of SPACES) {
  const ways = waysFrom(from, withTower);
  PATHS[from] = range(0, 84).map((to) => wayTo(ways, to));
}

/** The shortest way on the empty board. */
export const path = (from: number, to: number): number[] => PATHS[from]?.[to] ?? [];
export const apart = (from: number, to: number): number => path(from, to).length;

/** How many sunrises a creature alone on the board needs from a space to the castle. */
export const marchesFrom = (space: number): number => (space === CASTLE ? 0 : 1 + marchesFrom(arrowFrom(space)));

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

/** The average of the highest of so many dice. */
const BEST_OF = [0, 3.5, 4.5, 5, 5.2, 5.4];

function usualRoll(hero: Hero): number {
  if (hasRunes(hero)) return 8.7;
  if (hero.id === 'wizard') return 5;
  const fromTheHelm = usable(hero, 'helm') ? (diceOf(hero) - 1) * 0.8 : 0;
  return (BEST_OF[diceOf(hero)] ?? 0) + fromTheHelm;
}

const might = (hero: Hero, final: boolean): number =>
  hero.strength + usualRoll(hero) + (final && usable(hero, 'brew') ? 4 : 0);

/** By how much these heroes can expect to win a round, and the willpower that they must wear down. */
export function lead(context: Context, target: Target, crew: Hero[]): [lead: number, willpower: number] {
  const battle = battleFor(context, target, crew);
  const foe = foeOf(context, battle);
  const ours = total(crew, (hero) => might(hero, foe.final === true)) + amountOf(supportOn(context, target.space));
  return [ours - amountOf(foe.strength(context.state, battle)) - foe.usual, battle.willpower];
}

const MARCHING_ORDER: CreatureKind[] = ['gor', 'skral', 'wardrak', 'troll'];

/** After how many sunrises each creature enters the castle, the first first. */
export function arrivals(state: State): [Creature, number][] {
  const spaces = new Map(state.creatures.map((creature) => [creature, creature.space]));
  const solid = state.figures.filter((figure) => figure.solid).map(({ space }) => space);
  const found: [Creature, number][] = [];
  for (let day = 1; day <= 9; day++) {
    for (const kind of MARCHING_ORDER) {
      const column = [...spaces].filter(([one]) => one.kind === kind && !one.still).sort((a, b) => a[1] - b[1]);
      for (const [creature, from] of column) {
        const taken = [...spaces.values(), ...(day === 1 ? solid : [])];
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

export const stepsUntil = ({ narrator }: State, letter: Letter): number =>
  LETTERS.indexOf(letter) - LETTERS.indexOf(narrator);

/** The steps that the narrator may still take before a card loses the legend. */
export function stepsToSpare(state: State): number {
  if (!state.cured) return stepsUntil(state, 'C');
  return stepsUntil(state, state.wolves ? 'M' : 'G');
}
