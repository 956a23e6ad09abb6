// What each move is worth to a player with these weights. It looks only at what that player can know.
import type { Move } from '../../../engine/game.ts';
import { best, total, without } from '../../../engine/lists.ts';
import { FENRIR } from '../cards.ts';
import { hasPrey } from '../fenrir.ts';
import { PAIR_WEAPONS } from '../moves.ts';
import {
  BOARD_SIZE,
  cardOf,
  FULL_PILE,
  foeOf,
  jarlBonus,
  playerAt,
  playerOf,
  playersAfter,
  present,
  type State,
} from '../state.ts';
import { gloryOf } from '../strength.ts';
import { armedShare, expectedStrength, leastOf, worthOf } from './battles.ts';
import { toReroll, withDice } from './dice.ts';
import type { Weights } from './weights.ts';

/** What a decision is weighed with. */
interface Mind {
  weights: Weights;
  state: State;
  player: number;
}

/** An edge of this much strength makes a battle about three to one. */
const CLEAR_EDGE = 3;

const offeringOf = ({ state }: Mind, id: string): number => cardOf(state, id).effects.offering ?? 0;

const worth = ({ weights, state }: Mind, id: string): number => worthOf(weights, cardOf(state, id));

/** An offering is worth having only while Fenrir waits to be captured. */
const worthToGet = (mind: Mind, id: string): number =>
  worth(mind, id) + (mind.state.monster === FENRIR ? mind.weights.offeringHeld * offeringOf(mind, id) : 0);

const leastWorth = (mind: Mind, player: number): number =>
  worth(mind, leastOf(mind.weights, mind.state, playerAt(mind.state, player).warriors));

/** The turns that each player still has, if the deck lasts. */
const turnsLeft = ({ deckSize, players }: State): number => deckSize / (2 * players.length);

function worthInHand(mind: Mind, id: string): number {
  const { weights, state, player } = mind;
  if (cardOf(state, id).kind !== 'warrior') return worth(mind, id);
  const held = total(playerAt(state, player).hand, (other) => Number(cardOf(state, other).kind === 'warrior'));
  return worthToGet(mind, id) + weights.scarceWarrior * (3 - held);
}

function recruitWorth(mind: Mind, id: string): number {
  const { weights, state, player } = mind;
  const { warriors, hand } = playerAt(state, player);
  if (warriors.length === BOARD_SIZE)
    return weights.replace + weights.recruit * (worth(mind, id) - leastWorth(mind, player));
  const room = PAIR_WEAPONS - cardOf(state, id).weapons.length;
  const fitsBeside = (other: string): boolean =>
    cardOf(state, other).kind === 'warrior' && cardOf(state, other).weapons.length <= room;
  const isPair = warriors.length + 2 <= BOARD_SIZE && without(hand, [id]).some(fitsBeside);
  return (
    1 +
    weights.firstWarrior -
    weights.laterWarrior * warriors.length +
    (weights.recruit + (turnsLeft(state) < 2 ? weights.lateRecruit : 0)) * worthToGet(mind, id) +
    (isPair ? weights.pair : 0)
  );
}

/** A board as it will go into battle: Fenrir takes its least warrior. */
function mustered({ weights, state }: Mind, player: number, isBitten: boolean): string[] {
  const { warriors } = playerAt(state, player);
  return isBitten ? without(warriors, [leastOf(weights, state, warriors)]) : warriors;
}

function attackWorth(mind: Mind, defender: number): number {
  const { weights, state, player } = mind;
  const [me, foe] = [playerAt(state, player), playerAt(state, defender)];
  const bites = state.fenrir.owner === player && hasPrey(foe);
  const isBitten = state.fenrir.owner === defender && hasPrey(me);
  const [amConfused, isConfused] = state.options.confuses === 'sender' ? [bites, isBitten] : [isBitten, bites];
  const [ours, theirs] = [mustered(mind, player, isBitten), mustered(mind, defender, bites)];
  const edge =
    expectedStrength(weights, state, player, 'attack', amConfused, ours) -
    expectedStrength(weights, state, defender, 'defence', isConfused, theirs);
  const chance = theirs.length === 0 ? 1 : 1 / (1 + Math.exp(-edge / CLEAR_EDGE));
  const gloryAtStake = (owner: number, warriors: string[]): number =>
    armedShare(weights, state, owner, warriors) * total(warriors, (id) => cardOf(state, id).glory);
  const won = gloryAtStake(player, ours);
  const rivals = playersAfter(state, player).filter((other) => other !== player);
  const lead = gloryOf(state, me) + won - Math.max(...rivals.map((other) => gloryOf(state, playerAt(state, other))));
  const gain =
    weights.gloryWon * (won + jarlBonus(state, me, 'plunder')) +
    weights.shieldWon -
    weights.warriorsSpent * ours.length +
    weights.leader * (gloryOf(state, foe) - gloryOf(state, me)) +
    (foe.shields === 1 ? weights.lastShield * lead : 0);
  const loss = (weights.gloryGiven * gloryAtStake(defender, theirs)) / rivals.length;
  const wolf = (bites ? weights.passHimOn : 0) - (isBitten ? weights.provokeHim : 0);
  return weights.attack + chance * gain - (1 - chance) * loss + wolf;
}

