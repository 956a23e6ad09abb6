// The penalties on a plan's score. The score is the log of the chance of winning, so 0.1 costs about a tenth of that
// chance. A defeat is only a large penalty, so that the search can tell a near miss from a wide one.

import { LAST_HOUR } from '../../base/heroes/time.ts';
import type { World } from './world.ts';

export const COSTS = {
  /** Anything that loses the legend: within the next few days, and further off, where a later search may yet mend it. */
  defeatSoon: 12,
  defeatLater: 2.5,
  daySooner: 0.3,
  /** For each need that is overdue: at each sunrise, and for each hour of the day on which it is met. */
  dayLate: 0.5,
  hourLate: 0.04,
  /** A deadline that is near may yet be met by luck, if the party hurries. */
  hourLateSoon: 0.3,
  neverMet: 60,
  tooHeavy: 0.8,
  optionalNeverMet: 0.8,
  /** Events and wandering figures push creatures on, so one near the castle is a risk. */
  atTheGate: 0.13,
  /** The factor on that risk for a creature that is one march further off, or if the castle has a shield to spare. */
  furtherOff: 0.3,
  /** A Gor out of the fog: within three marches of the castle, and elsewhere. */
  gorNearBy: 2.5,
  gorFarOff: 0.6,
  /** For each night and each point of willpower below 5, as an event may take the rest. */
  faint: 0.02,
  /** A trial that is not passed on its day puts off all that follows. */
  dayLost: 0.7,
  /** A hero who must first be beaten to pass a trial may well be beaten twice. */
  beaten: 0.3,
  /** With shared markers: an hour of overtime that an idle hero must pay, so that another can have a turn. */
  idleOvertime: 0.08,
  /** For an hour on other things, while the heroes should stay ready. */
  unready: 0.25,
  shieldLost: 0.03,
  /** For a need that is met in its very last hour: the cost of each hour by which its estimate may be wrong. */
  noSlack: 0.12,
  /** The share of narrowly lost battles against creatures that the heroes recover from. */
  madeGood: 0.4,
  /** The chance that is assumed where the tables give none, and the cost of each point of strength that the heroes lack. */
  faintHope: 0.02,
  pointLacking: 0.6,
  /** These only choose among plans that are as good otherwise. */
  hour: 0.002,
  job: 0.003,
  skip: 0.04,
  quietKills: 0.02,
  missingWillpower: 0.002,
  missingGold: 0.002,
};

/** In days. */
const SOON = 3;
const FAR = 8;

export function lateness(world: World, deadline: number, hour: number): number {
  if (deadline - world.start.narrator > SOON) return COSTS.hourLate * hour;
  return COSTS.hourLateSoon * (LAST_HOUR * (world.narrator - deadline) + hour);
}

export function defeat(world: World): void {
  const days = world.day - world.start.day;
  world.score -=
    days <= SOON
      ? COSTS.defeatSoon + SOON - days
      : world.strictness * (COSTS.defeatLater + COSTS.daySooner * (FAR - days));
  if (world.jobsBeforeDefeat < 0) world.jobsBeforeDefeat = world.jobsOver;
}
