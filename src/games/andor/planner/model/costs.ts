// What the model takes off a plan's score, which is the log of its chance of winning: 0.1 is a tenth of that chance.
// A loss is a large cost and not the end of the run, so that the search can tell a near miss from a wide one.
import type { World } from './world.ts';

export const COSTS = {
  /** Anything that loses the legend. */
  defeat: 2,
  /** Added for a defeat at the next sunrise. One that is further off may yet be mended by a later search. */
  imminent: 8,
  /** For each need that is overdue: at each sunrise, and for each hour of the day on which it is met. */
  dayLate: 0.5,
  hourLate: 0.04,
  neverMet: 60,
  tooHeavy: 0.8,
  optionalNeverMet: 0.8,
  /** Events and wandering figures push creatures on, so one near the castle is a risk. */
  atTheGate: 0.08,
  /** That risk is so much smaller for a creature a march further off, or with a shield to spare. */
  furtherOff: 0.3,
  shieldLost: 0.03,
  /** For each hour of a need's doubt, where it is met in its very last hour. */
  noSlack: 0.12,
  /** The share of narrowly failed battles against creatures that are made good. */
  madeGood: 0.4,
  /** The chance left to a battle that the tables give up, and the cost of each point that the heroes lack in it. */
  faintHope: 0.02,
  pointLacking: 0.6,
  /** These only choose among plans that are as good otherwise. */
  hour: 0.002,
  job: 0.003,
  skip: 0.04,
  poison: 0.02,
  missingWillpower: 0.002,
  missingGold: 0.002,
};

export function defeat(world: World): void {
  world.score -= world.strictness * (COSTS.defeat + COSTS.imminent / Math.max(1, world.day - world.start.day));
  if (world.jobsBeforeDefeat < 0) world.jobsBeforeDefeat = world.jobsOver;
}
