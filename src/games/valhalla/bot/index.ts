// How to play Valhalla. `casual` follows the judgement; the search plays it out, and looks into the choices that matter.

import type { BotKnowledge, Move } from '../../../engine/game.ts';
import { total } from '../../../engine/lists.ts';
import { say } from '../messages/index.ts';
import { cardOf, FULL_PILE, type Player, playerOf, present, type State } from '../state.ts';
import { gloryOf } from '../strength.ts';
import { imagine, type View } from '../view.ts';
import { choose } from './judgement.ts';
import { TUNED } from './tuned.ts';

const CAPTURE = 'capture:fenrir';

const playout = (state: State, _: string, moves: readonly Move[]): Move => choose(TUNED, state, moves);

function shortlist(state: State, seat: string, moves: readonly Move[]): readonly Move[] {
  const { kind } = present(state);
  // Between two, Fenrir keeps coming back for longer than the search looks ahead, so the judgement decides on him.
  if (state.players.length === 2 && moves.includes(CAPTURE))
    return playout(state, seat, moves) === CAPTURE ? [CAPTURE] : moves.filter((move) => move !== CAPTURE);
  if (kind !== 'dice' && kind !== 'pick' && kind !== 'guard' && kind !== 'jarl') return moves;
  const usual = playout(state, seat, moves);
  return usual === 'done' || usual === 'unleash' || usual.startsWith('tactic:')
    ? moves.filter((move) => move === 'done' || move === 'unleash' || move.startsWith('tactic:'))
    : [usual];
}

function prospects(state: State, player: Player, index: number): number {
  const time = Math.min(1, state.deckSize / 15);
  const upkeep = state.fenrir.owner === index && state.fenrir.pile.length < FULL_PILE - 1 ? 0.5 : 0;
  return (
    gloryOf(state, player) +
    total(player.warriors, (id) => 0.6 * cardOf(state, id).glory + 0.5 * time) +
    time * (0.4 * Math.min(6, player.hand.length) + (player.monster ? 1.5 : 0) + upkeep)
  );
}

function evaluate(state: State, seat: string): number {
  const scores = state.players.map((player, index) =>
    player.out ? -Infinity : prospects(state, player, index) / (3 + state.deckSize / 15),
  );
  // Scores are taken relative to the leader's, since `Math.exp` would overflow with a long card list.
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - top));
  return (weights[playerOf(seat)] ?? 0) / total(weights);
}

const REROLLING = ['pick', 'roll', 'roll-all'];

export const bot: BotKnowledge<State, View> = {
  followUps: { 'give-up': REROLLING, 'free-reroll': REROLLING, pick: REROLLING },
  casual: (view, moves, random) => choose(TUNED, imagine(view, random), moves),
  strong: { kind: 'search', iterations: () => 200, horizon: 40, playout, shortlist },
  evaluate,
  purpose(_, move) {
    if (move.startsWith('give-up') || move.startsWith('pick')) return say('hint-reroll');
    return move === 'send-fenrir' ? say('hint-send-fenrir') : undefined;
  },
};
