import { expect, test } from 'vitest';
import { Arena, duel } from '../../../../test/support/games/arena.ts';
import { newcomersMove } from '../../../../test/support/games/cave.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { words } from '../../../engine/language/words.ts';
import { range } from '../../../engine/lists.ts';
import { classics } from '../../../games/classics/index.ts';
import { greeksOf } from '../../../games/classics/scenarios/cyclops-giant.ts';
import { caveAdviceOf, caveStepOf, isByTheStone } from '../../../games/classics/scenarios/cyclops-steps.ts';
import { LAST_TURN, present } from '../../../games/classics/state.ts';
import { createMatch } from '../../../index.ts';
import { mainAnswer, moveByTouchOn } from './main-answer.ts';

const questionOf = ({ state }, seat) => [classics.view(state, seat), classics.moves(state, seat)];

test('an attack is the main answer, unless it is hopeless', () => {
  expect(mainAnswer(...questionOf(duel().turnOf('ragna'), 'red'))).toBe('attack:ulf');
  expect(mainAnswer(...questionOf(duel({ dx: 4 }).turnOf('ragna'), 'red'))).toBeUndefined();
});

test('a touch on a foe never throws the weapon', () => {
  const fight = duel({ weapon: 'spear' }, { at: [3, 0] }).turnOf('ragna');
  const [view, moves] = questionOf(fight, 'red');
  expect(moves).toContain('throw:ulf');
  expect(moveByTouchOn(view, moves, fight.figure('ulf'))).toBeUndefined();
});

test('once his sword has shattered, Beowulf is led to the wall, and not to punch the hag', () => {
  const fight = new Arena({ scenario: 'hag' });
  const mainFor = () => mainAnswer(...questionOf(fight.turnOf('beowulf'), 'beowulf'));
  expect(mainFor()).toBe('attack:hag');
  fight.figure('beowulf').weapon = null;
  expect(mainFor()).toBeUndefined();
  fight.put('beowulf', [1, -4], 0, { posture: 'standing' });
  expect(mainFor()).toBe('ready:wall-sword');
});

test('a Greek who is boxed in is said to wait, and a friend is asked in his place', () => {
  const fight = new Arena({ scenario: 'cyclops' }).put('polyphemos', [0, 0], 0).put('odysseus', [8, 0], 3);
  fight.put('sailor-1', [7, 0], 3).put('sailor-2', [7, 1], 3).put('sailor-3', [8, -1], 3).put('sailor-4', [5, 2], 3);
  for (const { turn } of fight.state.figures) turn.moved = -1;
  fight.state.agenda.push({ kind: 'movement', side: 'odysseus', figure: 0 });
  const [view, moves] = questionOf(fight, 'odysseus');
  expect(words(classics.prompt(view))).toBe('Odysseus is boxed in, and waits for the others. Who moves next?');
  expect(mainAnswer(view, moves)).toBe('select:sailor-1');
  expect(classics.autoMove(view, moves)).toBe('select:sailor-1');
});

function playAsANewcomer(seed, onQuestion = () => undefined) {
  const match = createMatch('classics', { options: { scenario: 'cyclops' }, seed });
  while (!match.outcome) {
    const [view, moves] = [match.view('odysseus'), match.moves('odysseus')];
    onQuestion(view, moves);
    match.play('odysseus', newcomersMove(view, moves, mainAnswer(view, moves)));
  }
  return match.outcome;
}

test('a newcomer who follows the bar and the main answer gets out of the cave in a third of his games or more', () => {
  const seeds = range(1, shortOrLong(12, 150));
  const wins = seeds.filter((seed) => playAsANewcomer(seed).winners.length > 0);
  expect(wins.length).toBeGreaterThanOrEqual(seeds.length / 3);
});

test('the run for the stone seldom costs Odysseus his life in the first two turns', () => {
  const seeds = range(1, shortOrLong(12, 150));
  const turnsOf = (seed) => {
    let turn = 0;
    playAsANewcomer(seed, (view) => ({ turn } = view));
    return turn;
  };
  expect(seeds.filter((seed) => turnsOf(seed) < 3).length).toBeLessThan(seeds.length / 10);
});

test('Greeks who are caught far from the stone are told so, and the main answers end their wait in time', () => {
  for (const seed of range(1, shortOrLong(3, 60))) {
    const match = createMatch('classics', { options: { scenario: 'cyclops' }, seed });
    const advice = new Set();
    while (!match.outcome) {
      const [view, moves] = [match.view('odysseus'), match.moves('odysseus')];
      const main = mainAnswer(view, moves);
      advice.add(caveAdviceOf(view));
      if (caveStepOf(view) === 'wait') expect(moves).toContain(main);
      const dawdles = caveStepOf(view) === 'lure' && ['last', 'hold'].find((move) => moves.includes(move));
      match.play('odysseus', dawdles || newcomersMove(view, moves, main));
    }
    expect(advice).toContain('blind-far');
    expect(match.view('odysseus').turn).toBeLessThan(LAST_TURN);
  }
});

test('the run for the stone has a main answer for each Greek, and goes on after the first has arrived', () => {
  let followers = 0;
  for (const seed of range(1, 4))
    playAsANewcomer(seed, (view, moves) => {
      if (caveStepOf(view) !== 'lure' || present(view).kind !== 'movement') return;
      expect(mainAnswer(view, moves)).toMatch(/^(go|stay|select)/);
      if (greeksOf(view).some(({ at }) => isByTheStone(at))) followers++;
    });
  expect(followers).toBeGreaterThan(0);
});

test('once the cyclops is blind, a touch on him strikes no blow', () => {
  playAsANewcomer(1, (view, moves) => {
    const giant = view.figures.at(-1);
    if (giant.effects.length > 0) expect(moveByTouchOn(view, moves, giant) ?? '').not.toMatch(/^(attack|throw|cast)/);
  });
});
