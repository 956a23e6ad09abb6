// The special rules that a scenario file can ask for. All of them are ours.

import type { Move } from '../../../engine/game.ts';
import { capital, count } from '../../../engine/words.ts';
import { fills, gapTo, nearestRoom, stepTo } from '../board/bodies.ts';
import { around } from '../board/hex.ts';
import { notice } from '../board/hiding.ts';
import { entrancesFor } from '../board/reach.ts';
import { boardOf } from '../board/terrain.ts';
import { figureEvent, rollAgainst } from '../combat/dexterity.ts';
import { takeOut, wake } from '../combat/injury.ts';
import {
  type Blow,
  effectOn,
  type Fight,
  type Figure,
  fights,
  isDown,
  isOut,
  type Mode,
  partsOf,
  type Special,
  type State,
} from '../state.ts';
import { goalsInWords, outcomeOf } from './goals.ts';
import { countOf, MARKS, shotsLeft, traitsOf, whereIs } from './marks.ts';
import type { Staging } from './staging.ts';

/** Range takes a weak spot's roll no lower. */
const LONG_SHOT = 4;

/** The highest roll to hit that finds the target's weak spot; 0 for none. */
export function weakSpotAt(state: State, target: Figure, gap: number, mode: Mode): number {
  const { weakSpot } = traitsOf(state, target);
  if (!weakSpot || !(weakSpot.by?.includes(mode) ?? true)) return 0;
  const { roll, range = Infinity } = weakSpot;
  return Math.max(Math.min(roll, LONG_SHOT), roll - Math.floor(gap / range));
}

export const isByTheWater = (state: State, { at }: Figure): boolean =>
  around(at).some((hex) => boardOf(state).water.includes(hex));

function bringOn({ state, table }: Fight): void {
  for (const figure of state.figures) {
    const { enters = Infinity, appearsAt } = traitsOf(state, figure);
    if (figure.status !== 'away' || enters > state.turn) continue;
    // A large figure may not fit the entrance, so it is put beside it.
    const near = appearsAt ?? (figure.size > 1 ? entrancesFor(state, figure)[0] : undefined);
    const at = near === undefined ? undefined : nearestRoom(state, figure, near);
    if (at !== undefined) stepTo(state, figure, at);
    figure.turn.from = figure.at;
    figure.status = at === undefined ? 'entering' : 'fighting';
    table.tell?.(figureEvent(figure, 'arrives', `${figure.name} joins the fight.`));
  }
}

function takeUpThings(fight: Fight, staging: Staging): void {
  const { state, table } = fight;
  for (const thing of staging.things) {
    const { at, bearer } = whereIs(state, thing);
    const isSentForIt = ({ index }: Figure): boolean =>
      staging.goals.some((goal) => goal.kind === 'reach' && goal.thing === thing.name && goal.figures.includes(index));
    const finder = state.figures.find(
      (figure) => fights(figure) && figure.posture === 'standing' && fills(figure, at) && isSentForIt(figure),
    );
    if (bearer || !finder) continue;
    notice(fight, finder);
    state.marks[MARKS.bearer(thing.name)] = finder.index;
    table.tell?.(figureEvent(finder, 'takes', `${finder.name} takes ${thing.name}.`));
  }
}

function stirSleepers(fight: Fight): void {
  for (const figure of fight.state.figures) {
    const { wakesOn } = traitsOf(fight.state, figure);
    if (!wakesOn || !fights(figure) || figure.posture !== 'asleep' || effectOn(figure, 'slumber')) continue;
    const die = fight.table.roll(6, { name: `${figure.name}’s waking` });
    if (die <= wakesOn) wake(fight, figure, ` (a ${die})`);
    else fight.table.tell?.(figureEvent(figure, 'sleep', `${figure.name} sleeps on (a ${die}).`, { die }));
  }
}

function testMorale(fight: Fight, side: string): void {
  const { state } = fight;
  const figures = state.figures.filter(({ home }) => home === side);
  if (!figures.some((figure) => traitsOf(state, figure).morale)) return;
  const fallen = figures.filter(isDown).length;
  const hasLostOne = fallen > (state.marks[MARKS.fallen(side)] ?? 0);
  state.marks[MARKS.fallen(side)] = fallen;
  for (const figure of figures) {
    const { morale } = traitsOf(state, figure);
    const isShaken = (hasLostOne || figure.turn.taken > 0) && figure.posture !== 'asleep' && figure.flight === null;
    if (!morale || !fights(figure) || !isShaken || rollAgainst(fight, figure, 'for courage', [[morale, 'morale']]))
      continue;
    figure.flight = 'door';
    fight.table.tell?.(figureEvent(figure, 'panic', `${figure.name} panics.`));
  }
}

