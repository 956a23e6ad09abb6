// What a blow or a spell is likely to do. The damage is found by striking the blow on a copy, so it is the rules' own.

import { sure } from '../../../engine/errors.ts';
import type { Outcome, Table } from '../../../engine/game.ts';
import { takeOut } from '../../../engine/random.ts';
import { standsIn } from '../board/patches.ts';
import type { Odds } from '../context.ts';
import type { FightEvent } from '../events.ts';
import { effectOn, type Figure } from '../figure.ts';
import { outcomeOf } from '../goals.ts';
import { spellOf } from '../magic/book/index.ts';
import { answered, castingOf, choicesFrom } from '../magic/choices.ts';
import { blindTerms } from '../magic/counter-actions.ts';
import { oddsOfSpell } from '../magic/odds.ts';
import { isAttack, type MoveWith, type ParsedMove } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import {
  type CastingChoices,
  clone,
  figureAt,
  figureNamed,
  findFigure,
  type Mode,
  present,
  type State,
} from '../state.ts';
import { chanceToStrike } from './attacks.ts';
import { attackTerms, chanceToHit, chanceToMake, iqTerms, ownTerms } from './dexterity.ts';
import { strike, unrolledHit } from './injury.ts';
import type { Modifier } from './modifiers.ts';
import { amountOf } from './modifiers.ts';

/** The figure that the present decision is about. */
export function activeIn(state: State): Figure | undefined {
  const step = state.outcome ? undefined : present(state);
  return step && 'figure' in step ? findFigure(state, step.figure) : undefined;
}

/** The casting that a move begins or continues, if the spell is one of the book. */
export function choicesAfter(state: State, move: ParsedMove): CastingChoices | undefined {
  const step = present(state);
  if (step.kind === 'casting') return move.verb === 'cancel' ? undefined : answered(state, step.casting, move);
  return move.verb === 'cast' && activeIn(state)?.spells.includes(move.spell) ? choicesFrom(state, move) : undefined;
}

export function oddsOf(state: State, move: ParsedMove): Odds | undefined {
  const context = contextOf(state);
  const figure = activeIn(state);
  if (!figure) return undefined;
  if (isAttack(move)) {
    const target = figureNamed(state, move.figure);
    const terms = attackTerms(context, figure, target, move.verb);
    const isReversed = move.verb !== 'attack' && effectOn(target, 'reversing');
    return { against: 'adj-dx', terms, chance: isReversed ? 0 : chanceToStrike(context, figure, target, move.verb) };
  }
  const choices = choicesAfter(state, move);
  if (choices) return oddsOfSpell(context, spellOf(choices.spell), castingOf(state, figure, choices));
  if (move.verb === 'strike-at') return oddsWith('adj-dx', blindTerms(state, figure), chanceToHit);
  if (move.verb === 'untie' || (move.verb === 'stand' && standsIn(state, figure, 'slippery')))
    return oddsWith('adj-dx', ownTerms(state, figure), chanceToMake);
  if (move.verb === 'disbelieve') return oddsWith('iq', iqTerms(figure), chanceToMake);
  return context.rules.map((rule) => rule.odds?.(state, figure, move)).find(Boolean);
}

const oddsWith = (against: Odds['against'], terms: Modifier[], chanceOf: (needed: number) => number): Odds => ({
  against,
  terms,
  chance: chanceOf(amountOf(terms)),
});

/** Strikes the blow on a copy, as an ordinary hit with the worst luck (every die a 1) or the best (every die a 6). */
function tryBlow(state: State, move: MoveWith<Mode>, face: 1 | 6): { hits: number; outcome: Outcome | undefined } {
  const trial = contextOf(clone(state));
  const attacker = figureAt(trial.state, sure(activeIn(state)).index);
  const told: FightEvent[] = [];
  const table: Table<FightEvent> = {
    roll: () => face,
    draw: (bag) => takeOut(bag, face === 6 ? 0 : bag.length - 1),
    tell: (event) => void told.push(event),
  };
  strike({ ...trial, table }, unrolledHit(attacker, figureNamed(trial.state, move.figure), move.verb, 0));
  return { hits: told.find((event) => event.kind === 'wound')?.damage ?? 0, outcome: outcomeOf(trial) };
}

/** The fewest and the most hits that an ordinary hit puts on the target, after all that doubles or stops it. */
export const hitsOf = (state: State, move: MoveWith<Mode>): [least: number, most: number] => [
  tryBlow(state, move, 1).hits,
  tryBlow(state, move, 6).hits,
];

/** How an ordinary hit could lose the fight for the side that strikes it. */
export function lossByBlow(state: State, move: ParsedMove): Outcome | undefined {
  const figure = activeIn(state);
  const outcome = figure && isAttack(move) ? tryBlow(state, move, 6).outcome : undefined;
  return figure && outcome?.winners.includes(figure.side) ? undefined : outcome;
}
