// What a blow or a spell is likely to do. The damage is found by striking the blow on a copy, so it is the rules' own.
import { sure } from '../../engine/errors.ts';
import type { GameEvent, Move, Outcome, Table } from '../../engine/game.ts';
import { takeOut } from '../../engine/random.ts';
import { amountOf, type Sum, sumOf } from '../../engine/sum.ts';
import { flightOf, termsToMiss } from './attacks.ts';
import { attackTerms, chanceToHit, chanceToMake, diceAgainst, iqOf } from './dexterity.ts';
import { strike, weaponFor } from './injury.ts';
import { contextOf } from './scenarios/index.ts';
import { castingTerms, SPELL_BOOK } from './spells.ts';
import {
  clone,
  type Figure,
  figureAt,
  figureNamed,
  type Mode,
  partsOf,
  present,
  type Spell,
  type State,
} from './state.ts';

/** The figure that the present decision is about. */
export function activeIn(state: State): Figure | undefined {
  const step = state.outcome ? undefined : present(state);
  return step && 'figure' in step ? state.figures[step.figure] : undefined;
}

export const isMode = (verb: string): verb is Mode =>
  verb === 'attack' || verb === 'throw' || verb === 'shoot' || verb === 'breathe';

/** The chance that it strikes this very target: past all who stand in the way, and not turned aside. */
export function chanceToStrike(
  state: State,
  attacker: Figure,
  target: Figure,
  mode: Mode,
  dice = diceAgainst(target, mode),
): number {
  const context = contextOf(state);
  let chance = chanceToHit(amountOf(attackTerms(context, attacker, target, mode)), dice);
  if (mode === 'attack') return chance;
  for (const { figure } of flightOf(state, attacker, target)) {
    if (figure === target) break;
    if (figure) chance *= chanceToMake(amountOf(termsToMiss(context, attacker, figure, mode)));
  }
  return chance * (1 - (context.special.chanceToTurnAside?.(state, target, mode) ?? 0));
}

/** The roll that a move needs, and the chance that the move does what it is for. */
export function oddsOf(state: State, move: Move): { sum: Sum; chance: number } | undefined {
  const [verb, subject] = partsOf(move);
  const figure = activeIn(state);
  if (figure && isMode(verb)) {
    const target = figureNamed(state, subject);
    const sum = sumOf('adjDX', attackTerms(contextOf(state), figure, target, verb));
    return { sum, chance: chanceToStrike(state, figure, target, verb) };
  }
  if (!figure || verb !== 'cast') return undefined;
  const [spell, id] = partsOf(subject);
  const target = figureNamed(state, id);
  // The cost is paid before the roll, and may leave the caster badly hurt. A scenario's own spell costs nothing.
  const cost = figure.spells.includes(spell as Spell) ? SPELL_BOOK[spell as Spell].cost : 0;
  const sum = sumOf('adjDX', castingTerms(state, { ...figure, hits: figure.hits + cost }, target));
  const resists = spell === 'control-person' ? chanceToMake(iqOf(target)) : 0;
  return { sum, chance: chanceToMake(sum.total) * (1 - resists) };
}

/** An ordinary hit in which every die shows this face, and every draw is the first or the last of its bag. */
function tryBlow(state: State, move: Move, face: 1 | 6): { hits: number; outcome: Outcome | undefined } {
  const [verb, subject] = partsOf(move);
  const trial = contextOf(clone(state));
  const attacker = figureAt(trial.state, sure(activeIn(state)).index);
  const told: GameEvent[] = [];
  const table: Table = {
    roll: () => face,
    draw: (bag) => takeOut(bag, face === 6 ? 0 : bag.length - 1),
    tell: (event) => void told.push(event),
  };
  const mode = verb as Mode;
  const target = figureNamed(trial.state, subject);
  const hit = { attacker, target, mode, weapon: weaponFor(attacker, mode), roll: Infinity, adjDx: 0 };
  strike({ ...trial, table }, { ...hit, times: [1, ''] });
  return {
    hits: Number(told.find(({ kind }) => kind === 'wound')?.damage),
    outcome: trial.special.outcome?.(trial.state),
  };
}

/** The fewest and the most hits that an ordinary hit puts on the target, after all that doubles or stops it. */
export const hitsOf = (state: State, move: Move): [least: number, most: number] => [
  tryBlow(state, move, 1).hits,
  tryBlow(state, move, 6).hits,
];

/** How an ordinary hit could lose the fight for the side that strikes it. */
export function lossByBlow(state: State, move: Move): Outcome | undefined {
  const figure = activeIn(state);
  const outcome = figure && isMode(partsOf(move)[0]) ? tryBlow(state, move, 6).outcome : undefined;
  return figure && outcome?.winners.includes(figure.side) ? undefined : outcome;
}
