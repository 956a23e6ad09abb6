// The options with which the suites that run over every game set each one up. A game that is not
// named here is played with its defaults.
import { GAMES } from '../src/games/index.ts';

const VARIED = {
  grendel: [{}, { mother: true, range: 'up-to' }],
};

export const SET_UPS = GAMES.flatMap((game) =>
  (VARIED[game.id] ?? [{}]).map((options) => ({ game, options, name: `${game.id} ${JSON.stringify(options)}` })),
);
