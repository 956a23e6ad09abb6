// A position and its legend's outlook, read into a world for the model.

import { range, total } from '../../../../engine/lists.ts';
import { FIGURES } from '../../base/board/creatures.ts';
import { arrowFrom } from '../../base/board/graph.ts';
import { stepsFrom } from '../../base/board/movement.ts';
import { isBarred, walledSpaces } from '../../base/board/obstacles.ts';
import { openWells } from '../../base/heroes/free-actions.ts';
import { SPIRIT_RANGE } from '../../base/heroes/heroes.ts';
import { sharesTime } from '../../base/heroes/time.ts';
import type { Context } from '../../base/legend.ts';
import { LETTERS } from '../../base/pieces.ts';
import { figureOf, heroOf, partyOf, present, type State } from '../../base/state.ts';
import { partsFrom, sunriseIn } from '../../base/sunrise/sunrise.ts';
import { COSTS } from '../model/costs.ts';
import { type Distances, distancesOn, SPACE_COUNT } from '../model/distances.ts';
import type { Bits, ModelHero, Need, Pack } from '../model/entities.ts';
import { marchesFrom } from '../model/marches.ts';
import { NO_HORIZON, type Standing, type World } from '../model/world.ts';
import type { Followers, Outlook } from '../outlook.ts';
import { readFoes } from './foes.ts';
import { readDay, readHeroes } from './heroes.ts';
import { bitsOf, dueOf, readNeeds } from './needs.ts';
import { readThings } from './things.ts';

const bitsWhere = <Piece extends { bit: Bits }>(pieces: Piece[], holds: (piece: Piece) => unknown): Bits =>
  total(pieces, (piece) => (holds(piece) ? piece.bit : 0));

/** As the strongest of heroes would find the board, with nothing in hand. */
function roadsOf(context: Context, { doors }: Outlook, shunned: number[] = []): Distances {
  const walker = { ...heroOf(context.state, context.state.active), strength: Infinity, items: [] };
  return distancesOn((from) => stepsFrom(context, walker, from).filter((to) => !shunned.includes(to)), doors);
}

function packOf(followers: Followers | undefined, heroes: ModelHero[], needs: Need[]): Pack | null {
  if (!followers || followers.spaces.length === 0) return null;
  return {
    name: followers.name,
    move: followers.move,
    after: bitsOf(needs, followers.after),
    friendsRange: followers.range[0],
    othersRange: followers.range[1],
    startSpaces: followers.spaces,
    leaveAt: (followers.leaveAt ?? []).map((letter) => LETTERS.indexOf(letter)),
    size: 0,
    startStrength: followers.strength ?? 0,
    startFriend: heroes.find(({ id }) => id === followers.friend) ?? null,
    space: -1,
    strength: 0,
    friend: null,
    usedOnDay: -1,
    usedAt: 0,
    hoursSinceUse: heroes.map(() => 0),
    ledEarly: heroes.map(() => 0),
    led: heroes.map(() => 0),
  };
}

function spiritIn(state: State): Followers | undefined {
  const spirit = figureOf(state, 'spirit');
  return (
    spirit && {
      name: FIGURES.spirit.name,
      move: 'lead:spirit',
      spaces: [spirit.space],
      friend: 'protector',
      range: [SPIRIT_RANGE, 0],
    }
  );
}

function obstacleOf({ obstacle }: Outlook, needs: Need[]): World['obstacle'] {
  if (!obstacle) return null;
  return { space: obstacle.space, until: obstacle.until === 'today' ? 'today' : bitsOf(needs, obstacle.until) };
}

function hazardsIn({ fog, bags }: State): Float64Array {
  const hazards = new Float64Array(SPACE_COUNT);
  const share = bags.fog.filter((face) => face === 'gor').length / Math.max(1, bags.fog.length);
  for (const { space, face } of fog)
    hazards[space] =
      (face ? Number(face === 'gor') : share) * (marchesFrom(space) <= 3 ? COSTS.gorNearBy : COSTS.gorFarOff);
  return hazards;
}

/** Boulders are taken to stay. What a card bars may be open after the narrator's next step. */
function closuresIn(context: Context): Int8Array {
  const walled = walledSpaces(context.state);
  return Int8Array.from(range(0, SPACE_COUNT - 1), (space) => {
    if (walled.includes(arrowFrom(space))) return 2 * LETTERS.length;
    return isBarred(context, undefined, space, arrowFrom(space)) ? LETTERS.indexOf(context.state.narrator) : -1;
  });
}

