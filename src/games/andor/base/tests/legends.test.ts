// The base takes any legend, and several at once.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { Stage } from '../../../../../test/support/games/stage.ts';
import { seeded } from '../../../../engine/random.ts';
import { legend as tavernTurmoil } from '../../tavern-turmoil/legend.ts';
import { contextOf, queue, run } from '../agenda.ts';
import { common } from '../battle/foes.ts';
import { spawn } from '../board/creatures.ts';
import { bringIn, lose, lossWords, read, win } from '../cards.ts';
import { andorGame } from '../game.ts';
import { describeEvent, rulesFor } from '../rules.ts';
import { checklist } from '../set-up.ts';

const EMPTY = {
  cards: {},
  steps: {},
  foes: {},
  figures: {},
  items: {},
  losses: {},
  events: {},
  causes: {},
  purposes: {},
};

/** It gives the ids `legend`, `korat` and `out-of-time` meanings of its own. */
const raid = {
  ...EMPTY,
  cards: {
    legend: {
      pages: () => [],
      begin: (context) => void spawn(context, 'skral', 1, { mark: 'korat', still: true }),
      narratorMoved: (context) => lose(context, 'out-of-time'),
    },
  },
  foes: { korat: { ...common, strength: () => [[1, 'strength']], defeated: (context) => win(context, 'Saved.') } },
  losses: { 'out-of-time': lossWords('The harvest is gone.', 'The harvest would be gone.') },
};

function stageOf(legend) {
  const rules = rulesFor(legend);
  const game = {
    ...andorGame(() => ({ rules })),
    setUp(_, table) {
      const context = contextOf(rules, checklist(['warrior', 'dwarf'], 1, 14), table);
      bringIn(context, 'legend');
      queue(context, { kind: 'turn-begins' });
      run(context);
      return context.state;
    },
    options: new Legend().game.options,
  };
  return new Stage(game);
}

test('two legends that use the same ids run side by side', () => {
  const tavern = new Legend({ enemy: 'korat' }).revealed().set('warrior', { space: 69 });
  const [won, lost] = [stageOf(raid), stageOf(raid)];
  expect(won.plays('fight:1', 'begin').outcome).toEqual({ winners: ['warrior', 'dwarf'], reason: 'Saved.' });
  expect(tavern.fights('warrior', 'korat').last('Foe')).toBeGreaterThan(40);
  lost.state.events.top = [8];
  expect(lost.plays('end-day', 'end-day').outcome.reason).toBe('The harvest is gone.');
});

test('a legend cannot take over an id of the base', () => {
  expect(() => rulesFor({ ...EMPTY, steps: { turn: () => undefined } })).toThrow(/"turn", which the base has/);
  expect(() => rulesFor({ ...EMPTY, events: { clash: () => undefined } })).toThrow(/"clash", which the base has/);
});

test('a step of an unknown kind is an error, and is not dropped', () => {
  const legend = new Legend();
  legend.state.agenda.splice(-1, 0, { kind: 'moonrise' });
  expect(() => legend.play('pass')).toThrow(/unknown kind "moonrise"/);
});

test('the base names none of Tavern Turmoil’s ids, people or things', () => {
  const source = readdirSync('src/games/andor', { recursive: true })
    .filter((file) => /^(base|planner)\//.test(file) && file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => readFileSync(`src/games/andor/${file}`, 'utf8'))
    .join('\n');
  // Its pages include the base's own, and the base has a meaning of its own for these two words.
  const { pages: _, ...own } = tavernTurmoil;
  const ids = Object.values(own)
    .flatMap(Object.keys)
    .filter((id) => id !== 'legend' && id !== 'troll');
  expect(ids.filter((id) => source.includes(`'${id}'`))).toEqual([]);
  expect(source).not.toMatch(/\bmead\b|Gilda|fog Gor|Drunken|wol(f|ves)|poison|tavern-turmoil/i);
});

test('when nobody listens, no card is put into words', () => {
  const pages = [];
  const page = (heroes) => ({ id: 'raid', title: `A raid on ${pages.push(heroes)}`, rules: [] });
  const rules = rulesFor({
    ...EMPTY,
    pages: { raid: page },
    cards: { legend: { begin: (context) => read(context, 'raid') } },
  });
  const begin = (table) => bringIn(contextOf(rules, checklist(['warrior', 'dwarf'], 1, 2), table), 'legend');
  begin(seeded(1));
  expect(pages).toEqual([]);
  begin({ tell: (event) => describeEvent({ rules, heroes: 2 }, event) });
  expect(pages).toEqual([2]);
});

test('a move is applied without asking the other actions for their choices', () => {
  let asked = 0;
  const dance = { verb: 'dance', choices: () => [++asked], words: () => 'Dance' };
  const stage = stageOf({ ...EMPTY, cards: { legend: { actions: [dance], freeActions: [dance] } } });
  for (const move of ['go:2', 'stop']) stage.game.apply(stage.state, 'warrior', move, stage.table);
  stage.game.apply(stage.state, 'dwarf', 'pass', stage.table);
  expect([asked, stage.state.markers]).toEqual([0, [1, 1]]);
});
