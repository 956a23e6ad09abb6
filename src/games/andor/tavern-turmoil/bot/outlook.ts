// What is still to come in this legend. A task's and an enemy's own part stand beside their cards.

import { RUBBLE } from '../../base/battle/foes.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { figureOf, tokensOn } from '../../base/state.ts';
import { marchesFrom } from '../../planner/model/marches.ts';
import {
  type Arrival,
  type Boon,
  type Find,
  goalIn,
  type Outlook,
  type Prospect,
  presentProspects,
} from '../../planner/outlook.ts';
import { LEAD_ANTIGOR } from '../cards/helpers-aehm.ts';
import { HORDE } from '../cards/letters.ts';
import { QUARRY, QUARRY_EDGE, SMALL_LOGS, stoneNeeded, WOOD } from '../cards/repair.ts';
import { isSought, trollOf } from '../cards/troll-moves.ts';
import { DEN, LEAD_WOLVES, PACK_SPACES, packOf, WOLF_RANGE } from '../cards/wolves.ts';
import { ENEMIES, TASKS } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Context, State } from '../state.ts';
import { untilTheTrollTalks } from './troll.ts';

const TAME = 'tame-wolf/alpha-wolf';
/** A boulder's usual number. */
const USUAL_RUBBLE = 6;

function wolfProspects(state: State): Prospect[] {
  const alpha = { foe: 'taming', figure: 'alpha-wolf', space: DEN };
  const tame: Prospect = {
    key: TAME,
    aim: { kind: 'defeat', targets: [alpha] },
    goal: say('goal-tame-wolf'),
    text: (_, helpers) => say('job-tame-wolf', { space: DEN, helpers }),
    deadline: 'H',
    after: ['cure-gilda'],
    doubt: 2,
    ...(!state.cured && { foe: { name: say('figure-alpha-wolf'), rollToBeat: 3 } }),
  };
  const bring: Prospect = {
    key: 'bring-wolf/alpha-wolf',
    aim: { kind: 'escort', figure: 'alpha-wolf', hero: state.active, to: TAVERN },
    goal: say('goal-bring-wolf'),
    deadline: 'N',
    after: [TAME],
    bearer: TAME,
    finds: [{ item: { kind: 'companion' }, space: DEN }],
  };
  return [tame, bring];
}

const boulder = (size: number): Find => ({
  item: { kind: 'boulder' },
  space: QUARRY_EDGE,
  rubble: { space: QUARRY, size },
});

function repairProspects({ order }: State): Prospect[] {
  const shared = { goal: say('goal-repair-tavern'), deadline: 'N' as const, after: ['bring-wolf'] };
  const count = stoneNeeded(order.length);
  const logs: Find[] = [
    ...SMALL_LOGS.map((space) => ({ item: { kind: 'log' as const, value: 2 }, space })),
    ...[4, 4, 6].map((value) => ({ item: { kind: 'log' as const, value }, space: 53, spread: 1 })),
  ];
  return [
    {
      ...shared,
      key: 'repair-tavern/log',
      aim: { kind: 'deliver', item: { kind: 'log' }, to: TAVERN, worth: WOOD },
      finds: logs,
    },
    {
      ...shared,
      key: 'repair-tavern/boulder',
      aim: { kind: 'deliver', item: { kind: 'boulder' }, to: TAVERN, count },
      finds: Array.from({ length: count }, () => boulder(USUAL_RUBBLE)),
    },
  ];
}

/** The boulders that are still in the quarry are fetched like the others, with some hours of work. */
function withQuarry(state: State, repair: Prospect[]): Prospect[] {
  const finds = tokensOn(state, QUARRY).flatMap(({ kind, value = 0 }) => (kind === RUBBLE ? boulder(value) : []));
  return repair.flatMap((prospect) => {
    if (prospect.aim.kind === 'defeat') return [];
    return prospect.key === 'repair-tavern/boulder' ? { ...prospect, finds } : prospect;
  });
}

/** Two hours from the castle, and behind the horde. */
const ANTIGORS_EXILE = 58;
/** From so many marches away, a Gor who appears at E comes too late to matter. */
const FAR_ENOUGH = 8;

