// What the table says: the cards with this party's numbers, and the log in plain English.
import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { words } from '../../../../engine/language/words.ts';
import { formatSum } from '../../../../engine/sum.ts';
import { planOf, playRecorded } from '../../../../lab/simulation.ts';
import { warning } from '../../base/forecast.ts';
import { HERO_IDS } from '../../base/pieces.ts';
import { ENEMY_NUMBERS, TASK_NUMBERS } from '../ids.ts';
import { tavernTurmoil as game } from '../index.ts';
import { ALL_PAGES } from '../legend.ts';

const textOf = ({ rules, parts = [] }) =>
  [...rules, ...parts.flatMap((part) => [part.title, ...part.rules])].map(words).join('\n');
const inPlay = (legend, id) => game.cards(legend.view()).find((card) => card.id === id);
const enemyCard = (enemy, heroes, id = enemy) => textOf(inPlay(new Legend({ enemy, heroes }).revealed(), id));

describe('the cards', () => {
  test.each([
    ['korat', 3, [/30 strength and 20 willpower/, /pair adds 12, 14 or 16/, /attacks the castle/]],
    ['black-heralds', 3, [/41 strength and 11 willpower/, /If one reaches the tavern, the legend is lost/]],
    ['black-heralds', 5, [/Each has 45 strength/]],
    [
      'irlok',
      6,
      [
        /50 strength and 20 willpower/,
        /4 stars/,
        /beside 48 the bridge to 16/,
        /Beside 48, he can be shot from 16 or 32/,
        /drinks it, and loses a star/,
        /for 2 hours back/,
      ],
    ],
    ['ken-dorr', 3, [/guard of 2 Trolls/, /14 strength and 20 willpower/, /30 strength and 20 willpower/]],
    ['krahder', 4, [/16 against one hero, 40 against the whole party/, /69, .*81, .*84/]],
    ['merrik', 3, [/2 face-down gems lie on each/, /35 strength and 12 willpower/]],
    ['skrabak', 5, [/28 strength, and 5 more for every Troll/, /1 black die and 3 red dice/]],
    ['skral-trio', 2, [/12 strength and 15 willpower/, /on one day/]],
    ['varkur', 3, [/starts on 70, and hour 3/, /56, 42, 28, 14, and then the castle/, /30 strength/]],
  ])('%s with %i heroes gives that party’s numbers', (enemy, heroes, facts) => {
    for (const fact of facts) expect(enemyCard(enemy, heroes)).toMatch(fact);
  });

  test('Irlok’s five combat cards can be read before he is fought', () => {
    const deck = inPlay(new Legend({ enemy: 'irlok' }).revealed(), 'heavy-combat');
    expect(deck.parts.map(({ rules }) => rules.length)).toEqual([3, 3, 3, 3, 3]);
    expect(textOf(deck)).toMatch(/Gor \(2\), Skral \(6\), Wardrak \(10\) and Troll \(14\)/);
  });

  test('a card says how things stand with it', () => {
    const legend = new Legend({ enemy: 'irlok' }).revealed().narrates('I');
    expect(['irlok', 'heavy-combat', 'wolves'].map((id) => words(inPlay(legend, id).now))).toEqual([
      'Beside 47, with 20 willpower and 3 stars. Past 49 he escapes.',
      'Stars left: Gor, Skral and Wardrak.',
      'Warrior is the Friend, and each wolf is worth 2.',
    ]);
  });

  test.each([
    ['spell', 3, /Bring 4 gems/],
    ['gildas-herb', 2, /more than 20/],
    ['truffle-potion', 3, /on 21, 32, 53 and 37\./],
    ['fog-gor', 5, /For 5 gold/],
    ['journey-of-the-past', 6, /to 6 of the places/],
  ])('%s with %i heroes gives that party’s numbers', (task, heroes, fact) => {
    expect(textOf(inPlay(new Legend({ task, heroes }), task))).toMatch(fact);
  });

  test('the table gives nothing away: a card can be read from when it is in play', () => {
    const ids = (legend) =>
      game
        .cards(legend.view())
        .filter(({ group }) => !['Heroes', 'The land'].includes(words(group)))
        .map(({ id }) => id);
    const legend = new Legend({ enemy: 'varkur' });
    expect(ids(legend)).toEqual(['spell', 'opening']);
    expect(ids(legend.tamed().where({ narrator: 'H' }))).toEqual(
      expect.arrayContaining(['horde', 'wolves', 'repair', 'find-the-troll', 'thoughts']),
    );
    expect([ids(legend).includes('varkur'), inPlay(legend, 'thoughts').parts.length]).toEqual([false, 16]);
  });

  test.each([2, 3, 4, 5, 6])('all of them have an id of their own, and read well for %i heroes', (heroes) => {
    const cards = ALL_PAGES.map((page) => page(heroes));
    const ids = cards.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining([...Object.keys(TASK_NUMBERS), ...Object.keys(ENEMY_NUMBERS)]));
    expect(cards.map(textOf).join('\n')).not.toMatch(/undefined|NaN|tavern-turmoil\.|\[object|\.\./);
  });

  test('in whole games, each goal names a card in play, and each card in play is among all the cards', () => {
    const known = new Set([...ALL_PAGES.map((page) => page(4).id), 'events-in-force', 'events-to-come']);
    for (const enemy of Object.keys(ENEMY_NUMBERS)) {
      const legend = new Legend({ enemy, helpers: 'aehm' });
      for (const stage of [() => legend, () => legend.revealed()]) {
        const view = stage().view();
        const ids = game.cards(view).map(({ id }) => id);
        expect(ids).toEqual(expect.arrayContaining(view.goals.map(({ card }) => card)));
        expect(ids.filter((id) => !known.has(id))).toEqual([]);
      }
    }
  });
});

