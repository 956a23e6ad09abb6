// What to expect of the Drunken Troll, and of the enemy whom he has not named yet.

import { TAVERN } from '../../base/board/graph.ts';
import { EVENT_NUMBERS } from '../../base/sunrise/events.ts';
import { BLACK_DICE } from '../../planner/model/foe-dice.ts';
import { chanceIn, oddsOf } from '../../planner/model/odds.ts';
import { type Encounter, inTurn, type Prospect, spotAmong } from '../../planner/outlook.ts';
import { LEAD_TROLL } from '../cards/troll-card.ts';
import { digitSum, trollOf } from '../cards/troll-moves.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';

/** Each event sends him to the space with its number. */
const HAUNTS = spotAmong(EVENT_NUMBERS);
/** About how often a questioning fails, and the hours that the next try takes. */
const FAILS = 0.42;
const HOURS_TO_TRY_AGAIN = 1.8;
/** By the days that are left: the share of failures that another hero or another day makes good. */
const MADE_GOOD = [0.1, 0.35, 0.7];

/** By the questioner's strength: the share of his haunts where that is enough. */
const STRONG_ENOUGH = Array.from(
  { length: 15 },
  (_, strength) => EVENT_NUMBERS.filter((space) => digitSum(space) <= strength).length / EVENT_NUMBERS.length,
);

function chanceThatHeTalks(strength: number, spareHours: number, today: boolean, daysLeft: number): number {
  const staysStrongEnough = STRONG_ENOUGH[strength] ?? 1;
  const tries = 1 + (spareHours / HOURS_TO_TRY_AGAIN) * staysStrongEnough;
  const chance = (today ? 1 : staysStrongEnough) * (1 - FAILS ** tries);
  return chance + (1 - chance) * (MADE_GOOD[Math.max(0, Math.min(2, daysLeft))] ?? 0);
}

/** How the nine enemies differ from one with 10 strength a hero, 20 willpower and two black dice. */
const SHIFTS = [2, -1, -3, -7];
/** By the days from his tale to the battle: the share of the enemies that can be reached, and have not won by then. */
const IN_TIME = [0.45, 0.9, 0.8, 0.45];
const WITH_A_DAY_TO_SPARE = 0.09;
/** Several enemies move with the narrator. */
const AFTER_THREE_LETTERS = 0.75;

const strengthFor = (heroes: number): number => Math.max(22, 10 * heroes);

function chanceAgainstAny(
  party: number,
  { heroes, power, rounds, stamina, days, letters, daysLeft }: Encounter,
): number {
  let chance = 0;
  for (const shift of SHIFTS)
    chance += chanceIn(oddsOf(BLACK_DICE, 20, heroes, power - strengthFor(party) + shift), rounds, stamina);
  const inTime = (IN_TIME[days] ?? 0.15) + (daysLeft > 0 ? WITH_A_DAY_TO_SPARE : 0);
  return (chance / SHIFTS.length) * inTime * (letters >= 3 ? AFTER_THREE_LETTERS : 1);
}

export function untilTheTrollTalks(state: State): Prospect[] {
  const { space } = trollOf(state);
  const party = state.order.length;
  return inTurn([
    {
      key: 'question-troll/visit',
      aim: { kind: 'visit', spaces: [space], count: 1, stop: true, strength: digitSum(space) },
      goal: say('goal-question-troll'),
      text: () => say('goal-question-troll'),
      deadline: 'N',
      from: 'H',
      tomorrow: HAUNTS,
      hours: 1,
      chance: chanceThatHeTalks,
    },
    {
      key: 'lead-troll/drunken-troll',
      aim: { kind: 'lead', figure: 'drunken-troll', move: LEAD_TROLL, to: TAVERN },
      goal: say('goal-lead-troll'),
      deadline: 'N',
      hours: 1,
    },
    {
      key: 'defeat-enemy/unknown',
      aim: { kind: 'defeat', targets: [{ foe: 'unknown', figure: null, space: 36 }] },
      goal: say('goal-defeat-unknown-enemy'),
      deadline: 'N',
      after: ['question-troll'],
      last: true,
      spread: 5,
      foe: {
        name: say('unknown-enemy'),
        strength: strengthFor(party) - 3,
        willpower: 20,
        dice: BLACK_DICE,
        chance: (encounter) => chanceAgainstAny(party, encounter),
      },
    },
  ]);
}
