// What a button says is likely, against how often the rules then do it.

import { describe, expect, test } from 'vitest';
import { words } from '../src/engine/language/words.ts';
import { seeded } from '../src/engine/random.ts';
import { askedIn } from '../src/games/andor/base/agenda.ts';
import { battleOdds } from '../src/games/andor/planner/battle-odds.ts';
import { knowledge } from '../src/games/andor/tavern-turmoil/bot/index.ts';
import { tavernTurmoil } from '../src/games/andor/tavern-turmoil/index.ts';
import { valhalla } from '../src/games/valhalla/index.ts';
import { next } from '../src/games/valhalla/state.ts';
import { Arena, duel } from './support/games/arena.ts';
import { Legend } from './support/games/legend.ts';
import { Stage } from './support/games/stage.ts';

const TRIALS = 3000;
/** Three standard errors at the worst, and the rounding of what is shown. */
const NOISE = 0.032;

/** Plays on copies of a stage with fair dice, and gives what `trial` makes of each. */
function trials({ game, state }, trial, times = TRIALS) {
  const random = seeded(7);
  return Array.from({ length: times }, () => {
    const copy = game.clone(state);
    const told = [];
    const table = {
      roll: (sides) => random.roll(sides),
      draw: (bag) => random.draw(bag),
      tell: (event) => told.push(event),
    };
    const play = (move) => game.apply(copy, game.toMove(copy)[0], move, table);
    return trial({ play, told, state: copy, moves: () => game.moves(copy, game.toMove(copy)[0]) });
  });
}

const shareOf = (results) => results.filter(Boolean).length / results.length;
const wordsFor = (stage, move) => words(stage.game.describe(stage.view(), move));
const shownFor = (stage, move) => Number(wordsFor(stage, move).match(/(\d+)%/)[1]) / 100;

describe('Classics', () => {
  /** One figure's action, after which the game stops. */
  function about(arena, id) {
    for (const figure of arena.state.figures) figure.turn.acted = figure.id !== id;
    arena.turnOf(id).state.agenda.splice(-1, 0, { kind: 'face', figure: arena.figure(id).index });
    return arena;
  }
  const changed = (arena, id, change) => change(arena.figure(id)) && arena;
  const cave = () => new Arena({ scenario: 'cyclops' }).put('polyphemos', [7, 0], 3);
  const SWORDSMAN = { st: 12, dx: 12, weapon: 'broadsword' };

  const BLOWS = {
    'a sword on leather': () => [about(duel({}, { armour: 'leather' }), 'ragna'), 'attack:ulf'],
    'a hopeless swordsman': () => [
      about(duel({ dx: 8, weapon: 'dagger', armour: 'plate', shield: 'large' }), 'ragna'),
      'attack:ulf',
    ],
    'a foe who defends': () => [
      about(
        changed(duel(), 'ulf', ({ turn }) => Object.assign(turn, { stance: 'defending' })),
        'ragna',
      ),
      'attack:ulf',
    ],
    'a spear braced against a charge': () => [
      about(
        changed(duel({ weapon: 'spear' }, { st: 30 }), 'ulf', ({ turn }) =>
          Object.assign(turn, { moved: 3, from: turn.from + 3 }),
        ),
        'ragna',
      ),
      'attack:ulf',
    ],
    'an arrow past a friend': () => [
      about(
        duel({ weapon: 'longbow' }, { at: [5, 0] }, { red: [{ name: 'Orm', ...SWORDSMAN, at: [2, 0], facing: 0 }] }),
        'ragna',
      ),
      'shoot:ulf',
    ],
    'a spear at the blind cyclops': () => [
      about(
        changed(cave().put('odysseus', [5, 1], 0), 'polyphemos', (giant) =>
          Object.assign(giant, { effects: [{ kind: 'blind', amount: 6, until: 101 }] }),
        ),
        'odysseus',
      ),
      'attack:polyphemos',
    ],
  };

  test.each(Object.keys(BLOWS))('%s hits as often, and as hard, as its button says', (name) => {
    const [arena, move] = BLOWS[name]();
    const { id } = arena.figure(move.split(':')[1]);
    const wounds = trials(arena, ({ play, told }) => {
      play(move);
      const wound = told.find(({ kind, figure }) => kind === 'wound' && figure === id);
      const isOrdinary = !told.some(({ result }) => result === 'double' || result === 'triple');
      return wound && { hits: wound.damage, isOrdinary };
    });
    expect(Math.abs(shareOf(wounds) - shownFor(arena, move))).toBeLessThan(NOISE);
    const [, least, most = least] = wordsFor(arena, move).match(/(\d+)(?:–(\d+))? hits?/);
    const hits = wounds.filter((wound) => wound?.isOrdinary).map((wound) => wound.hits);
    expect([Math.min(...hits), Math.max(...hits)]).toEqual([Number(least), Number(most)]);
  });

  test('a stab at the eye blinds as often as its button says', () => {
    const arena = about(cave().put('odysseus', [5, 1], 0), 'odysseus');
    const blindings = trials(arena, ({ play, told }) => {
      play('attack:polyphemos');
      return told.some(({ kind }) => kind === 'blinded');
    });
    expect(Math.abs(shareOf(blindings) - shownFor(arena, 'attack:polyphemos'))).toBeLessThan(NOISE);
  });

  test('control of the cyclops counts his roll to resist, and killing him is warned of', () => {
    const blinded = cave().put('polyphemos', [7, 0], 3, {
      posture: 'standing',
      effects: [{ kind: 'blind', amount: 0, until: 99 }],
    });
    const arena = about(blinded.put('odysseus', [5, 1], 0), 'odysseus');
    const move = 'cast:control-person:polyphemos';
    const escapes = trials(arena, ({ play, state }) => play(move) ?? state.outcome?.winners.length === 1);
    expect(Math.abs(shareOf(escapes) - shownFor(arena, move))).toBeLessThan(NOISE);
    const dying = about(cave().put('odysseus', [5, 1], 0), 'odysseus');
    dying.figure('polyphemos').hits = dying.figure('polyphemos').st - 3;
    expect(words(dying.game.warning(dying.view(), 'attack:polyphemos'))).toMatch(/could lose the fight/);
  });
});

