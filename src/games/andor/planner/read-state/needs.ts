// Prospects, read into the model's needs.
import { best, total } from '../../../../engine/lists.ts';
import { SPACES } from '../../base/board/graph.ts';
import { LETTERS } from '../../base/pieces.ts';
import type { State } from '../../base/state.ts';
import { apart, type Distances } from '../model/distances.ts';
import type { Bits, Need } from '../model/entities.ts';
import { marchesFrom } from '../model/marches.ts';
import { goalIn, type Prospect, type When } from '../outlook.ts';

/** A set of needs is the bits of one number. */
export const MOST_NEEDS = 30;
const USUAL_DOUBT = 1;
const NO_DEADLINE = 99;
/** An estimate of the spaces that a legend's figure is led in an hour. */
const LEAD_RANGE = 4;

/** Keys that are not among the prospects have been met. */
export const bitsOf = (prospects: { key: string }[], keys: string[] = []): Bits =>
  total([...prospects.entries()], ([index, { key }]) =>
    keys.includes(key) || keys.includes(goalIn(key)) ? 1 << index : 0,
  );

/** When something comes, or undefined if it has come already. */
export function dueOf(state: State, needs: Need[], when: When): { letter: number; after: Bits } | undefined {
  if (typeof when === 'string') return when > state.narrator ? { letter: LETTERS.indexOf(when), after: 0 } : undefined;
  const after = bitsOf(needs, when);
  return after === 0 ? undefined : { letter: -1, after };
}

/** A figure that must only get away from a space goes where, as a creature, it would march the longest. */
const farFrom = (roads: Distances, from: number): number =>
  best(SPACES, (space) => (apart(roads, from, space) <= 2 * LEAD_RANGE ? marchesFrom(space) : 0));

function spaceOf({ aim }: Prospect, roads: Distances): number {
  switch (aim.kind) {
    case 'deliver':
    case 'escort':
      return aim.to;
    case 'pay':
    case 'defend':
      return aim.space;
    case 'lead':
      return aim.to ?? farFrom(roads, aim.from ?? 0);
    case 'visit':
      return aim.spaces[0] ?? 0;
    case 'defeat':
      return aim.targets[0]?.space ?? 0;
  }
}

function amountOf({ aim }: Prospect): number {
  if (aim.kind === 'deliver') return aim.worth ?? aim.count ?? 1;
  if (aim.kind === 'pay') return aim.gold;
  return aim.kind === 'visit' ? aim.count : 1;
}

function hoursOf(state: State, { aim, hours }: Prospect, roads: Distances, to: number): number {
  if (hours !== undefined || aim.kind !== 'lead') return hours ?? 0;
  const from = state.figures.find(({ id }) => id === aim.figure)?.space ?? to;
  return Math.max(1, Math.ceil(apart(roads, from, to) / LEAD_RANGE));
}

export function readNeeds(state: State, all: Prospect[], roads: Distances): Need[] {
  const prospects = all.slice(0, MOST_NEEDS);
  return prospects.map((prospect, index) => {
    const space = spaceOf(prospect, roads);
    return {
      key: prospect.key,
      prospect,
      kind: prospect.aim.kind,
      bit: 1 << index,
      after: bitsOf(prospects.slice(0, index), prospect.after),
      from: prospect.from && prospect.from > state.narrator ? LETTERS.indexOf(prospect.from) : -1,
      deadline: prospect.aim.kind === 'defend' ? NO_DEADLINE : LETTERS.indexOf(prospect.deadline),
      space,
      spread: prospect.spread ?? 0,
      hours: hoursOf(state, prospect, roads, space),
      doubt: prospect.doubt ?? USUAL_DOUBT,
      things: [],
      carrying: null,
      startAmount: amountOf(prospect),
      amount: 0,
      visited: 0,
      metAt: 0,
      metOn: 0,
      metBy: null,
    };
  });
}
