// How to play Grendel well. `casual` follows the tuned judgement. `strong` has a more patient one, and searches where
// blows may fall.

import { sure } from '../../../engine/errors.ts';
import type { BotKnowledge, Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { cardById, cardsById, kitOf } from '../card-lookup.ts';
import { attacks, BEOWULF, GRENDEL, mayUse, other, SEATS, type Side } from '../cards.ts';
import { say } from '../messages/index.ts';
import { moveTablesOf } from '../moves.ts';
import { distanceIn, reaches, type State } from '../state.ts';
import { drawRating, isOwnLand, strideOf } from '../track.ts';
import { imagine, sideOf, type View } from '../view.ts';
import { cardName } from '../words/names.ts';
import { armsOf, choose, goesInCircles, guardOf, mustComeOut } from './judgement.ts';
import { TUNED } from './tuned.ts';
import { READY, type Weights } from './weights.ts';

const byLevel = ({ casual, strong }: typeof TUNED.sloth): Record<'casual' | 'strong', Weights> => ({
  casual: { ...TUNED.cards, ...casual, ready: READY.casual },
  strong: { ...TUNED.cards, ...strong, ready: READY.strong },
});
const [PRINTED, WITH_SLOTH] = [byLevel(TUNED.printed), byLevel(TUNED.sloth)];

export const judgementOf =
  (level: 'casual' | 'strong') =>
  (state: State, side: Side, moves: readonly Move[]): Move =>
    choose((state.options.sloth ? WITH_SLOTH : PRINTED)[level], state, side, moves);

const [casual, strong] = [judgementOf('casual'), judgementOf('strong')];

/** The distance at which a foe matters: the longest roll without a card, plus the range of a weapon. */
const isWithinSight = (state: State): boolean => distanceIn(state) <= strideOf(6) + kitOf(state).longestRange;

const playout = (state: State, seat: string, moves: readonly Move[]): Move => strong(state, sideOf(seat), moves);

const isMarchingOut = (state: State): boolean =>
  isOwnLand(state, state.mover, state.space[state.mover]) && mustComeOut(PRINTED.strong, state, state.mover);

/** Far from the foe the judgement decides: a search sees few turns ahead, and would always put off a long march. */
function shortlist(state: State, seat: string, moves: readonly Move[]): readonly Move[] {
  if (!isWithinSight(state) || (state.phase === 'move' && isMarchingOut(state))) return [playout(state, seat, moves)];
  if (state.reshuffles === 0) return moves;
  return moves.filter((move) => !move.startsWith('play:') || !goesInCircles(state, cardById(state, move.slice(5))));
}

const standing = (state: State, side: Side): number =>
  state.hits[side] +
  0.35 * armsOf(state, side) +
  0.3 * guardOf(state, side) +
  1.5 * drawRating(state, side, state.space[side]);

function evaluate(state: State, seat: string): number {
  const lead = standing(state, BEOWULF) - standing(state, GRENDEL);
  const thisFight = 1 / (1 + Math.exp(-lead / (2.5 + (state.hits[0] + state.hits[1]) / 8)));
  const beowulfWins = state.options.mother && state.monster === 'grendel' ? thisFight / 2 : thisFight;
  return seat === 'beowulf' ? beowulfWins : 1 - beowulfWins;
}

function purpose(view: View, move: Move): Phrase | undefined {
  const tables = moveTablesOf(view);
  const subject = tables.subject.get(move);
  if (subject === undefined) return view.hand.length > 0 ? say('hint-keep-cards') : undefined;
  if (move === tables.discard[subject]) return say('hint-discard');
  if (move !== tables.go[subject]) return undefined;
  const side = sideOf(view.mover);
  const distance = Math.abs(subject - view.space[SEATS[other(side)]]);
  const weapon = cardsById(view, view.hand).find(
    (card) => attacks(card) && mayUse(card, view.seat) && reaches(view.options, card.range, distance),
  );
  const draws = drawRating(view, side, subject);
  return weapon ? say('hint-reach', { card: cardName(weapon), draws }) : say('hint-draws', { draws });
}

export const bot: BotKnowledge<State, View> = {
  casual: (view, moves, random) => casual(imagine(view, random), sideOf(sure(view.seat)), moves),
  strong: { kind: 'search', iterations: () => 400, horizon: 40, caution: 0.2, playout, shortlist },
  evaluate,
  purpose,
};