test.each([
  ['roll', ['pick:miss', 'pick:miss']],
  ['roll-all', []],
])('in Valhalla, %s arms another warrior as often as its button says', (move, picks) => {
  const stage = new Stage(valhalla);
  Object.assign(stage.state, { agenda: [], drawn: [], offer: [] });
  stage.state.players[0].warriors = ['berserker', 'housecarl'];
  next(stage.state, { kind: 'action', player: 0 });
  stage.play('attack:p2', 1, 4, 6, 6, 6, 6).plays('give-up:miss', ...picks);
  const armed = trials(stage, ({ play, moves }) => play(move) ?? moves().some((one) => one.startsWith('arm:')));
  expect(shareOf(armed)).toBeGreaterThan(0.1);
  expect(Math.abs(shareOf(armed) - shownFor(stage, move))).toBeLessThan(NOISE);
});

describe('Andor', () => {
  const atASkral = (warrior) =>
    new Legend({ heroes: ['warrior', 'dwarf'] })
      .where({ creatures: [{ kind: 'skral', space: 17 }] })
      .set('warrior', { space: 17, strength: 4, ...warrior })
      .set('dwarf', { space: 17, strength: 2 })
      .turnOf('warrior');

  /** As people would, who fight to the end and know nothing of how the odds are found. */
  const winsOf = (legend, wanted) =>
    trials(
      { game: tavernTurmoil, state: legend.state },
      ({ play, moves, state, told }) => {
        for (play('fight:17'); state.battle && !state.outcome; ) {
          const dice = state.battle.rolls.find(({ hero }) => hero === askedIn(state))?.dice ?? [];
          const isSensible = (move) => moves().includes(move) && (move !== 'brew' || Math.max(...dice) >= 3);
          play([...wanted, 'begin', 'fight-on', 'keep', 'leave'].find(isSensible) ?? moves()[0]);
        }
        return told.some(({ kind }) => kind === 'battle-won');
      },
      1000,
    );

  test.each([
    ['alone', {}, {}, []],
    ['together', {}, { helpers: ['dwarf'] }, ['invite:dwarf', 'join']],
    ['with brew', { items: [{ kind: 'brew', uses: 2 }] }, { spends: true }, ['brew']],
  ])('a Skral falls as often as the odds say, %s', (_, warrior, plan, wanted) => {
    const legend = atASkral(warrior);
    const odds = battleOdds(knowledge, legend.state, { fight: 'fight:17', ...plan }, 1000);
    expect(Math.abs(odds - shareOf(winsOf(legend, wanted)))).toBeLessThan(0.06);
    if (wanted.length > 0)
      expect(odds).toBeGreaterThan(battleOdds(knowledge, legend.state, { fight: 'fight:17' }, 300) + 0.1);
  });
});
