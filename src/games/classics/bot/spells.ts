// What a spell is worth to `strong`. Its effect is found by casting it on a copy, with dice that cannot fail.
import type { Move, Table } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { takeOut } from '../../../engine/random.ts';
import { gapBetween } from '../bodies.ts';
import { allowance } from '../dexterity.ts';
import { oddsOf } from '../odds.ts';
import { cast, SPELL_BOOK } from '../spells.ts';
import { clone, type Figure, figureAt, figureNamed, partsOf, type Spell, strengthLeft } from '../state.ts';
import { blowWorth, edgeOver, faceToFace, type Outlook } from './outlook.ts';
import { WEIGHTS } from './weights.ts';

const LOWEST_DICE: Table = { roll: () => 1, draw: (bag) => takeOut(bag, 0) };

/** A foe who is taken over strikes nobody of ours, and may strike his own friends. */
function gainByControl(outlook: Outlook, target: Figure): number {
  const [mine, theirs] = faceToFace(outlook.figure, target);
  const use = outlook.foes.length > 1 ? 2 : WEIGHTS.mereDelay;
  return WEIGHTS.turnsAhead * use * blowWorth(outlook, theirs, mine);
}

/** What the spell changes in a friend's exchanges with the nearest foe, if that foe is about to come to blows. */
function gainByBoon(outlook: Outlook, spell: Spell, friend: Figure): number {
  const { context, figure, foes } = outlook;
  const foe = best(foes, (one) => -gapBetween(one, friend));
  if (gapBetween(foe, friend) > allowance(foe)) return 0;
  const state = clone(context.state);
  const enchanted = figureAt(state, friend.index);
  cast({ ...context, state, table: LOWEST_DICE }, figureAt(state, figure.index), spell, enchanted, 0);
  const edge = (one: Figure): number => edgeOver(outlook, ...faceToFace(one, foe));
  return WEIGHTS.turnsAhead * (edge(enchanted) - edge(friend));
}

export function spellWorth(outlook: Outlook, move: Move): number {
  const { context, figure, stakes, caution } = outlook;
  const [spell, id] = partsOf(partsOf(move)[1]) as [Spell, string];
  const target = figureNamed(context.state, id);
  const { cost, on } = SPELL_BOOK[spell];
  const boon = on === 'friend' ? gainByBoon(outlook, spell, target) : 0;
  const gain = spell === 'control-person' ? gainByControl(outlook, target) : boon;
  const price = (caution * (stakes[figure.index] as number) * cost) / strengthLeft(figure);
  return gain * (oddsOf(context.state, move)?.chance ?? 0) - price;
}
