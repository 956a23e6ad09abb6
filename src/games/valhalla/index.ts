import type { Game, Move } from '../../engine/game.ts';
import { bot } from './bot/index.ts';
import { cardFile } from './card-file.ts';
import { movesOf } from './moves.ts';
import { type Options, options } from './options.ts';
import { apply } from './rules.ts';
import { setUp } from './set-up.ts';
import { cardOf, clone, nameOf, playerOf, present, SEATS, type State } from './state.ts';
import { bridgeFor, upgrade } from './upgrade.ts';
import { imagine, type View, view } from './view.ts';
import { sides } from './withdrawal.ts';
import { describe, picture, prompt, whyNot } from './words.ts';

const NONE: readonly Move[] = [];
const WAITING = SEATS.map((seat) => [seat]);

export const valhalla: Game<State, View, Options> = {
  id: 'valhalla',
  title: 'Valhalla',
  rulesVersion: 3,
  options,
  file: cardFile,
  seats: ({ players }) => SEATS.slice(0, players),
  seatName: (seat) => nameOf(playerOf(seat)),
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
  whyNot,
  prompt,
  picture,
  autoMove: (_, moves) => (moves.length === 1 && moves[0] === 'pass' ? 'pass' : undefined),
  factors(state, _, moves) {
    const groups = { jarl: 'Jarl', play: 'Warrior played', tactic: 'Tactic played', capture: 'Monster captured' };
    return [...moves].flatMap((move): [string, string][] => {
      const [verb = '', id = ''] = move.split(':');
      if (move === 'capture:fenrir' || move === 'send-fenrir')
        return [['Fenrir', verb === 'capture' ? 'captured' : 'sent']];
      return verb in groups ? [[groups[verb as keyof typeof groups], cardOf(state, id).name]] : [];
    });
  },
  bot,
};
