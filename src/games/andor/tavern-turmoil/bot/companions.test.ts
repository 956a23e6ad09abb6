import { describe, expect, test } from 'vitest';
import { meadhall } from '../../../../../test/support/command.ts';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { longTest } from '../../../../../test/support/length.ts';
import { words } from '../../../../engine/language/words.ts';
import { range } from '../../../../engine/lists.ts';
import { notebookAt } from '../../../../engine/match/match.ts';
import { seeded } from '../../../../engine/random.ts';
import { createBot, createMatch } from '../../../../index.ts';
import { companions } from '../../planner/index.ts';
import { marchesFrom } from '../../planner/model/marches.ts';
import { ENEMY_NUMBERS } from '../ids.ts';
import { tavernTurmoil as game } from '../index.ts';
import { knowledge } from './index.ts';

const casual = (seed) => createBot(game.id, 'casual', { seed });
const start = (seed, options) => createMatch(game.id, { seed, options });
const isCured = ({ cured }) => cured;

function play(match, choose, isOver = () => false) {
  for (let made = 0; !match.outcome && !isOver(match.view(), made); made++) {
    const [seat] = match.toMove;
    match.play(seat, choose(seat, match.view(seat), match.moves(seat), made));
  }
  return match;
}

longTest('casual companions win at least a third of the printed games', () => {
  const { stdout } = meadhall(['simulate', game.id, '--bots', 'casual', '--games', '9', '--seed', '1', '--json']);
  expect(JSON.parse(stdout).wins.warrior).toBeGreaterThanOrEqual(3);
});

test('bots that were made apart share the plan of their match, and a seed repeats their game', () => {
  const gameOf = () => {
    const bots = { warrior: casual(1), archer: casual(2), dwarf: casual(3), wizard: casual(4) };
    return play(start(2, { task: 'spell' }), (seat, view, moves) => bots[seat].choose(view, moves), isCured);
  };
  const match = gameOf();
  expect([match.view().cured, notebookAt(match.view()).memory.own.length]).toEqual([true, 4]);
  expect(gameOf().record()).toEqual(match.record());
});

test('from views alone, and with their memory lost again and again, they still cure Gilda', () => {
  const cures = (seed) => {
    let bot = null;
    const choose = (_, view, moves, made) => {
      if (made % 25 === 0) bot = casual(made);
      return bot.choose(JSON.parse(JSON.stringify(view)), moves);
    };
    return isCured(play(start(seed, { task: 'curative-waters' }), choose, isCured).view());
  };
  expect(range(1, 5).filter(cures).length).toBeGreaterThanOrEqual(4);
});

test('beside a warrior who only waits, they bring the spell without him', () => {
  const cures = (seed) => {
    const bot = casual(seed);
    const waits = (view, moves) => [view.markers[0] < 7 && 'pass', 'end-day'].find((move) => moves.includes(move));
    const choose = (seat, view, moves) =>
      seat === 'warrior' ? (waits(view, moves) ?? moves[0]) : bot.choose(view, moves);
    return isCured(play(start(seed, { task: 'spell' }), choose, isCured).view());
  };
  expect(range(1, 4).filter(cures).length).toBeGreaterThanOrEqual(3);
});

test('Antigor is led so far that, as a Gor, he cannot soon reach the castle', () => {
  const bot = casual(1);
  const match = start(1, { task: 'curative-waters', helpers: 'aehm' });
  const antigorIn = ({ figures }) => figures.find(({ id }) => id === 'antigor')?.space;
  let last = 0;
  const choose = (_, view, moves) => {
    last = antigorIn(view);
    return bot.choose(view, moves);
  };
  play(match, choose, (view) => antigorIn(view) === undefined);
  expect(marchesFrom(last)).toBeGreaterThanOrEqual(8);
});

test.each(Object.keys(ENEMY_NUMBERS))('a strong party that has done all else beats %s', (enemy) => {
  const legend = new Legend({ enemy }).revealed().where({ repaired: true, shields: 5 });
  // Korat flies to these, and would otherwise attack at the first sunrise.
  legend.state.tokens.push(...[44, 39].map((space) => ({ kind: 'rune-stone', value: 6, space })));
  for (const id of legend.state.order) legend.set(id, { strength: 14, willpower: 14 });
  const [{ state }, random, notebook] = [legend, seeded(1), {}];
  while (!state.outcome) {
    const [seat] = game.toMove(state);
    game.apply(state, seat, game.bot.casual(game.view(state, seat), game.moves(state, seat), random, notebook), random);
  }
  expect(state.outcome.winners).toEqual(state.order);
});

