// Positions in which a plan that looks sound could be carried out badly.
import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { seeded } from '../../../../engine/random.ts';
import { bot, knowledge } from '../../tavern-turmoil/bot/index.ts';
import { NO_GUIDANCE } from '../acting/answers.ts';
import { thumbAnswer } from '../advice.ts';
import { memoryIn } from '../memory.ts';
import { runOf } from '../model/run.ts';
import { jobOf } from '../plan.ts';
import { readWorld } from '../read-state/index.ts';
import { recall, store } from '../stored-plan.ts';

const worldOf = ({ context }) => readWorld(context, knowledge.outlook(context));
const actsOf = (world, id, ...jobs) => runOf(world, jobs).schedule.filter(({ hero }) => hero.id === id);
const withAGem = () => new Legend({ heroes: 2 }).walks('warrior', 28, 38, 39, 40).as('warrior', 'take:dwarves-gem');
const figure = ({ state }, id) => state.figures.find((one) => one.id === id);

/** The wolves wait at the tavern, and a Gor stands next to it. */
function withWolves(heroes) {
  const legend = new Legend({ heroes }).tamed().where({ creatures: [{ kind: 'gor', space: 28 }] });
  for (const id of ['alpha-wolf', 'grey-wolf', 'brown-wolf']) figure(legend, id).space = 72;
  return legend;
}

test('the Troll is led round a creature, which he would push toward the castle', () => {
  const stopsOn = (creatures) => {
    const legend = new Legend({ enemy: 'korat' }).revealed().where({ creatures });
    figure(legend, 'drunken-troll').space = 47;
    legend.play('lead:troll');
    return Number(thumbAnswer(knowledge, legend.context, legend.moves, { ...NO_GUIDANCE, leadingTo: 72 }).slice(3));
  };
  const usual = stopsOn([]);
  expect(stopsOn([{ kind: 'gor', space: usual }])).not.toBe(usual);
});

test('a guide of both the wolves and the spirit sets to work at once', () => {
  const world = worldOf(withWolves(['protector', 'warrior']).set('warrior', { space: 28 }));
  const [protector, warrior] = world.heroes;
  const terms = { hero: warrior, guides: protector.bit, withPack: true, withSpirit: true };
  const acts = actsOf(world, 'protector', jobOf({ kind: 'fight', target: world.foes[0] }, terms));
  expect(acts.map(({ kind }) => kind)).toEqual(['lead', 'lead']);
});

test('a guide who has ended the day does not hold up a battle', () => {
  const world = worldOf(
    withWolves(2)
      .set('archer', { asleep: true })
      .where({ markers: [0, -1] }),
  );
  const terms = { hero: world.heroes[0], guides: world.everybody, withPack: true };
  const acts = actsOf(world, 'warrior', jobOf({ kind: 'fight', target: world.foes[0] }, terms));
  expect(acts.at(-1)).toMatchObject({ kind: 'work', day: 1 });
});

test('a hero who stands with the receiver hands over the gold without waiting', () => {
  const world = worldOf(new Legend({ heroes: 2 }).set('warrior', { gold: 2 }));
  const meeting = jobOf({ kind: 'pool', target: null }, { hero: world.heroes[1], crew: world.everybody, space: 72 });
  expect(actsOf(world, 'warrior', meeting).map(({ kind }) => kind)).toEqual(['work']);
});

test('where all are too strong to tame the wolf, one is beaten on purpose and then tames it', () => {
  // At strength 3 it takes a 9, which no hero die shows.
  const legend = new Legend({ heroes: 2 }).cured().set('warrior', { strength: 3 }).set('archer', { strength: 5 });
  const world = worldOf(legend);
  const alpha = world.foes.find(({ key }) => key === 'alpha-wolf');
  const after = (hero) =>
    runOf(world, [jobOf({ kind: 'fight', target: alpha }, { hero })]) && [hero.strength, alpha.status];
  expect(after(world.heroes[0])).toEqual([2, 'gone']);
  expect(after(world.heroes[1])).toEqual([5, 'there']);
});

test('a companion leaves lying what it has just put down, and throws nothing else away for it', () => {
  const legend = withAGem();
  legend.turnOf('warrior').hero().items.push({ kind: 'brew', uses: 2 });
  const notebook = {};
  const moveFor = (fetcher) => {
    const world = worldOf(legend);
    const target = world.things.find(({ startSpace }) => startSpace === 40);
    const memory = memoryIn(notebook, legend.state);
    memory.plan = store(world, [jobOf({ kind: 'fetch', target }, { hero: world.heroes[fetcher] })]);
    notebook.wishes = [{ kind: 'claim', seat: world.heroes[fetcher].id, job: 'fetch:dwarves-gem-1:40' }];
    return bot.casual(legend.view(), legend.moves, seeded(1), notebook);
  };
  expect(moveFor(1)).toBe('drop:dwarves-gem');
  legend.play('drop:dwarves-gem');
  expect(moveFor(0)).not.toMatch(/^(take|drop)/);
});

test('of several like things, a hero’s job is still for the one that is not in hand', () => {
  const legend = withAGem();
  const before = worldOf(legend);
  const gem = before.things.find(({ startSpace }) => startSpace === 66);
  const stored = store(before, [jobOf({ kind: 'fetch', target: gem }, { hero: before.heroes[0] })]);
  const [{ target }] = recall(worldOf(legend.set('warrior', { space: 66 })), stored);
  expect([target.startSpace, target.startHolder]).toEqual([66, null]);
});

test('poison is no help against a final enemy', () => {
  const legend = new Legend({ enemy: 'krahder', helpers: 'dglm' }).revealed().where({ repaired: true });
  legend.state.marks.gecko = { doses: 2 };
  figure(legend, 'drunken-troll').space = 72;
  for (const id of legend.state.order) legend.set(id, { space: 67, strength: 8, willpower: 14 });
  const world = worldOf(legend);
  const work = { kind: 'fight', target: world.foes.find(({ key }) => key === 'krahder') };
  const runFor = (prize) => runOf(world, [jobOf(work, { hero: world.heroes[0], crew: world.everybody, prize })]);
  expect(runFor('gold').schedule.at(-1).kind).toBe('work');
  expect(runFor('quiet').score).toBe(runFor('gold').score);
});
