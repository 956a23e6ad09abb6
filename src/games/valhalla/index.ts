import type { Factor, Game, Move } from '../../engine/game.ts';
import { bot } from './bot/index.ts';
import { cardFile } from './card-file.ts';
import type { ValhallaEvent } from './events.ts';
import { say } from './messages/index.ts';
import { movesOf } from './moves.ts';
import { type Options, options } from './options.ts';
import { apply } from './rules.ts';
import { setUp } from './set-up.ts';
import { clone, playerOf, present, SEATS, type State } from './state.ts';
import { bridgeFor, upgrade } from './upgrade.ts';
import { imagine, type View, view } from './view.ts';
import { sides } from './withdrawal.ts';
import { describeEvent } from './words/events.ts';
import { describe, picture, prompt, whyNot } from './words/moves.ts';
import { cardName, playerName } from './words/names.ts';

const NONE: readonly Move[] = [];
const WAITING = SEATS.map((seat) => [seat]);

function factorOf(state: State, move: Move): Factor | undefined {
  const [verb, id = ''] = move.split(':');
  if (move === 'capture:fenrir') return { group: say('fenrir'), name: say('factor-captured') };
  if (move === 'send-fenrir') return { group: say('fenrir'), name: say('factor-sent') };
  const isAboutACard = verb === 'jarl' || verb === 'play' || verb === 'tactic' || verb === 'capture';
  return isAboutACard ? { group: say(`factor-${verb}`), name: cardName(state, id) } : undefined;
}

export const valhalla: Game<State, View, Options, ValhallaEvent> = {
  id: 'valhalla',
  title: say('title'),
  rulesVersion: 3,
  options,
  file: cardFile,
  seats: ({ players }) => SEATS.slice(0, players),
  seatName: playerName,
  sides,
  hasSecrets: () => true,
  setUp,
  upgrade,
  bridgeFor,
  toMove: (state) => (state.outcome ? NONE : (WAITING[present(state).player] ?? NONE)),
  moves: (state, seat) => (state.outcome || present(state).player !== playerOf(seat) ? NONE : movesOf(state)),
  apply: (state, _, move, table) => apply(state, move, table),
  outcome: (state) => state.outcome ?? undefined,
  view,
  imagine,
  clone,
  describe,
  describeEvent,
  whyNot,
  prompt,
  picture,
  autoMove: (_, moves) => (moves.length === 1 && moves[0] === 'pass' ? 'pass' : undefined),
  factors: (state, _, moves) => [...moves].flatMap((move) => factorOf(state, move) ?? []),
  bot,
};
