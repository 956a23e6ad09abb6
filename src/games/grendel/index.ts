import type { Game, Move } from '../../engine/game.ts';
import { autoMove } from './auto-move.ts';
import { bot } from './bot/index.ts';
import { cardFile } from './card-file.ts';
import { kitOf } from './card-lookup.ts';
import { SEATS } from './cards.ts';
import type { GrendelEvent } from './events.ts';
import { say } from './messages/index.ts';
import { movesOf } from './moves.ts';
import { apply, outcome, setUp } from './rules.ts';
import { standoff } from './stalls.ts';
import { clone, decider, type Options, options, type State } from './state.ts';
import { bridgeFor, upgrade } from './upgrade.ts';
import { imagine, sideOf, type View, view } from './view.ts';
import { describeEvent } from './words/events.ts';
import { nameIn } from './words/in-play.ts';
import { describe, picture, prompt, whyNot } from './words/moves.ts';
import { cardName } from './words/names.ts';

const NONE: readonly Move[] = [];
const WAITING = [['grendel'], ['beowulf']] as const;

export const grendel: Game<State, View, Options, GrendelEvent> = {
  id: 'grendel',
  title: say('title'),
  rulesVersion: 3,
  options,
  file: cardFile,
  seats: () => [...SEATS],
  seatName: (seat, _, seen) => nameIn(seen ?? { monster: 'grendel' }, SEATS[sideOf(seat)]),
  hasSecrets: () => true,
  setUp,
  upgrade,
  bridgeFor,
  toMove: (state) => (state.phase === 'over' ? NONE : WAITING[decider(state)]),
  moves(state, seat) {
    const side = sideOf(seat);
    return side === decider(state) ? movesOf(state, side) : NONE;
  },
  apply: (state, seat, move, table) => apply(state, sideOf(seat), move, table),
  outcome,
  standoff,
  view,
  imagine,
  clone,
  describe,
  describeEvent,
  whyNot,
  prompt,
  picture,
  autoMove,
  factors: (state, _, moves) =>
    kitOf(state)
      .cards.filter(({ id }) => moves.has(`play:${id}`))
      .map((card) => ({ group: say('card-played'), name: cardName(card) })),
  bot,
};
