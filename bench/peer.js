// Grendel on boardgame.io's bare reducer: production mode, no undo, no log, no client.
import { createRequire } from 'node:module';
import { seeded } from '../dist/engine/random.js';
import { grendel } from '../dist/games/grendel/index.js';

process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

/** The rules are ours, so that only the framework differs. */
function tableOf(random) {
  return {
    roll: (sides) => random.Die(sides),
    draw: (bag) => bag.splice(random.Die(bag.length) - 1, 1)[0],
  };
}

const game = ProcessGameConfig({
  name: 'grendel',
  seed: 1,
  disableUndo: true,
  setup: ({ random }) => grendel.setUp({ mother: false, range: 'exact' }, tableOf(random)),
  moves: { decide: ({ G, random }, seat, move) => grendel.apply(G, seat, move, tableOf(random)) },
  endIf: ({ G }) => grendel.outcome(G),
});

export function peerMovesASecond(moves) {
  const reduce = CreateGameReducer({ game });
  const random = seeded(1);
  let state = InitializeGame({ game, numPlayers: 2 });
  const start = performance.now();
  for (let played = 0; played < moves; played++) {
    if (state.ctx.gameover) state = InitializeGame({ game, numPlayers: 2 });
    const [seat] = grendel.toMove(state.G);
    const before = state._stateID;
    state = reduce(state, {
      type: 'MAKE_MOVE',
      payload: { type: 'decide', args: [seat, random.pick(grendel.moves(state.G, seat))], playerID: '0' },
    });
    if (state._stateID === before) throw new Error('The peer refused a move.');
  }
  return moves / ((performance.now() - start) / 1000);
}
