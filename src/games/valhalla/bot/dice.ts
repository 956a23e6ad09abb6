// Rerolls, tactics and the monster, with the dice on the table.
import type { Move } from '../../../engine/game.ts';
import { best, total, without } from '../../../engine/lists.ts';
import { unarmed } from '../battle.ts';
import type { Face } from '../cards.ts';
import { cardOf, foeOf, type Host, hostOf, playerAt, type State } from '../state.ts';
import { boostOf, strengthOf } from '../strength.ts';
import { expectedStrength } from './battles.ts';
import type { Weights } from './weights.ts';

/** The unarmed warrior most worth rerolling for, and the dice that do not help him. */
function aim(state: State, host: Host): { missing: Face[]; spare: Face[] } | undefined {
  const dice = host.dice.length + host.picked.length;
  const hopeful = unarmed(state, host)
    .map((id) => cardOf(state, id))
    .filter(({ weapons }) => weapons.length <= dice);
  if (hopeful.length === 0) return undefined;
  const { weapons } = best(
    hopeful,
    (card) => (card.strength + card.glory) / (1 + 2 * without(card.weapons, host.dice).length ** 2),
  );
  return { missing: without(weapons, host.dice), spare: without(host.dice, weapons) };
}

export function withDice(weights: Weights, state: State, player: number, moves: readonly Move[]): Move {
  if (moves.includes('arm-best')) return 'arm-best';
  const host = hostOf(state, player);
  const { missing = [], spare = [] } = aim(state, host) ?? {};
  const legal = (move: Move): Move | undefined => (moves.includes(move) ? move : undefined);
  const turn = missing.length <= host.turns ? legal(`turn:${spare[0]}:${missing[0]}`) : undefined;
  const again =
    missing.length > 0 &&
    (legal('free-reroll') ??
      (spare.length > missing.length ? legal(`give-up:${spare.includes('miss') ? 'miss' : spare[0]}`) : undefined));
  if (turn || again) return turn ?? (again as Move);
  const other = foeOf(state, player);
  if (!other) return 'done';
  const toBeat =
    host.role === 'defence'
      ? strengthOf(state, other) + 1
      : Math.max(1, expectedStrength(weights, state, other.player, 'defence', other.confused) + weights.margin);
  const needed = toBeat - strengthOf(state, host);
  const helps = (move: Move): number => {
    const card = cardOf(state, move === 'unleash' ? (playerAt(state, player).monster ?? '') : move.slice(7));
    const { turn: turns = 0, die = 0, reroll = 0 } = card.effects;
    return (
      (host.armed.length > 0 ? boostOf(card, host.role, host.armed.length) : 0) +
      (missing.length > 0 ? (turns >= missing.length ? 4 : 0) + die + reroll : 0)
    );
  };
  const aids = moves.filter((move) => (move === 'unleash' || move.startsWith('tactic:')) && helps(move) > 0);
  const isWithinReach = total(aids, helps) >= needed - (host.role === 'attack' ? weights.hope : 0);
  // The least that is enough, or else the most.
  const fit = (move: Move): number => (helps(move) >= needed ? 100 - helps(move) : helps(move));
  return needed > 0 && aids.length > 0 && isWithinReach ? best(aids, fit) : 'done';
}

export function toReroll(state: State, player: number, moves: readonly Move[]): Move {
  const [face] = aim(state, hostOf(state, player))?.spare ?? [];
  return face ? `pick:${face}` : (moves[0] as Move);
}
