// Brings a state that an earlier release stored up to today's form. The result must be exactly what today's rules would
// have reached by the same moves, or the record would not count as replayed.

import { sure } from '../../engine/errors.ts';
import type { Hex } from './board/hex.ts';
import { findRuleState, type SpecialRule, updateRule } from './context.ts';
import type { FigureEntry, Scenario } from './file/format.ts';
import { coordinatesOf } from './file/layout.ts';
import { removeVanished } from './magic/vanished.ts';
import { quickWords } from './scenarios/cyclops.ts';
import { roamingGiant } from './scenarios/cyclops-giant.ts';
import { ambush, hiddenBeowulf } from './scenarios/grendel.ts';
import { shreddingMail, wallSwords } from './scenarios/hag.ts';
import { apollosShadow, athenasGifts, godsAid, warCries } from './scenarios/iliad-rules.ts';
import { FIGHTS, type FightId } from './scenarios/index.ts';
import { AXES } from './scenarios/our-fights.ts';
import { initialState, ruleStatesOf, withOwnNames } from './set-up.ts';
import { counts } from './special-rules/counts.ts';
import { morale } from './special-rules/morale.ts';
import { shots } from './special-rules/shots.ts';
import { things, thingsIn } from './special-rules/things.ts';
import { type Goal, PHASES, type State } from './state.ts';

interface OldTraits extends Pick<FigureEntry, 'enters' | 'morale' | 'shots' | 'never' | 'weakSpot'> {
  appearsAt?: Hex;
  wakesOn?: number;
}

/** Versions 1 and 2 kept what special rules count in `marks`, and what a file asks for in `staging`. */
interface OldState extends Omit<State, 'goals' | 'ruleStates'> {
  marks: Record<string, number>;
  secret: number;
  staging?: {
    story?: string;
    goals: Goal[];
    traits: OldTraits[];
    counts: { name: string; to: number }[];
    things: { name: string; at: Hex }[];
    drowning?: number;
  };
}

type Rules = Pick<State, 'story' | 'goals' | 'ruleStates'>;

/** The file's rules as they were when the fight began. */
function rulesAtTheStart({ staging, scenario, marks, sides, figures }: OldState): Rules {
  if (!staging) {
    const { monsters, retinue, panic, dread, warriors = 0 } = marks;
    const variants = { monsters: !!monsters, retinue: !!retinue, panic: !!panic, dread: !!dread, warriors };
    const fight = FIGHTS[scenario as FightId]?.scenario(variants);
    return fight ? initialState(fight) : { goals: [], ruleStates: {} };
  }
  const { traits, counts, things, ...rest } = staging;
  const entriesOn = (side: string): FigureEntry[] =>
    figures
      .filter(({ home, being }) => home === side && !being)
      .map(({ name, st, dx, index }) => {
        const { appearsAt, wakesOn, ...same } = sure(traits[index]);
        return { name, st, dx, ...same, asleep: wakesOn, at: appearsAt ? coordinatesOf(appearsAt) : undefined };
      });
  const file: Scenario = {
    sides: Object.fromEntries(sides.map((side) => [side, entriesOn(side)])),
    order: sides,
    counts: Object.fromEntries(counts.map(({ name, to }) => [name, { to }])),
    lying: things.map(({ name, at }) => ({ thing: name, at: coordinatesOf(at) })),
    drowning: staging.drowning,
  };
  return { ...rest, ruleStates: ruleStatesOf(file, figures) };
}

function readMarksOfAFile(state: State, marks: OldState['marks']): void {
  const fired = findRuleState(state, shots)?.byFigure;
  if (fired) {
    const left = Object.entries(fired).map(([index, most]) => [index, most - (marks[`fired:${index}`] ?? 0)]);
    const spent = state.figures.map(({ index }) => index).filter((index) => marks[`spent:${index}`]);
    updateRule(state, shots, { byFigure: Object.fromEntries(left), spent });
  }
  if (findRuleState(state, morale))
    updateRule(state, morale, { fallen: state.sides.map((side) => marks[`fallen:${side}`] ?? 0) });
  const counted = findRuleState(state, counts)?.all.map((one) => ({ ...one, now: marks[`count:${one.name}`] ?? 0 }));
  if (counted) updateRule(state, counts, { all: counted });
  const borne = thingsIn(state).map((thing) => {
    const bearer = marks[`bearer:${thing.name}`];
    return bearer === undefined ? thing : { ...thing, bearer };
  });
  if (borne.length > 0) updateRule(state, things, { all: borne });
  // Only morale made a figure flee in a file's fight, and it ran for its own entrance.
  if (findRuleState(state, morale))
    state.figures = state.figures.map((figure) => (figure.flight ? { ...figure, flight: 'home' } : figure));
}

function readMarksOfTheArticle(state: State, { marks, secret }: OldState): void {
  const update = <Own extends object>(rule: SpecialRule<Own>, changes: Partial<Own>): void => {
    if (findRuleState(state, rule)) updateRule(state, rule, changes);
  };
  const { ambushed, struckFirst, untried, mail, shadows = 0, called, calledInPhase = 0, free, trapped } = marks;
  update(hiddenBeowulf, { index: secret < 0 ? null : secret });
  update(ambush, { stage: ambushed ? 'sprung' : struckFirst ? 'given-up' : 'waiting' });
  update(wallSwords, { untried: untried ?? 0 });
  update(shreddingMail, { st: mail ?? 0 });
  update(godsAid, { achilles: !!marks['aid:achilles'], hector: !!marks['aid:hector'] });
  update(warCries, { achilles: !!marks['war-cry:achilles'], hector: !!marks['war-cry:hector'] });
  update(athenasGifts, { hasBreath: !marks.breath, hasReturn: !marks.spear });
  const lastCall = called ? { turn: called, phase: sure(PHASES[calledInPhase]) } : null;
  update(apollosShadow, { left: 2 - shadows, lastCall });
  update(roamingGiant, { hasMetTheStone: !!marks.metTheStone });
  update(quickWords, { control: free ? 'worked' : trapped ? 'failed' : 'untried' });
  if (state.scenario === 'grendel')
    state.figures = state.figures.map((figure) => (figure.size > 1 ? { ...figure, usesAnyEntrance: true } : figure));
}

/** Version 1 had David and Horatius in code, with marks of their own. */
function marksOfVersion2({ stones = 5, routed = 0, cut = 0, ...marks }: OldState['marks']): OldState['marks'] {
  return { 'fired:0': 5 - stones, 'spent:0': routed, [`count:${AXES}`]: cut, ...marks };
}

export function upgrade(stored: unknown): State {
  if (!('marks' in (stored as object))) return stored as State;
  const old = stored as OldState;
  const { marks, secret: _secret, staging: _staging, ...same } = old;
  const { story, goals, ruleStates } = rulesAtTheStart(old);
  // Version 1 let figures share a name, and version 2 kept the beings that had vanished.
  const state: State = { ...same, ...(story && { story }), goals, ruleStates, figures: withOwnNames(old.figures) };
  removeVanished(state);
  readMarksOfAFile(state, marksOfVersion2(marks));
  readMarksOfTheArticle(state, old);
  return state;
}