const isAntigorNear = (state: State): boolean => {
  const antigor = figureOf(state, 'antigor');
  return antigor !== undefined && marchesFrom(antigor.space) < FAR_ENOUGH;
};

/** The goal in view asks only that he leave the castle. */
const EXILE: Prospect = {
  key: 'lead-antigor/antigor',
  aim: { kind: 'lead', figure: 'antigor', move: LEAD_ANTIGOR, to: ANTIGORS_EXILE },
  goal: say('goal-lead-antigor'),
  deadline: 'E',
  optional: true,
};

/** Antigor becomes a Gor wherever he has been led. Mead, dice tricks, poison and Lucy's day are boons. */
function helpersOf(
  state: State,
): Pick<Outlook, 'battleValue' | 'quietKills' | 'quietMove'> & { boons: Boon[]; arrivals: Arrival[] } {
  const { markus, gecko } = state.marks;
  const antigor = isAntigorNear(state) ? ANTIGORS_EXILE : figureOf(state, 'antigor')?.space;
  const aehm: Boon[] = [
    { when: 'E', strides: 2 },
    { when: 'M', battleValue: 1.5 },
  ];
  const dglm: Boon[] = [
    { when: 'G', quietKills: 2 },
    { when: 'L', freeOvertime: true },
    { when: 'M', battleValue: 2 },
  ];
  return {
    boons: [...(state.cards.includes('aehm') ? aehm : []), ...(state.cards.includes('dglm') ? dglm : [])],
    arrivals: antigor ? [{ when: 'E', kind: 'gor', space: antigor }] : [],
    battleValue: markus ? 1.5 : 0,
    quietKills: gecko?.doses ?? 0,
    quietMove: 'poison',
  };
}

export function outlook(context: Context): Outlook {
  const { state } = context;
  const present = presentProspects(context);
  const of = (...goals: string[]): Prospect[] => present.filter(({ key }) => goals.includes(goalIn(key)));
  const { wolves } = state;
  const task = state.cured ? undefined : TASKS[state.task].card.foresee(state, of('cure-gilda'));
  const enemy = state.told && state.enemy ? ENEMIES[state.enemy].card.foresee(state, of('defeat-enemy')) : undefined;
  const helpers = helpersOf(state);
  return {
    ...helpers,
    ...task,
    ...enemy,
    prospects: [
      ...(task?.prospects ?? []).map((prospect) => ({ ...prospect, goal: say('goal-cure-gilda') })),
      ...(isAntigorNear(state) ? [EXILE] : []),
      ...(wolves ? of('bring-wolf') : wolfProspects(state)),
      ...(wolves?.home ? withQuarry(state, of('repair-tavern')) : repairProspects(state)),
      ...(state.told ? [...of('lead-troll'), ...(enemy?.prospects ?? of('defeat-enemy'))] : untilTheTrollTalks(state)),
    ],
    arrivals: [
      ...(task?.arrivals ?? []),
      ...HORDE.map(([kind, space]) => ({ when: 'D' as const, kind, space })),
      ...helpers.arrivals,
    ],
    boons: [
      { when: [TAME], befriendsPack: true },
      { when: ['repair-tavern'], strength: 2, skips: 2 },
      ...helpers.boons,
    ],
    pack: {
      name: say('the-wolves'),
      move: LEAD_WOLVES,
      spaces: wolves?.home
        ? packOf(state).map(({ space }) => space)
        : [TAVERN, ...PACK_SPACES].slice(0, state.cured ? packOf(state).length : 3),
      strength: wolves?.strength,
      friend: wolves?.friend,
      leaveAt: ['F', 'G'],
      range: WOLF_RANGE,
      after: ['bring-wolf'],
    },
    traits: (target) => (target.foe === 'taming' ? { rollToBeat: 3 } : (task ?? enemy)?.traits?.(target)),
    // Until he has talked, each event sends him somewhere else before the creatures march.
    obstacle: wolves ? { space: trollOf(state).space, until: state.told ? ['lead-troll'] : 'today' } : undefined,
    perils: isSought(state) ? [trollOf(state).space] : [],
  };
}
