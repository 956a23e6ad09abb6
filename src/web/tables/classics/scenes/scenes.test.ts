import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Arena, duel, roll } from '../../../../../test/support/games/arena.ts';
import { shortOrLong } from '../../../../../test/support/length.ts';
import { entryOf, withMessage } from '../../../../engine/match/log.ts';
import { classics } from '../../../../games/classics/index.ts';
import { FIGHTS } from '../../../../games/classics/scenarios/index.ts';
import { createBot, createMatch } from '../../../../index.ts';

vi.stubGlobal('icon', (name) => name);
const { scenesOf } = await import('./index.tsx');

const textOf = ({ content }) =>
  renderToStaticMarkup(content)
    .replace(/<[^>]*>/g, ' ')
    .replaceAll('&gt;', '>')
    .replace(/\s+/g, ' ');

/** The scenes of each move of a game between bots, as a seat sees them. */
function scenesAlong(options, seed, seat, mostMoves = 400) {
  const [match, bot] = [createMatch('classics', { options, seed }), createBot('classics', 'casual', { seed })];
  const scenes = [];
  let [before, heard] = [match.view(seat), 0];
  for (let played = 0; ; played++) {
    const after = match.view(seat);
    const log = match.log(seat);
    const entries = log.slice(heard).map((entry) => withMessage(classics, after, entry));
    scenes.push(...scenesOf({ entries, before: played > 0 ? before : after, after, mine: seat ? [seat] : [] }));
    if (match.outcome || played === mostMoves) return scenes;
    [before, heard] = [after, log.length];
    const [mover] = match.toMove;
    match.play(mover, bot.choose(match.view(mover), match.moves(mover)));
  }
}

/** The scenes of what `play` does in a staged fight. */
function scenesIn(fight, play, seat) {
  const [before, heard] = [classics.view(fight.state, seat), fight.told.length];
  play(fight);
  const entries = fight.told
    .slice(heard)
    .map((event) =>
      withMessage(classics, fight.state, entryOf(classics, fight.state, { ...event, sums: event.translatableSums })),
    );
  return scenesOf({ entries, before, after: classics.view(fight.state, seat), mine: seat ? [seat] : [] });
}

test('a blow shows its roll, its damage less armour, the ST left and the fall, and the board does not tell first', () => {
  const fight = duel({ armour: 'leather' }, { armour: 'leather' });
  const [scene, ...more] = scenesIn(fight, () => fight.acts('ragna', 'attack:ulf', roll(9), 5, 5), 'red');
  expect(textOf(scene)).toMatch(
    /12 DX −2 leather 9 ≤ 10 .*ST 12 → 4 10 rolled \(2d\) −2 leather 8 hits A hit!.*knocked down/,
  );
  expect(scene.board.figures[1]).toMatchObject({ hits: 0, posture: 'standing' });
  expect(more).toEqual([]);
});

test('a miss says what was needed', () => {
  const fight = duel();
  const [scene] = scenesIn(fight, () => fight.acts('ragna', 'attack:ulf', roll(13)), 'red');
  expect(textOf(scene)).toContain('A miss The roll is 13, and 12 or less was needed.');
});

test('Apollo’s shadow says that it hinders Hector too', () => {
  const fight = new Arena({ scenario: 'iliad' });
  const [scene] = scenesIn(fight, () => fight.as('hector', 'shadow', roll(9)), 'hector');
  expect(textOf(scene)).toMatch(/Apollo steps in.*−6, even Hector’s own/);
});

test.each(Object.keys(FIGHTS))('%s opens with a card, and each of its scenes can be drawn', (scenario) => {
  for (let seed = 1; seed <= shortOrLong(1, 10); seed++) {
    const scenes = scenesAlong({ scenario }, seed, undefined, shortOrLong(120, 2000));
    expect(scenes[0].time).toBe('read');
    for (const scene of scenes) expect(textOf(scene)).not.toMatch(/undefined|NaN|[{}]|\d,-?\d/);
  }
});

test('in a crowd, a spectator gets the blows as captions', () => {
  const scenes = scenesAlong({ scenario: 'iliad', warriors: 12 }, 1, undefined, 200);
  const blows = scenes.filter((scene) => / attacks [A-Z]/.test(textOf(scene)));
  expect(blows.length).toBeGreaterThan(3);
  expect(blows.filter(({ isOnBoard }) => !isOnBoard)).toEqual([]);
});

test('the story of the hall has its scenes', () => {
  const told = [1, 2, 3, 4].flatMap((seed) => scenesAlong({ scenario: 'grendel' }, seed, 'grendel').map(textOf)).join();
  for (const turn of ['The hall wakes!', 'Ambush!', 'The arm is torn off!']) expect(told).toContain(turn);
});

/** What Blue is shown while Groa, who knows these spells, makes these moves. */
function shownToBlue(spells, moves) {
  const sides = {
    red: [{ name: 'Groa', st: 20, dx: 15, iq: 14, spells, at: [0, 0], facing: 0 }],
    blue: [{ name: 'Ulf', st: 12, dx: 8, ma: 2, at: [6, 0] }],
  };
  const match = createMatch('classics', { options: { custom: { board: 'wizard', sides } }, seed: 1 });
  const shown = [];
  while (match.view().turn < 4) {
    const [[seat], before, heard] = [match.toMove, match.view('blue'), match.log('blue').length];
    const isNext = seat === 'red' && match.moves(seat).includes(moves[0]);
    const usual = ['first', 'keep', 'stay', 'pass'].find((move) => match.moves(seat).includes(move));
    match.play(seat, isNext ? moves.shift() : usual);
    const after = match.view('blue');
    const entries = match
      .log('blue')
      .slice(heard)
      .map((entry) => withMessage(classics, after, entry));
    shown.push(...scenesOf({ entries, before, after, mine: ['blue'] }));
  }
  expect(moves, 'the moves that were not played').toEqual([]);
  return shown.map(({ content, board, time }) => ({ drawn: renderToStaticMarkup(content), board, time }));
}

test('an illusion and a real wolf have the same scenes', () => {
  const spells = ['summon-wolf', 'illusion'];
  const real = shownToBlue(spells, ['cast:summon-wolf', 'at:1,0']);
  expect(real.map(({ drawn }) => drawn).join()).toContain('Wolf appears');
  expect(shownToBlue(spells, ['cast:illusion:wolf', 'at:1,0'])).toEqual(real);
});

test('no scene tells where an invisible wizard has gone', () => {
  const after = (move) => shownToBlue(['invisibility', 'blur'], ['cast:invisibility:groa', move, 'cast:blur:groa']);
  expect(after('go:-1,0')).toEqual(after('go:0,1'));
});
