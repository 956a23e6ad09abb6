import { expect, test } from 'vitest';
import { seeded } from '../engine/random.ts';
import { tavernTurmoil } from '../games/andor/tavern-turmoil/index.ts';
import { classics } from '../games/classics/index.ts';
import { createMatch } from '../index.ts';
import { HintFollower } from './follow-hints.ts';
import { hint } from './hint.ts';

const asked = (seat, news = [], moves = ['go:1', 'pass']) => ({ view: { seat }, moves, news });

function followerOf(game, ...hints) {
  return new HintFollower(game, async () => ({ why: '', ...hints.shift() }));
}

test('a job goes on through its small questions, and stops before the next job', async () => {
  const follower = followerOf(
    tavernTurmoil,
    { move: 'go:2', job: 'fight' },
    { move: 'roll' },
    { move: 'go:3', job: 'buy' },
  );
  follower.accept('dwarf', { move: 'go:1', job: 'fight' });
  expect(await follower.next(asked('dwarf'))).toBe('go:2');
  expect(await follower.next(asked('dwarf'))).toBe('roll');
  expect(await follower.next(asked('dwarf'))).toBeUndefined();
});

test('each hero needs its own agreement, which then holds beside the other’s', async () => {
  const fight = { move: 'go:2', job: 'fight' };
  const follower = followerOf(tavernTurmoil, fight, fight, fight);
  follower.accept('dwarf', fight);
  expect(await follower.next(asked('wizard'))).toBeUndefined();
  follower.accept('wizard', fight);
  expect(await follower.next(asked('dwarf'))).toBe('go:2');
  follower.forget();
  expect(await follower.next(asked('dwarf'))).toBeUndefined();
});

test.for([{ kind: 'sunrise' }, { kind: 'fog-lifted' }, { kind: 'hero-beaten' }, { kind: 'card-read', isStory: true }])(
  'a job stops after $kind',
  async (event) => {
    const follower = followerOf(tavernTurmoil, { move: 'go:2', job: 'fight' });
    follower.accept('dwarf', { move: 'go:1', job: 'fight' });
    expect(await follower.next(asked('dwarf', [{ kind: 'stepped' }, event]))).toBeUndefined();
  },
);

test('on hexes a hinted walk takes its facing along, but not the blow that follows', async () => {
  const follower = followerOf(classics, { move: 'face:2' });
  follower.accept('beowulf', { move: 'go:1,0' });
  expect(await follower.next(asked('beowulf', [], ['face:1', 'face:2']))).toBe('face:2');
  expect(await follower.next(asked('beowulf', [], ['attack:grendel', 'pass']))).toBeUndefined();
});

test('the planner names one job for all the steps of a walk', () => {
  const match = createMatch('tavern-turmoil', { options: { heroes: ['warrior', 'dwarf'] }, seed: 1 });
  const [random, notebook] = [seeded(1), { people: match.seats }];
  let walk = [];
  for (let move = ''; move !== 'stop' || walk.length < 3; ) {
    if (move === 'stop') walk = [];
    const [seat] = match.toMove;
    const advice = hint(tavernTurmoil, match.view(seat), match.moves(seat), random, notebook);
    move = advice.move;
    if (move.startsWith('go:')) walk.push(advice.job);
    match.play(seat, move);
  }
  expect(walk[0]).toBeDefined();
  expect(new Set(walk).size).toBe(1);
});
