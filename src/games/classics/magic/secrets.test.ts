// Fights that differ only in a secret are the same to the other side, and to a spectator.
import { expect, test } from 'vitest';
import { roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { createMatch } from '../../../index.ts';

const SPELLS = ['summon-wolf', 'illusion', 'image', 'invisibility'];
const sides = {
  red: [{ name: 'Groa', st: 20, dx: 15, iq: 12, spells: SPELLS, at: [0, 0] }],
  blue: [{ name: 'Ulf', st: 12, dx: 12, weapon: 'dagger', at: [7, 0] }],
};

function refusalOf(match, move) {
  try {
    match.play('blue', move);
  } catch (error) {
    return error.message;
  }
  throw new Error(`${move} was played.`);
}

/** All that blue and a spectator learn after each move. Red makes these moves where it can; all else is the idlest move. */
function seenWhile(seed, wanted) {
  const match = createMatch('classics', { options: { custom: { sides } }, seed });
  const left = [...wanted];
  const seen = [];
  while (match.view().turn < 5) {
    const [seat] = match.toMove;
    const moves = match.moves(seat);
    const isDue = seat === 'red' && moves.includes(left[0]);
    match.play(seat, isDue ? left.shift() : ['first', 'keep', 'stay', 'pass'].find((move) => moves.includes(move)));
    const refusals = ['attack:groa', 'attack:wolf', 'go:-8,0', 'cast:image:wolf'].map((move) => refusalOf(match, move));
    seen.push([
      match.toMove,
      match.view('blue'),
      match.view(),
      match.log('blue'),
      match.log(),
      match.moves('blue'),
      refusals,
    ]);
  }
  expect(left).toEqual([]);
  return { seen, match };
}

test.each([1, 2, 3])('a summoned wolf, an illusion and an image look alike (seed %i)', (seed) => {
  const [real, ...others] = ['summon-wolf', 'illusion:wolf', 'image:wolf'].map((spell) =>
    seenWhile(seed, [`cast:${spell}`, 'at:2,0', 'go:4,0']),
  );
  for (const { seen } of others) expect(seen).toEqual(real.seen);
  expect(JSON.stringify(real.seen.map((all) => all.slice(0, -1)))).not.toMatch(/summon|illusion|image/i);
  expect(new Set([real, ...others].map(({ match }) => match.view('red').figures[0].hits)).size).toBe(3);
});

test.each([1, 2, 3])('an invisible wizard could be anywhere (seed %i)', (seed) => {
  const [near, far] = ['go:6,0', 'go:-3,2'].map((move) => seenWhile(seed, ['cast:invisibility:groa', move]));
  expect(near.seen).toEqual(far.seen);
  expect(near.match.view('red').figures[0].at).not.toBe(far.match.view('red').figures[0].at);
});

const hidden = (at) => circle().casts('invisibility:groa', roll(8)).nextTurn().put('groa', at, 0);
const isHidden = (fight) => fight.view('blue').figures[0].lastSeen !== undefined;

test('whoever walks into a hidden figure stops before it, and finds it', () => {
  const fight = hidden([5, 0]).walks('ulf', 'go:7,0');
  expect([fight.where('ulf'), fight.figure('ulf').turn.moved, isHidden(fight)]).toEqual(['4,0', 1, false]);
  expect(isHidden(fight.nextTurn())).toBe(true);
});

test('the length of a friend’s move does not tell the foe where a hidden wizard stands', () => {
  const toldToBlue = (at) => {
    const fight = circle({ at: [9, 0] }, {}, { red: [man('Orm', [-4, 0])] }).casts('invisibility:groa', roll(8));
    return fight.nextTurn().put('groa', at, 0).walks('orm', 'go:3,0').told.at(-1).text;
  };
  expect(toldToBlue([0, 0])).toBe('Orm moves 7 hexes.');
  expect(toldToBlue([0, 4])).toBe('Orm moves 7 hexes.');
});

test('a hidden wizard gives himself away by a blow or a spell, unless it is on himself', () => {
  const after = [
    hidden([2, 0]).acts('groa', 'attack:ulf', roll(15)),
    hidden([2, 0]).casts('trip:ulf', roll(15)),
    hidden([2, 0]).casts('blur:groa', roll(8)),
  ];
  expect(after.map(isHidden)).toEqual([false, false, true]);
});

test.each(['destroy-creation', 'control-animal'])('%s does not tell an image from an illusion', (spell) => {
  const [image, illusion] = ['image', 'illusion'].map((nature) => {
    const fight = circle({ iq: 12, spells: ['image', 'illusion'] }).castsBy('ulf', `${nature}:wolf at:2,0`, roll(8));
    return fight.casts(`${spell}:wolf`, roll(8)).told.filter(({ audience }) => !audience);
  });
  expect(image).toEqual(illusion);
});

test('a shadow on his own hex gives him away', () => {
  expect(isHidden(hidden([2, 0]).casts('shadow:groa', roll(8)))).toBe(false);
});

test('a step that finds no hidden foe cannot be taken back', () => {
  const isFinal = (fight) => fight.walks('ulf', 'go:3,2').told.some(({ reveals }) => reveals);
  expect([isFinal(hidden([-4, 0])), isFinal(circle())]).toEqual([true, false]);
});

test('a hidden wizard puts nothing on his own hex', () => {
  for (const spell of ['summon-wolf', 'create-wall']) expect(hidden([0, 0]).casts(spell).moves).not.toContain('at:0,0');
});

test('the other side sees at most the ST that a wizard has, until he is badly hurt', () => {
  const fight = circle({}, { st: 10 }).casts('summon-bear at:0,2', roll(8));
  const shown = () => 10 - fight.view('blue').figures[0].hits;
  expect(fight.overTurns(4, () => [fight.st(), shown()])).toEqual([
    [6, 9],
    [5, 9],
    [4, 9],
    [3, 3],
  ]);
});
