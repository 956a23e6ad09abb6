// Information-set Monte Carlo tree search, for any game. Each iteration imagines a state that fits the
// view and walks one shared tree of moves, so no choice can rest on a card that the bot has not seen.
//
// Games of dice and cards are noisy, so two things differ from the textbook. The moves at the root are
// tried in rounds on the same imagined world with the same luck, and the worse half is dropped as the
// budget runs out (sequential halving). Below the root, a node follows the game's playout policy until
// it has been seen often enough for its statistics to say more.

import { getOrMake } from '../engine/cache.ts';
import { sure } from '../engine/errors.ts';
import type { Game, Move, Search, Seat, SeatView } from '../engine/game.ts';
import { best } from '../engine/lists.ts';
import { readOptions } from '../engine/options.ts';
import { type Random, seeded } from '../engine/random.ts';
import { type Players, rewardFor } from './reward.ts';

const EXPLORATION = 0.25;
const VISITS_TO_BRANCH = 60;
/** The playout policy's move starts with a bonus worth this many visits. */
const TRUST = 12;

interface Node {
  visits: number;
  /** In how many visits to the parent this move was legal. */
  available: number;
  /** The rewards of the seat that made the move. */
  reward: number;
  children: Map<string, Node>;
}

const leaf = (): Node => ({ visits: 0, available: 0, reward: 0, children: new Map() });
const mean = (node: Node): number => node.reward / Math.max(1, node.visits);

const childOf = (node: Node, seat: Seat, move: Move): Node => getOrMake(node.children, `${seat} ${move}`, leaf);

function select(node: Node, seat: Seat, moves: readonly Move[], usual: Move): Move {
  return best(moves, (move) => {
    const child = childOf(node, seat, move);
    child.available++;
    const trust = move === usual ? TRUST / (TRUST + child.visits) : 0;
    return mean(child) + trust + EXPLORATION * Math.sqrt(Math.log(child.available) / (child.visits + 1));
  });
}

/** The seats of a view's match. If neither the state nor the view lists them, those of the default options. */
function seatsOf(game: Game, view: SeatView, state: unknown): Seat[] {
  if (game.seatsIn) return game.seatsIn(state);
  return game.seats(game.file && 'options' in view ? view.options : readOptions(game));
}

/** What a state is worth to a seat, from 0 to 1. */
function rewardOf({ game, seats }: Players, state: unknown, seat: Seat): number {
  const outcome = game.outcome(state);
  return outcome ? rewardFor({ game, seats }, state, outcome, seat) : game.bot.evaluate(state, seat);
}

function iterate(
  players: Players,
  search: Search<unknown>,
  state: unknown,
  root: Node,
  me: Seat,
  first: Move,
  luck: Random,
): void {
  const { game } = players;
  let node: Node | undefined = childOf(root, me, first);
  const path: [Node, Seat][] = [[node, me]];
  game.apply(state, me, first, luck);
  for (let depth = 0; depth < search.horizon && !game.outcome(state); depth++) {
    const seat = sure(game.toMove(state)[0]);
    const moves = game.moves(state, seat);
    let move = moves.length === 1 ? sure(moves[0]) : search.playout(state, seat, moves, luck);
    if (node && moves.length > 1) {
      if (node.visits < VISITS_TO_BRANCH) node = undefined;
      else {
        move = select(node, seat, search.shortlist?.(state, seat, moves) ?? moves, move);
        node = childOf(node, seat, move);
        path.push([node, seat]);
      }
    }
    game.apply(state, seat, move, luck);
  }
  for (const [passed, seat] of path) {
    passed.visits++;
    passed.reward += rewardOf(players, state, seat);
  }
}

export interface RankedMove {
  move: Move;
  /** The seat's chance of winning after the move, as the search sees it. */
  chance: number;
}

/** The moves that were searched, the best first. If there is only one, it is searched only if `forItsChance` is set. */
export function searchMoves(
  game: Game,
  search: Search<unknown>,
  view: SeatView,
  moves: readonly Move[],
  random: Random,
  forItsChance = true,
): RankedMove[] {
  const me = sure(view.seat);
  const root = leaf();
  const sample = game.imagine(view, random);
  const players = { game, seats: seatsOf(game, view, sample) };
  const usual = search.playout(sample, me, moves, random);
  // The usual move goes first and wins ties, so that the bot presses on where the search sees no difference.
  const ranked = [...new Set([usual, ...(search.shortlist?.(sample, me, moves) ?? moves)])];
  const worth = (move: Move): number => {
    const child = childOf(root, me, move);
    return mean(child) + (move === usual ? 0.002 + (search.caution ?? 0) / Math.sqrt(child.visits) : 0);
  };
  const rounds = Math.max(Number(forItsChance), Math.ceil(Math.log2(ranked.length)));
  for (let round = 0, alive = ranked.length; round < rounds; round++, alive = Math.ceil(alive / 2)) {
    const rivals = ranked.slice(0, alive);
    const worlds = alive === 1 ? 8 : Math.max(1, Math.floor(search.iterations(sample) / rounds / alive));
    for (let n = 0; n < worlds; n++) {
      const world = game.imagine(view, random);
      const luck = random.below(2 ** 31);
      for (const move of rivals) iterate(players, search, game.clone(world), root, me, move, seeded(luck));
    }
    ranked.splice(0, alive, ...rivals.sort((a, b) => worth(b) - worth(a)));
  }
  return ranked.map((move) => ({ move, chance: mean(childOf(root, me, move)) }));
}