/** What it gains or costs to capture Fenrir with this warrior. */
const baitWorth = (mind: Mind, id: string): number =>
  mind.weights.offering * offeringOf(mind, id) - mind.weights.fenrirFodder * worth(mind, id);

/**
 * Fenrir is worth capturing if the bait is a poor warrior, the board can still attack, and a foe has a better warrior
 * to lose. With two players he is worth less, since he always comes back.
 */
function fenrirWorth(mind: Mind): number {
  const { weights, state, player } = mind;
  const { warriors, hand } = playerAt(state, player);
  const prey = playersAfter(state, player).filter((other) => other !== player && hasPrey(playerAt(state, other)));
  const meal = turnsLeft(state) < 1 ? 0 : Math.max(0, ...prey.map((other) => 2 + leastWorth(mind, other)));
  return (
    weights.fenrir +
    Math.max(...warriors.map((id) => baitWorth(mind, id))) +
    weights.fenrirPrey * meal +
    weights.fenrirBoard * (warriors.length - 3) +
    weights.fenrirFood * (hand.length - 4) +
    (state.players.length === 2 ? weights.fenrirInDuel : 0)
  );
}

/** He is passed on, unless he would come straight back for a better warrior than he takes. */
function sendingWorth(mind: Mind): number {
  const { weights, state, player } = mind;
  const foe = foeOf(state, player)?.player ?? player;
  const mayReturn = hasPrey(playerAt(state, player)) && state.fenrir.pile.length < FULL_PILE - 2;
  return weights.send + leastWorth(mind, foe) / 4 - (mayReturn ? (weights.sentBack * leastWorth(mind, player)) / 4 : 0);
}

function actionWorth(mind: Mind, verb: string, subject: string): number {
  if (verb === 'play') return recruitWorth(mind, subject);
  if (verb === 'attack') return attackWorth(mind, playerOf(subject));
  if (verb === 'draw') return 1;
  if (subject === FENRIR) return fenrirWorth(mind);
  return mind.weights.monster - mind.weights.monsterCost * cardOf(mind.state, subject).cost;
}

function answerWorth(mind: Mind, verb: string, subject: string): number {
  const { weights, state, player } = mind;
  switch (verb) {
    case 'defend':
      return 1;
    case 'send-fenrir':
      return sendingWorth(mind);
    case 'keep':
    case 'draft':
      return worthInHand(mind, subject);
    case 'discard':
    case 'feed':
      return -worthInHand(mind, subject);
    case 'sacrifice':
      return state.battle ? -worth(mind, subject) : baitWorth(mind, subject);
    case 'replace':
      return -worth(mind, subject);
    case 'play':
      return (
        worth(mind, subject) -
        (playerAt(state, player).warriors.length < BOARD_SIZE ? -1 : leastWorth(mind, player) + 1)
      );
    case 'hold-back': {
      const { strength, glory } = cardOf(state, subject);
      return weights.holdBack * strength * Math.min(1, turnsLeft(state) / 3) - glory;
    }
    // Jarls are as good as each other, so the first on offer is taken.
    default:
      return 0;
  }
}

export function choose(weights: Weights, state: State, moves: readonly Move[]): Move {
  const { kind, player } = present(state);
  if (kind === 'dice') return withDice(weights, state, player, moves);
  if (kind === 'pick') return toReroll(state, player, moves);
  const mind = { weights, state, player };
  return best(moves, (move) => {
    const [verb = '', subject = ''] = move.split(':');
    return (kind === 'action' ? actionWorth : answerWorth)(mind, verb, subject);
  });
}
