// The plain tricks that a person would try in Grendel. A player here is `(state, side, moves) => move`, and looks only
// at what its side can know. A trick changes one habit of the player that it is given, and plays all else as that does.
import { best } from '../../dist/engine/lists.js';
import { blowAt, worthKeeping } from '../../dist/games/grendel/bot/judgement.js';
import { CARD_PLAY } from '../../dist/games/grendel/bot/weights.js';
import { cardAt } from '../../dist/games/grendel/card-lookup.js';
import { HAND_LIMIT, other } from '../../dist/games/grendel/cards.js';
import { moveTablesOf } from '../../dist/games/grendel/moves.js';
import { isOwnLand, stepsFromHome } from '../../dist/games/grendel/track.js';

const isJourney = (move) => move.startsWith('go:');
const gapAt = (state, side, space) => Math.abs(space - state.space[other(side)]);

/** Goes to the best space by `worth`. Among equals, and about its cards, the player decides. */
const travelling = (worth) => (player) => (state, side, moves) => {
  if (state.phase !== 'move') return player(state, side, moves);
  const worthOf = (move) => worth(state, side, moveTablesOf(state).subject.get(move));
  const top = Math.max(...moves.filter(isJourney).map(worthOf));
  const kept = moves.filter((move) => !isJourney(move) || worthOf(move) === top);
  return player(state, side, kept);
};

const stayingWithin = (steps) =>
  travelling((state, side, space) => -Math.max(steps, stepsFromHome(state, side, space)));

const HOARDING = { ...CARD_PLAY, keepFoeCard: 1 };

const hoarding = (player) => (state, side, moves) => {
  const move = player(state, side, moves);
  if (!move.startsWith('discard:')) return move;
  const discards = moves.filter((one) => one.startsWith('discard:'));
  return best(
    discards,
    (one) => -worthKeeping(HOARDING, state, cardAt(state, moveTablesOf(state).subject.get(one)), side),
  );
};

const TRICKS = {
  'camping at home': stayingWithin(1),
  'camping at the end': stayingWithin(0),
  'camping in own lands': stayingWithin(4),
  'camping at the border': travelling((state, side, space) => {
    const wouldDiscard = state.hands[side].length > HAND_LIMIT;
    return -Math.abs(stepsFromHome(state, side, space) - 4.5) + Number(isOwnLand(state, side, space) !== wouldDiscard);
  }),
  'lurking at the border': travelling((state, side, space) => {
    const blow = blowAt(state, side, gapAt(state, side, space));
    const wouldDiscard = state.hands[side].length - Number(blow > 0) > HAND_LIMIT;
    const offTheBorder = Math.max(0, Math.abs(stepsFromHome(state, side, space) - 4.5) - 0.5);
    return 4 * Number(isOwnLand(state, side, space) !== wouldDiscard) + Number(blow > 0) - offTheBorder / 2;
  }),
  rushing: travelling((state, side, space) => -gapAt(state, side, space)),
  hoarding,
  'hoarding at home': (player) => hoarding(stayingWithin(1)(player)),
  'keeping at range': travelling((state, side, space) => {
    const gap = gapAt(state, side, space);
    return gap > 0 && blowAt(state, side, gap) > 0 ? 10 + gap : Math.min(gap, 4);
  }),
};

/** One player for each trick, each built on the given one. */
export const leagueAround = (player) =>
  Object.fromEntries(Object.entries(TRICKS).map(([name, trick]) => [name, trick(player)]));