function standingOf(state: State, outlook: Outlook, wells: State['wells']): Standing {
  const held = partyOf(state).flatMap(({ items }) => items);
  return {
    ...readDay(state),
    day: state.day,
    narrator: LETTERS.indexOf(state.narrator),
    shields: state.shields,
    skips: total(held, ({ kind, uses = 0 }) => (kind === 'star-shield' ? uses : 0)),
    quietKills: outlook.quietKills ?? 0,
    battleValue: outlook.battleValue ?? 0,
    fullWells: total([...wells.entries()], ([index, { full }]) => Number(full) << index),
  };
}

export function readWorld(context: Context, outlook: Outlook): World {
  const { state } = context;
  const roads = roadsOf(context, outlook);
  const usesHourglass = !outlook.alarm && !sharesTime(state);
  const heroes = readHeroes(context, usesHourglass);
  const needs = readNeeds(state, outlook.prospects, roads);
  const things = readThings({ context, outlook, heroes, needs });
  const foes = readFoes(context, outlook, needs);
  const wells = openWells(context);
  const start = standingOf(state, outlook, wells);
  const boons = (outlook.boons ?? []).flatMap((boon) => {
    const due = dueOf(state, needs, boon.when);
    return due ? { letter: due.letter, after: due.after, boon } : [];
  });
  const wellBits = new Uint8Array(SPACE_COUNT);
  for (const [index, { space }] of wells.entries()) wellBits[space] = 1 << index;
  const step = present(state);
  const sunrise = sunriseIn(state);
  const isNight = state.agenda.some(({ kind }) => kind === 'wake');
  return {
    lastFreeHour: 0,
    lastHour: 0,
    overtimePrice: 0,
    pool: 0,
    overtimePool: 0,
    turnsPaid: 0,
    day: 0,
    narrator: 0,
    shields: 0,
    skips: 0,
    quietKills: 0,
    battleValue: 0,
    fullWells: 0,
    heroes,
    crews: range(0, 2 ** heroes.length - 1).map((crew) => heroes.filter(({ bit }) => crew & bit)),
    everybody: 2 ** heroes.length - 1,
    available: 2 ** heroes.length - 1,
    asleep: isNight ? 0 : bitsWhere(heroes, ({ id }) => heroOf(state, id).asleep),
    rooster: (!isNight && heroes.find(({ id }) => id === state.rooster)) || null,
    sharesTime: sharesTime(state),
    walker: heroes.find(({ id }) => step.kind === 'walk' && id === step.hero) ?? null,
    rising: sunrise ? partsFrom(state, sunrise.part) : [],
    needs,
    things,
    foes,
    atLetter: range(0, 2 * LETTERS.length).map((letter) => ({
      foes: foes.filter((foe) => foe.letter === letter),
      boons: boons.filter((boon) => boon.letter === letter),
      due: bitsWhere(needs, ({ deadline, prospect }) => deadline === letter && !prospect.optional),
      heldOut: needs.filter(({ kind, from }) => kind === 'defend' && from === letter),
    })),
    atNeed: needs.map(({ bit }) => ({
      foes: foes.filter(({ after }) => after & bit),
      boons: boons.filter(({ after }) => after & bit),
    })),
    pack: packOf(outlook.pack, heroes, needs),
    spirit: packOf(spiritIn(state), heroes, needs),
    roads,
    waryRoads: outlook.shunned ? roadsOf(context, outlook, outlook.shunned.spaces) : roads,
    wells: wells.map(({ space }) => space),
    wellBits,
    hazards: hazardsIn(state),
    staysReady: outlook.staysReady ?? false,
    perils: outlook.perils ?? [],
    solidFoes: foes.filter(({ target }) => state.figures.some(({ id, solid }) => solid && id === target?.figure)),
    obstacle: obstacleOf(outlook, needs),
    closedUntil: closuresIn(context),
    alarm: outlook.alarm ?? 0,
    required: bitsWhere(needs, ({ prospect }) => !prospect.optional),
    final: bitsWhere(needs, ({ prospect }) => prospect.last),
    sameDay: bitsWhere(needs, (need) => foes.some((foe) => foe.need === need && foe.traits.sameDay)),
    sameDayIsToday: foes.some(({ traits }) => traits.sameDay === 'today'),
    hasWardraks: foes.some(({ kind }) => kind === 'wardrak'),
    start,
    met: 0,
    metToday: 0,
    late: 0,
    refilledWells: 0,
    markersBeforeAlarm: 0,
    narratorMovedAt: 0,
    marchers: [],
    occupied: new Uint8Array(SPACE_COUNT),
    movers: foes.filter(({ traits }) => traits.way),
    openJobs: [],
    voidJobs: [],
    voidCount: 0,
    strictness: 1,
    horizon: NO_HORIZON,
    jobsBeforeDefeat: -1,
    jobsOver: 0,
    hoursSpent: 0,
    score: 0.5,
    intruder: null,
    schedule: null,
  };
}
