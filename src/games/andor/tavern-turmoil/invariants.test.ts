import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Legend } from '../../../../test/support/games/legend.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { seeded } from '../../../engine/random.ts';
import { openMatch, simulate } from '../../../index.ts';
import { SPACES } from '../base/board/graph.ts';
import { HEROES, load, mostStrength, mostWillpower } from '../base/heroes/heroes.ts';
import { rulesOfItem } from '../base/items/item-rules.ts';
import { HERO_IDS } from '../base/pieces.ts';
import { apart, openBoard } from '../planner/model/distances.ts';
import { ENEMY_NUMBERS, TASK_NUMBERS, THOUGHT_NUMBERS } from './ids.ts';
import { tavernTurmoil as game } from './index.ts';
import { contextFor } from './rules.ts';

const [TASKS, ENEMIES, THOUGHTS] = [TASK_NUMBERS, ENEMY_NUMBERS, THOUGHT_NUMBERS].map(Object.keys);
const STOCK = { wineskin: 5, telescope: 2, helm: 3, shield: 4, bow: 3, falcon: 2, brew: 5 };

function faults(state) {
  const heroes = Object.values(state.heroes);
  const items = [...state.tokens, ...heroes.flatMap((hero) => hero.items)];
  const about = (kind) => items.filter((item) => item.kind === kind && item.id !== 'mead').length;
  const within = (value, min, max) => Number.isInteger(value) && value >= min && value <= max;
  // An award is in nobody's hands while the group decides who gets it.
  const settled = state.agenda.every(({ kind }) => kind !== 'hand-out');
  return Object.entries({
    'one creature a space': new Set(state.creatures.map(({ space }) => space)).size === state.creatures.length,
    'all on the board': [...heroes, ...state.creatures, ...state.figures, ...state.tokens].every(({ space }) =>
      SPACES.includes(space),
    ),
    'articles conserved':
      !settled || Object.entries(STOCK).every(([kind, all]) => state.stock[kind] + about(kind) === all),
    'herbs conserved': !settled || state.bags.herb.length + about('herb') === 3,
    'fog conserved': state.fog.filter(({ face }) => !face).length === state.bags.fog.length,
    'values in range': heroes.every(
      (hero) =>
        within(hero.strength, 1, mostStrength(hero)) &&
        within(hero.willpower, 1, mostWillpower(hero)) &&
        hero.gold >= 0 &&
        load(hero) < hero.strength,
    ),
    'slots respected': heroes.every((hero) =>
      Object.entries(HEROES[hero.id].slots).every(
        ([slot, most]) =>
          hero.items.filter((item) => rulesOfItem(contextFor(state), item).slot === slot).length <= most,
      ),
    ),
    'hours in range': state.markers.every((hour) => within(hour, -1, 10)) && state.shields >= 0,
    'never stuck': state.outcome !== null || game.moves(state, game.toMove(state)[0]).length > 0,
  }).flatMap(([name, holds]) => (holds ? [] : name));
}

/** Chance alone seldom finds a foe, so most moves make for the nearest goal, and fight whatever is there. */
function purposeful(state, seat, moves) {
  const bold = moves.filter((move) => /^(fight|invite|join|take|bribe)/.test(move));
  if (bold.length > 0 || !moves.some((move) => move.startsWith('go:'))) return bold.length > 0 ? bold : moves;
  const { space } = state.heroes[seat];
  const goals = game.view(state, seat).goals.flatMap(({ spaces }) => spaces);
  const far = (from) => Math.min(...goals.map((goal) => apart(openBoard(), from, goal)));
  const nearer = moves.filter((move) => move.startsWith('go:') && far(Number(move.slice(3))) < far(space));
  return nearer.length > 0 ? nearer : moves;
}

const POSITIONS = [
  (legend) => legend,
  (legend) => legend.cured(),
  (legend) => legend.tamed().narrates('D'),
  (legend, seed) => legend.meets(THOUGHTS[seed % 16], { strength: 9 }),
  (legend) => legend.revealed(),
];

test.each(TASKS.flatMap((task, row) => ENEMIES.map((enemy, column) => [task, enemy, row * 9 + column])))(
  'random play of %s and %s keeps the invariants, from each prepared position, for 2 to 6 heroes',
  (task, enemy, pair) => {
    for (let count = 2; count <= 6; count++) {
      for (const [stage, prepare] of POSITIONS.entries()) {
        const seed = pair * 100 + count * 10 + stage;
        const random = seeded(seed);
        const others = HERO_IDS.slice(1);
        const heroes = ['warrior', ...Array.from({ length: count - 1 }, () => random.draw(others))];
        const { state } = prepare(
          new Legend({ task, enemy, heroes, helpers: random.pick(['none', 'aehm', 'dglm']) }),
          seed,
        );
        for (const hero of stage > 1 ? Object.values(state.heroes) : []) Object.assign(hero, { strength: 10, gold: 4 });
        for (let n = 0; n < 50 && !state.outcome; n++) {
          const [seat] = game.toMove(state);
          const moves = game.moves(state, seat);
          game.apply(state, seat, random.pick(random.below(3) === 0 ? moves : purposeful(state, seat, moves)), random);
          const found = faults(state);
          if (found.length > 0) expect({ seed, n, found }).toBeUndefined();
        }
        expect(faults(state)).toEqual([]);
      }
    }
  },
);

test('the example records are legal wins that cover every task and every enemy', () => {
  const replays = readdirSync('examples/tavern-turmoil').map((file) => {
    const match = openMatch(readFileSync(`examples/tavern-turmoil/${file}`));
    return { ...match.record(), exact: match.exact };
  });
  expect(
    replays.map(({ exact, outcome, options }) => exact && outcome.winners.length === options.heroes.length),
  ).not.toContain(false);
  expect(['task', 'enemy'].map((option) => new Set(replays.map(({ options }) => options[option])))).toEqual(
    [TASKS, ENEMIES].map((ids) => new Set(ids)),
  );
});

test.each([2, 6])('the companions bring a legend of %i heroes to an end', (count) => {
  const options = { heroes: HERO_IDS.slice(-count) };
  expect(
    simulate('tavern-turmoil', { bots: 'casual', games: shortOrLong(1, 2), seed: 1, maxMoves: 3000, options })
      .unfinished,
  ).toBe(0);
});
