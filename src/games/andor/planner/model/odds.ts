// The odds of a battle, by the heroes' margin, the rounds that they have and the willpower that they can lose. The
// foe's dice are exact. The heroes' dice are approximated by a normal distribution.

import { WOUNDED_BELOW } from '../../base/battle/foes.ts';
import type { FoeDice, Odds, Outcomes } from './foe-dice.ts';

export const MOST_ROUNDS = 9;
export const MOST_STAMINA = 16;
/** The variance of one hero's roll. */
const HERO_VARIANCE = 1.5;
/** The range of margins in the tables, in half points. Beyond it the odds no longer change. */
const [LEAST_HALVES, MOST_HALVES] = [-30, 120];

export const chanceIn = ({ wins }: Odds, rounds: number, stamina: number): number =>
  wins[Math.min(rounds, MOST_ROUNDS) * (MOST_STAMINA + 1) + Math.max(1, Math.min(stamina, MOST_STAMINA))] as number;

/** The heroes' lead in one round. */
function leads(rolls: Outcomes, margin: number, heroes: number): [lead: number, chance: number][] {
  const variance = HERO_VARIANCE * heroes;
  const reach = 3 * Math.sqrt(variance);
  const weights = new Map<number, number>();
  let sum = 0;
  for (const [roll, chance] of rolls)
    for (let value = Math.ceil(margin - reach); value <= margin + reach; value++) {
      const weight = chance * Math.exp(-((value - margin) ** 2) / (2 * variance));
      weights.set(value - roll, (weights.get(value - roll) ?? 0) + weight);
      sum += weight;
    }
  return [...weights].map(([lead, weight]) => [lead, weight / sum]);
}

/** Follows every course of the battle, as chances by the foe's willpower and the heroes' loss so far. */
function tabulate(dice: FoeDice, willpower: number, heroes: number, margin: number): Odds {
  const [fresh, wounded] = [leads(dice.fresh, margin, heroes), leads(dice.wounded, margin, heroes)];
  const odds: Odds = { wins: new Float32Array((MOST_ROUNDS + 1) * (MOST_STAMINA + 1)), rounds: 0, loss: 0 };
  let courses = new Float64Array((willpower + 1) * MOST_STAMINA);
  courses[willpower * MOST_STAMINA] = 1;
  let won = 0;
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const next = new Float64Array(courses.length);
    for (let course = MOST_STAMINA; course < courses.length; course++) {
      const chance = courses[course] as number;
      if (chance < 1e-7) continue;
      const left = Math.floor(course / MOST_STAMINA);
      const lost = course % MOST_STAMINA;
      for (const [lead, share] of left < WOUNDED_BELOW ? wounded : fresh) {
        const loss = lost + Math.min(dice.worstLoss, Math.max(0, -lead));
        const after = Math.max(0, left - Math.max(0, lead)) * MOST_STAMINA + loss;
        if (loss < MOST_STAMINA) next[after] = (next[after] as number) + chance * share;
      }
    }
    let wonNow = 0;
    for (let lost = 0; lost < MOST_STAMINA; lost++) {
      const cell = round * (MOST_STAMINA + 1) + lost + 1;
      wonNow += next[lost] as number;
      odds.loss += lost * (next[lost] as number);
      odds.wins[cell] = (odds.wins[cell - MOST_STAMINA - 1] as number) + wonNow;
    }
    won += wonNow;
    odds.rounds += round * wonNow;
    courses = next;
  }
  odds.rounds = won > 0 ? odds.rounds / won : MOST_ROUNDS;
  odds.loss = won > 0 ? odds.loss / won : MOST_STAMINA;
  return odds;
}

/** The margin is the heroes' strength, support and usual dice, less the foe's strength. */
export function oddsOf(dice: FoeDice, willpower: number, heroes: number, margin: number): Odds {
  const halves = Math.max(LEAST_HALVES, Math.min(MOST_HALVES, Math.round(2 * margin)));
  const key = (willpower * 8 + heroes) * 256 + halves - LEAST_HALVES;
  let odds = dice.tables.get(key);
  if (!odds) {
    odds = tabulate(dice, willpower, heroes, halves / 2);
    dice.tables.set(key, odds);
  }
  return odds;
}
