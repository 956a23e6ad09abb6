// What cards and boards are worth, and what a battle between two boards is likely to bring.
import { best, total } from '../../../engine/lists.ts';
import type { Card } from '../cards.ts';
import { cardOf, playerAt, type State } from '../state.ts';
import { boostOf } from '../strength.ts';
import type { Weights } from './weights.ts';

type Role = 'attack' | 'defence';

/** About how many of six dice end up on warriors, and the highest chance that a board is armed. */
const [DICE_PLACED, SUREST] = [3.4, 0.8];

export function worthOf(weights: Weights, { kind, glory, strength, weapons, effects }: Card): number {
  if (kind !== 'warrior') return weights.tactic;
  const abilities = total(Object.values(effects)) - (effects.offering ?? 0);
  return glory + weights.strength * strength + weights.ability * abilities - weights.weapon * weapons.length;
}

/** The warrior that a board would miss least. */
export const leastOf = (weights: Weights, state: State, warriors: string[]): string =>
  best(warriors, (id) => -worthOf(weights, cardOf(state, id)));

const diceAbilities = ({ effects: { die = 0, turn = 0, reroll = 0 } }: Card): number => die + 2 * turn + reroll;

/** The share of these warriors that their owner can expect to arm. */
export function armedShare(weights: Weights, state: State, player: number, warriors: string[]): number {
  const { jarl } = playerAt(state, player);
  const dice = DICE_PLACED + (jarl ? weights.diceAbility * diceAbilities(cardOf(state, jarl)) : 0);
  const weapons = total(warriors, (id) => cardOf(state, id).weapons.length);
  return Math.min(SUREST, dice / Math.max(1, weapons));
}

/** The strength that a player can expect to bring, as the attacker sees it: the defender's tactics are a guess. */
export function expectedStrength(
  weights: Weights,
  state: State,
  player: number,
  role: Role,
  isConfused = false,
  warriors = playerAt(state, player).warriors,
): number {
  if (warriors.length === 0) return 0;
  const { jarl, monster, hand } = playerAt(state, player);
  const share = armedShare(weights, state, player, warriors);
  const armed = share * warriors.length;
  const aid = (id: string): number => boostOf(cardOf(state, id), role, armed) + diceAbilities(cardOf(state, id));
  const ownTactics = (): number => total(hand, (id) => (cardOf(state, id).kind === 'tactic' ? aid(id) : 0));
  const tactics = role === 'attack' ? weights.tacticsHeld * ownTactics() : weights.foeCard * hand.length;
  return (
    share * total(warriors, (id) => cardOf(state, id).strength + (cardOf(state, id).effects[role] ?? 0)) +
    (jarl ? boostOf(cardOf(state, jarl), role, armed) : 0) +
    (monster ? weights.tacticsHeld * aid(monster) : 0) +
    (isConfused ? 0 : tactics)
  );
}