describe('the log', () => {
  test('Gilda is no “the Gilda”', () => {
    const legend = new Legend({ task: 'journey-of-the-past' });
    expect(words(game.describe(legend.view(), 'take:gilda'))).toBe('Take Gilda along');
    expect(legend.play('take:gilda').told.at(-1).text).toBe('Warrior takes Gilda.');
  });

  test('a losing sunrise names only the creatures that marched', () => {
    const creatures = [6, 43].map((space) => ({ kind: 'gor', space }));
    const legend = new Legend().where({ creatures, shields: 0, tokens: [] }).sleeps();
    expect(legend.told.at(-1).text).toBe('The Gor marches: 6 → the castle.');
  });

  test('boulders are not said to have a battle value', () => {
    const tokens = [5, 7].map((value) => ({ kind: 'rubble', value, space: 67, fixed: true }));
    const legend = new Legend().cured().where({ tokens }).set('warrior', { space: 66 });
    expect(legend.play('fight:boulders-67', 6, 1, 1).play('clear:7').text).toContain(
      'The heroes reach 8, and the smallest boulder takes 5.\nWarrior clears the boulder of 7.',
    );
  });

  test('a gift names its giver', () => {
    const legend = new Legend().set('warrior', { gold: 1 }).play('give:gold:wizard');
    expect(legend.told.at(-1).text).toBe('Warrior gives 1 gold to Wizard.');
  });

  test('a sum says what each number is', () => {
    const legend = new Legend({ enemy: 'korat' }).revealed().set('warrior', { space: 69 });
    const { told } = legend.fights('warrior', 'korat', 1, 1, 1, drawn(6, 7, 8));
    expect(words(formatSum(told.findLast(({ sums }) => sums).sums[1]))).toBe(
      '40 strength (10 for each hero) + 8 from a roll of 6, 7 and 8 = 48',
    );
  });

  test('a warning speaks of what would happen', () => {
    const legend = new Legend({ heroes: 2 }).where({ creatures: [{ kind: 'gor', space: 6 }], shields: 0 });
    expect(words(warning(legend.play('end-day').context, 'archer', 'end-day'))).toBe(
      'The next sunrise would lose the legend. A Gor would enter the castle, and find no shield free.',
    );
  });

  test('a loss at N names each thing that is missing', () => {
    const legend = new Legend({ enemy: 'korat' }).revealed().where({ repaired: false }).narrates('N');
    expect(words(legend.outcome.reason)).toBe(
      'The narrator has reached N. The tavern is not repaired. The Drunken Troll is not at the tavern. The final enemy is not defeated.',
    );
  });

  test('whole games hold no broken sentence', () => {
    const options = { heroes: HERO_IDS.slice(3, 8), helpers: 'dglm' };
    const plan = planOf(game, { bots: 'casual', games: 2, seed: 3, options });
    const lines = [...Array(2).keys()].flatMap((index) => playRecorded(game, plan, index).log());
    const broken = /undefined|null|tavern-turmoil\.|\b(\d+) → \1\b|the (Gilda|the|1 gold)\b|^[a-z]|[^.”]$/;
    expect(lines.map(({ text }) => text).filter((text) => broken.test(text))).toEqual([]);
  });
});