describe('with a person at the table', () => {
  const quick = companions(() => knowledge, { strong: 1500 });
  const table = (task = 'spell') => {
    const legend = new Legend({ task });
    const notebook = { people: ['warrior'] };
    const brief = () => quick.plans.brief(legend.view(), seeded(1), notebook);
    const nextOf = (seat, briefing = brief()) => briefing.next.find((next) => next.seat === seat);
    return { legend, notebook, brief, nextOf };
  };

  test('one who does something else is not counted on, until he heads for his suggested job', () => {
    const { legend, brief, nextOf } = table();
    expect(brief().notCountedOn).toEqual([]);
    legend.play('pass');
    const without = brief();
    expect(without.notCountedOn).toEqual(['warrior']);
    expect(without.jobs.filter(({ seats }) => seats.includes('warrior'))).toEqual([]);
    legend.walks('warrior', nextOf('warrior', without).way[0]);
    expect(brief().notCountedOn).toEqual([]);
  });

  test('one who waits instead of taking Gilda along is not counted on either', () => {
    const { legend, notebook, brief } = table('journey-of-the-past');
    notebook.wishes = [{ kind: 'claim', seat: 'warrior', job: 'fetch:gilda-1:72' }];
    expect(words(brief().next[0].job.text)).toMatch(/Fetch Gilda/);
    for (const _ of range(1, 2)) legend.turnOf('warrior').play('pass') && brief();
    expect(brief().notCountedOn).toEqual(['warrior']);
  });

  test('one who follows every hint is always counted on', () => {
    const [notebook, random] = [{ people: ['warrior'] }, seeded(1)];
    const doubts = [];
    const choose = (_, view, moves) => {
      doubts.push(notebook.memory?.watches.warrior?.doubt ?? 0);
      return game.bot.casual(view, moves, random, notebook);
    };
    play(start(3, { task: 'truffle-potion' }), choose, ({ day }) => day > 5);
    expect([doubts.length > 100, Math.max(...doubts) < 4]).toEqual([true, true]);
  });

  test('a claim outlasts one hour of waiting, but not two', () => {
    const { legend, notebook, brief } = table();
    notebook.wishes = [{ kind: 'claim', seat: 'warrior', job: 'fetch:dwarves-gem-1:40' }];
    brief();
    const waits = () => [legend.turnOf('warrior').play('pass') && brief().notCountedOn, notebook.wishes.length];
    expect(waits()).toEqual([[], 1]);
    expect(waits()).toEqual([['warrior'], 0]);
  });

  test('a claimed job is his next, and nobody else’s, until it is done', () => {
    const { legend, notebook, brief, nextOf } = table();
    const { id } = brief().jobs.find(({ text }) => words(text) === 'Fetch the dwarves’ gem from space 40');
    notebook.wishes = [{ kind: 'claim', seat: 'warrior', job: id }];
    const briefing = brief();
    expect(nextOf('warrior', briefing)).toMatchObject({ job: { id, wished: true }, way: [28, 38, 39, 40] });
    expect(briefing.jobs.filter((job) => job.id === id).map(({ seats }) => seats)).toEqual([['warrior']]);
    legend.walks('warrior', 28, 38, 39, 40).as('warrior', 'take:dwarves-gem');
    brief();
    expect(notebook.wishes).toEqual([]);
  });

  test('the plan gives away no card that has not been read', () => {
    const { jobs, next } = table().brief();
    const plan = [...jobs, ...next.flatMap(({ job }) => job ?? [])]
      .flatMap(({ text, why }) => [text, why ?? ''])
      .map(words)
      .join('\n');
    expect(plan).toMatch(/gem/);
    expect(plan).not.toMatch(/wol|Troll|boulder|log|Star Shield|final/);
  });

  test('a hint names the job, its goal and the way', () => {
    const { legend, notebook } = table();
    notebook.wishes = [{ kind: 'claim', seat: 'warrior', job: 'fetch:dwarves-gem-1:40' }];
    const { move, why } = quick.strong.advise(legend.view(), legend.moves, seeded(1), notebook);
    expect({ move, why: words(why) }).toEqual({
      move: 'go:28',
      why: 'Warrior, today: Fetch the dwarves’ gem from space 40. It serves the goal “Cure Gilda”, due before D. The way is 28, 38, 39, 40.',
    });
  });
});
