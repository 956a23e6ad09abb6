// How to play Valhalla. `casual` follows these rules of thumb; the search plays them out, and looks into the choices that matter.
import type { BotKnowledge, Move } from '../../engine/game.ts';
import { best, remove, total } from '../../engine/lists.ts';
import { unarmed } from './battle.ts';
import { type Card, type Face, FENRIR } from './cards.ts';
import { cardOf, FULL_PILE, type Host, hostOf, type Player, playerAt, playerOf, present, type State } from './state.ts';
import { boostOf, gloryOf, lacking, strengthOf } from './strength.ts';
import { imagine, type View } from './view.ts';

const worthOf = (card: Card): number =>
  card.kind === 'warrior' ? card.glory + card.strength / 2 - card.weapons.length * 0.7 : 2;

/** The strength that a board can expect to arm with six dice. */
function expectedStrength(state: State, { warriors }: Player): number {
  const weapons = total(warriors, (id) => cardOf(state, id).weapons.length);
  return total(warriors, (id) => cardOf(state, id).strength) * Math.min(0.75, 3.4 / Math.max(1, weapons));
}

/** The unarmed warrior most worth rerolling for, and the dice that do not help him. */
function aim(state: State, host: Host): { missing: Face[]; spare: Face[] } | undefined {
  const dice = host.dice.length + host.picked.length;
  const hopeful = unarmed(state, host)
    .map((id) => cardOf(state, id))
    .filter(({ weapons }) => weapons.length <= dice);
  if (hopeful.length === 0) return undefined;
  const { weapons } = best(
    hopeful,
    (card) => (card.strength + card.glory) / (1 + 2 * lacking(card.weapons, host.dice).length ** 2),
  );
  const spare = host.dice.slice();
  for (const weapon of weapons) remove(spare, weapon);
  return { missing: lacking(weapons, host.dice), spare };
}

function withDice(state: State, player: number, moves: readonly Move[]): Move {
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
  const other = state.battle?.hosts.find((one) => one !== host);
  if (!other) return 'done';
  const needed =
    (host.role === 'defence'
      ? strengthOf(state, other) + 1
      : Math.max(1, expectedStrength(state, playerAt(state, other.player)) + 1)) - strengthOf(state, host);
  const helps = (move: Move): number => {
    const card = cardOf(state, move === 'unleash' ? (playerAt(state, player).monster ?? '') : move.slice(7));
    const { turn: turns = 0, die = 0, reroll = 0 } = card.effects;
    return (
      (host.armed.length > 0 ? boostOf(card, host, host.armed.length) : 0) +
      (missing.length > 0 ? (turns >= missing.length ? 4 : 0) + die + reroll : 0)
    );
  };
  const aids = moves.filter((move) => (move === 'unleash' || move.startsWith('tactic:')) && helps(move) > 0);
  return needed > 0 && aids.length > 0 && total(aids, helps) >= needed ? best(aids, helps) : 'done';
}

function actionWorth(state: State, player: number, verb: string, subject: string): number {
  const me = playerAt(state, player);
  if (verb === 'play')
    return (
      (me.warriors.length < 2 ? 4 : me.warriors.length < 3 ? 2 : me.warriors.length < 4 ? 0.8 : -3) +
      worthOf(cardOf(state, subject)) / 4
    );
  if (verb === 'capture') {
    if (subject !== FENRIR) return 2.6;
    const cheapest = Math.min(...me.warriors.map((id) => worthOf(cardOf(state, id))));
    return state.players.some((other) => other !== me && other.warriors.length >= 2) && state.deckSize > 10
      ? 5.2 - cheapest
      : 0;
  }
  if (verb !== 'attack') return 1;
  const foe = playerAt(state, playerOf(subject));
  const bites = state.fenrir.owner === player && foe.warriors.length >= 2;
  const edge =
    expectedStrength(state, me) -
    expectedStrength(state, foe) * (bites ? 0.7 : 1) -
    (state.fenrir.owner === playerOf(subject) && me.warriors.length >= 2 ? 2 : 0);
  const endsBadly =
    foe.shields === 1 && state.players.some((other) => !other.out && gloryOf(state, other) > gloryOf(state, me) + 6);
  return edge < -0.5 || endsBadly
    ? 0
    : 1.2 + Math.min(edge, 4) / 3 + expectedStrength(state, me) / 6 + (bites ? 2 : 0) + gloryOf(state, foe) / 200;
}

function playout(state: State, _: string, moves: readonly Move[]): Move {
  const { kind, player } = present(state);
  if (kind === 'dice') return withDice(state, player, moves);
  if (kind === 'pick') {
    const [face] = aim(state, hostOf(state, player))?.spare ?? [];
    return face ? `pick:${face}` : (moves[0] as Move);
  }
  const { hand } = playerAt(state, player);
  const scarce = hand.filter((id) => cardOf(state, id).kind === 'warrior').length < 3;
  return best(moves, (move) => {
    const [verb = '', subject = ''] = move.split(':');
    if (kind === 'action') return actionWorth(state, player, verb, subject);
    if (!subject) return move === 'send-fenrir' || move === 'defend' ? 1 : 0;
    const card = cardOf(state, subject);
    const worth = worthOf(card) + (scarce && card.kind === 'warrior' ? 1 : 0);
    // Jarls are as good as each other, so the first on offer is taken.
    return verb === 'jarl'
      ? 0
      : verb === 'keep' || verb === 'draft'
        ? worth
        : verb === 'play'
          ? playerAt(state, player).warriors.length < 4
            ? worth
            : -1
          : -worth;
  });
}

function shortlist(state: State, seat: string, moves: readonly Move[]): readonly Move[] {
  const { kind } = present(state);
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
  const weights = state.players.map((player, index) =>
    player.out ? 0 : Math.exp(prospects(state, player, index) / (3 + state.deckSize / 15)),
  );
  return (weights[playerOf(seat)] ?? 0) / total(weights);
}

export const bot: BotKnowledge<State, View> = {
  casual: (view, moves, random) => playout(imagine(view, random), '', moves),
  strong: { kind: 'search', iterations: () => 200, horizon: 40, playout, shortlist },
  evaluate,
  purpose: (_, move) =>
    move.startsWith('give-up') || move.startsWith('pick')
      ? 'Another warrior is within reach of a reroll.'
      : move === 'send-fenrir'
        ? 'They lose a warrior, and must feed him afterwards.'
        : undefined,
};
