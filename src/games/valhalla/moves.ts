import type { Move } from '../../engine/game.ts';
import { addMoves, diceMoves, pickMoves } from './battle.ts';
import { FENRIR } from './cards.ts';
import { cardOf, hostOf, playerAt, present, type State, seatOf } from './state.ts';

export const PAIR_WEAPONS = 3;

const warriorsIn = (state: State, hand: string[], weapons: number): string[] =>
  hand.filter((id) => cardOf(state, id).kind === 'warrior' && cardOf(state, id).weapons.length <= weapons);

function actions(state: State, player: number): Move[] {
  const { hand, warriors, monster } = playerAt(state, player);
  const recruits = warriorsIn(state, hand, PAIR_WEAPONS);
  if (warriors.length === 0 && recruits.length > 0) return addMoves([], 'play', recruits);
  const moves = addMoves(['draw'], 'play', recruits);
  if (warriors.length > 0)
    for (let other = 0; other < state.players.length; other++)
      if (other !== player && !playerAt(state, other).out) moves.push(`attack:${seatOf(other)}`);
  const mayCapture = (id: string): boolean =>
    id === FENRIR ? warriors.length > 0 : !monster && hand.length >= cardOf(state, id).cost;
  if (state.monster && mayCapture(state.monster)) moves.push(`capture:${state.monster}`);
  return moves;
}

export function movesOf(state: State): Move[] {
  const step = present(state);
  const { hand, warriors } = playerAt(state, step.player);
  switch (step.kind) {
    case 'jarl':
      return addMoves([], 'jarl', state.drawn);
    case 'draft':
      return addMoves([], 'draft', state.offer);
    case 'keep':
      return addMoves([], 'keep', state.drawn);
    case 'discard':
      return addMoves([], 'discard', hand);
    case 'upkeep':
      return addMoves([], 'feed', hand);
    case 'action':
      return actions(state, step.player);
    case 'second':
      return addMoves(['pass'], 'play', warriorsIn(state, hand, step.weapons));
    case 'replace':
      return addMoves([], 'replace', warriors);
    case 'sacrifice':
      return addMoves([], 'sacrifice', warriors);
    case 'fenrir':
      return ['pass', 'send-fenrir'];
    case 'guard':
      return ['defend', 'yield'];
    case 'dice':
      return diceMoves(state, step.player);
    case 'pick':
      return pickMoves(hostOf(state, step.player));
    case 'ascend':
      return addMoves(['ascend'], 'hold-back', hostOf(state, step.player).armed);
    default:
      return [];
  }
}
