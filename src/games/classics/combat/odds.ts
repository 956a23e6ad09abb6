// What a blow or a spell is likely to do. The damage is found by striking the blow on a copy, so it is the rules' own.
import { sure } from '../../../engine/errors.ts';
import type { GameEvent, Move, Outcome, Table } from '../../../engine/game.ts';
import { takeOut } from '../../../engine/random.ts';
import { amountOf, sumOf, type Term } from '../../../engine/sum.ts';
import { standsIn } from '../board/patches.ts';
import { spellOf } from '../magic/book/index.ts';
import { aimOf, answered, castingFrom } from '../magic/choices.ts';
import { blindTerms } from '../magic/counter-actions.ts';
import { oddsOfSpell } from '../magic/odds.ts';
import { contextOf } from '../scenarios/index.ts';
import {
  type Casting,
  clone,
  effectOn,
  type Figure,
  figureAt,
  figureNamed,
  findFigure,
  type Mode,
  type Odds,
  partsOf,
  present,
  type State,
} from '../state.ts';
import { chanceToStrike } from './attacks.ts';
import { attackTerms, chanceToHit, chanceToMake, iqTerms, ownTerms } from './dexterity.ts';
import { strike, weaponFor } from './injury.ts';

/** The figure that the present decision is about. */
export function activeIn(state: State): Figure | undefined {
  const step = state.outcome ? undefined : present(state);
  return step && 'figure' in step ? findFigure(state, step.figure) : undefined;
}

export const isMode = (verb: string): verb is Mode =>
  verb === 'attack' || verb === 'throw' || verb === 'shoot' || verb === 'breathe';

/** The casting that a move begins or goes on with, where the spell is one of the book. */
export function castingAfter(state: State, move: Move): Casting | undefined {
  const step = present(state);
  if (step.kind === 'casting') return move === 'cancel' ? undefined : answered(state, step.casting, move);
  const [verb, subject] = partsOf(move);
  return verb === 'cast' && activeIn(state)?.spells.includes(partsOf(subject)[0])
    ? castingFrom(state, move)
    : undefined;
}

export function oddsOf(state: State, move: Move): Odds | undefined {
  const [verb, subject] = partsOf(move);
  const context = contextOf(state);
  const figure = activeIn(state);
  if (!figure) return undefined;
  if (isMode(verb)) {
    const target = figureNamed(state, subject);
    const sum = sumOf('adjDX', attackTerms(context, figure, target, verb));
    const isReversed = verb !== 'attack' && effectOn(target, 'reversing');
    return { sum, chance: isReversed ? 0 : chanceToStrike(context, figure, target, verb) };
  }
  const casting = castingAfter(state, move);
  if (casting) return oddsOfSpell(context, spellOf(casting.spell), aimOf(state, figure, casting));
  if (verb === 'strike-at') return oddsWith('adjDX', blindTerms(state, figure), chanceToHit);
  if (verb === 'untie' || (verb === 'stand' && standsIn(state, figure, 'slippery')))
    return oddsWith('adjDX', ownTerms(state, figure), chanceToMake);
  return verb === 'disbelieve'
    ? oddsWith('IQ', iqTerms(figure), chanceToMake)
    : context.special.odds?.(state, figure, move);
}

const oddsWith = (label: string, terms: Term[], chanceOf: (against: number) => number): Odds => ({
  sum: sumOf(label, terms),
  chance: chanceOf(amountOf(terms)),
});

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
    hits: Number(told.find(({ kind }) => kind === 'wound')?.damage ?? 0),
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
