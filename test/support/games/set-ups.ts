// The options with which the suites that run over every game set each one up. A game that is not
// named here is played with its defaults.

import { readFileSync } from 'node:fs';
import { readLegend } from '../../../src/games/andor/written-legends/file/index.ts';
import { scenarioFile } from '../../../src/games/classics/file/index.ts';
import { GAMES } from '../../../src/games/index.ts';
import { contentIn } from '../files.ts';
import { shortOrLong } from '../length.ts';

export const example = (name) => contentIn(scenarioFile, readFileSync(`examples/classics/${name}`));

const VARIED = {
  grendel: [
    {},
    { mother: true, range: 'up-to', sloth: true },
    { hits: 9, cards: readFileSync('test/fixtures/2/grendel-cards.csv', 'utf8') },
  ],
  'tavern-turmoil': [
    {},
    { heroes: ['tracker', 'protector', 'taurean', 'keeper', 'wizard'], helpers: 'aehm', task: 'fog-gor' },
  ],
  andor: [
    { story: 'drowned-bell', heroes: ['protector', 'keeper'], difficulty: 'easy' },
    ...shortOrLong([], [{ legend: readLegend(readFileSync('examples/andor/tavern-tales.yaml', 'utf8')) }]),
  ],
  valhalla: [{}, { players: 5, confuses: 'sender', fenrirFirst: true }],
  classics: [
    ...['grendel', 'hag', 'dragon', 'iliad', 'cyclops', 'goliath', 'horatius'].map((scenario) => ({ scenario })),
    { scenario: 'labyrinth' },
    { custom: example('fleece.yaml') },
    { scenario: 'hag', monsters: true },
    { scenario: 'dragon', retinue: true, chainmail: 'later' },
    { scenario: 'iliad', warriors: 3, panic: true, dread: true },
    { custom: example('wizards.yaml') },
    { scenario: 'singers' },
    { scenario: 'circe' },
  ],
};

export const SET_UPS = GAMES.flatMap((game) =>
  (VARIED[game.id] ?? [{}]).map((options) => ({
    game,
    options,
    name: `${game.id} ${JSON.stringify(options).slice(0, 60)}`,
  })),
);