function raiseCounts({ state, table }: Fight, { counts }: Staging): void {
  for (const { name, to } of counts) {
    if (countOf(state, name) === to) continue;
    const die = table.roll(6, { name });
    const now = Math.min(to, countOf(state, name) + die);
    state.marks[MARKS.count(name)] = now;
    table.tell?.({ kind: 'count', die, text: `${capital(name)}: ${die} more, ${now} of ${to}.` });
  }
}

function endTurn(fight: Fight, staging: Staging): void {
  const { state } = fight;
  stirSleepers(fight);
  for (const side of state.sides) testMorale(fight, side);
  raiseCounts(fight, staging);
  for (const figure of state.figures) if (shotsLeft(state, figure) === 0) state.marks[MARKS.spent(figure.index)] = 1;
  if (staging.goals.some(({ kind }) => kind === 'survive')) state.marks[MARKS.ended] = state.turn;
}

function struck(fight: Fight, { attacker, target, mode, roll }: Blow): void {
  if (!fights(target)) return;
  if (roll <= weakSpotAt(fight.state, target, gapTo(target, attacker.at), mode)) {
    const says = traitsOf(fight.state, target).weakSpot?.says ?? `It finds ${target.name}’s weak spot.`;
    fight.table.tell?.(figureEvent(target, 'weak-spot', says));
    takeOut(fight, target, 'unconscious', 'is felled');
  } else if (target.posture === 'asleep') wake(fight, target);
}

function allowedActions(state: State, figure: Figure, usual: Move[]): Move[] {
  const { never = [] } = traitsOf(state, figure);
  const barred = shotsLeft(state, figure) > 0 ? never : [...never, 'shoot'];
  if (barred.length === 0) return usual;
  return barred.includes('act') ? [] : usual.filter((move) => !barred.includes(partsOf(move)[0]));
}

/** How a figure's special rules stand, in a few words each. */
export function traitsInWords(state: State, figure: Figure): string[] {
  const { enters, wakesOn, morale, shots, never, weakSpot } = traitsOf(state, figure);
  const byRange = weakSpot?.range ? `, 1 less for each ${count(weakSpot.range, 'hex', 'hexes')}` : '';
  const borne = state.staging?.things.filter((thing) => whereIs(state, thing).bearer === figure) ?? [];
  return [
    figure.status === 'away' && enters && `comes in turn ${enters}`,
    figure.posture === 'asleep' && wakesOn && `wakes on a die of ${wakesOn} or less`,
    morale && `morale ${morale}`,
    shots && `${count(shotsLeft(state, figure), 'shot')} left`,
    never?.length && `will not ${never.join(' or ')}`,
    weakSpot && `felled by a roll of ${weakSpot.roll} or less to ${weakSpot.by?.join(' or ') ?? 'hit'}${byRange}`,
    ...borne.map(({ name }) => `bears ${name}`),
  ].filter((words) => typeof words === 'string');
}

function notes(state: State, staging: Staging): string[] {
  const archers = state.figures.filter((figure) => !isOut(figure) && traitsOf(state, figure).shots);
  return [
    ...staging.counts.map(({ name, to }) => `${capital(name)}: ${countOf(state, name)} of ${to}`),
    ...archers.slice(0, 3).map((figure) => `${figure.name}: ${count(shotsLeft(state, figure), 'shot')} left`),
    ...(staging.drowning ? [`Whoever is forced back beside water with ${staging.drowning} hits can be thrown in`] : []),
  ];
}

function specialFor(first: State, staging: Staging): Special {
  const { story, drowning = Infinity } = staging;
  return {
    goal: `${story ? `${story} ` : ''}${goalsInWords(first, staging)}`,
    turnStarts: bringOn,
    movementEnds: (fight) => takeUpThings(fight, staging),
    turnEnds: (fight) => endTurn(fight, staging),
    actions: ({ state }, figure, usual) => allowedActions(state, figure, usual),
    acts({ state }, figure, move) {
      const mark = MARKS.fired(figure.index);
      if (move.startsWith('shoot:') && traitsOf(state, figure).shots) state.marks[mark] = (state.marks[mark] ?? 0) + 1;
      return false;
    },
    struck,
    mayBeDrivenOff: ({ state }, figure) => figure.turn.taken >= drowning && isByTheWater(state, figure),
    outcome: (state) => outcomeOf(state, staging),
    notes: (state) => notes(state, staging),
  };
}

const SPECIALS = new WeakMap<Staging, Special>();

export function stagedSpecial(state: State, staging: Staging): Special {
  if (!SPECIALS.has(staging)) SPECIALS.set(staging, specialFor(state, staging));
  return SPECIALS.get(staging) as Special;
}
