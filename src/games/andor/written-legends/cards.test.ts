// Cards, as docs/legends.md describes them.
import { expect, test } from 'vitest';
import { drawn } from '../../../../test/support/games/stage.ts';
import { Written } from '../../../../test/support/games/written-legend.ts';
import { tryWords } from '../../../engine/language/words.ts';
import { andor } from './index.ts';

test('heroes start as the file says, within their own limits', () => {
  const { state } = new Written('start: { space: rank, strength: 12, willpower: 20, gold: { 2: 5, 5: 1 } }', {
    heroes: 6,
  });
  expect(state.heroes.warrior).toMatchObject({ space: 14, strength: 12, willpower: 20, gold: 1 });
  expect(state.heroes.tracker).toMatchObject({ space: 22, strength: 10, willpower: 14 });
  expect([state.figures, state.shields]).toEqual([[{ id: 'spirit', space: 29 }], 1]);
});

test('a level adds its shields and its purse', () => {
  const legend = new Written('shields: 0', { difficulty: 'easy' }).play('gold:dwarf:6');
  expect([legend.state.shields, legend.hero('dwarf').gold]).toEqual([2, 6]);
});

test('a letter’s card is read when a sunrise or a kill brings the narrator there', () => {
  const legend = new Written(
    'cards: { A: { place: { gor: 40 } }, B: { place: { farmer: 24 } }, C: { place: { farmer: 25 } } }',
  );
  expect(legend.spaces('farmer')).toEqual([]);
  expect(legend.beats(40).spaces('farmer')).toEqual([24]);
  expect(legend.sleeps().spaces('farmer')).toEqual([24, 25]);
});

test.each([
  [2, [17, 56]],
  [3, [17, 30, 56]],
  [5, [17, 30, 70]],
])('with %i heroes, pieces go by their number', (heroes, spaces) => {
  const text = 'cards: { A: { place: [{ gor: [17, { 3: 56, 4: 70 }] }, { gor: 30, heroes: 3 }] } }';
  expect(new Written(text, { heroes }).spaces('gor')).toEqual(spaces);
});

test('a space is rolled with two dice, or drawn from a list', () => {
  const text = 'cards: { A: { place: [{ gor: rolled }, { skral: { roll: [22, 23] } }] } }';
  const legend = new Written(text, {}, 4, 2, drawn(23));
  expect([legend.spaces('gor'), legend.spaces('skral')]).toEqual([[42], [23]]);
});

test('the box runs out', () => {
  const legend = new Written('cards: { A: { place: [{ wardrak: [60, 61, 62], rune-stone: [1, 2, 3, 4, 5, 6, 7] }] } }');
  expect([legend.spaces('wardrak').length, legend.spaces('rune-stone').length]).toEqual([2, 6]);
});

test('there is one Star Shield, so no legend can hold the narrator back for ever', () => {
  const legend = new Written('cards: { dawn: { when: { sunrise: every }, place: { star-shield: 30 } } }');
  expect(legend.sleeps().sleeps().spaces('star-shield')).toEqual([30]);
});

test('one variant is drawn, and only its goals count', () => {
  const text = `
    cards: { A: { variants: { east: { place: { gor: 60 } }, west: { place: { gor: 26 } } } } }
    goals: [{ visit: 61, from: east }, { visit: 1, from: west }]`;
  const legend = new Written(text, {}, drawn('west'));
  expect([legend.spaces('gor'), legend.view().goals.map(({ id }) => id)]).toEqual([[26], ['hold-castle', 'goal-2']]);
  expect(JSON.stringify(andor.cards(legend.view()))).not.toMatch(/East|Gor on 60/);
  expect(legend.passes(0, 1).outcome.winners).toEqual(['warrior', 'dwarf']);
});

test.each([
  [2, [40]],
  [3, []],
  [6, [50]],
])('a roll of %i takes its branch', (face, spaces) => {
  const text =
    'cards: { A: { roll: { 1–2: { place: { gor: 40 } }, 6: { read: more } } }, more: { place: { gor: 50 } } }';
  expect(new Written(text, {}, face).spaces('gor')).toEqual(spaces);
});

test('an answer that cannot be paid is not offered', () => {
  const text = `
    start: { gold: 1 }
    cards:
      A:
        choose:
          - { answer: Pay much, take: { gold: 3 } }
          - { answer: Pay a little, take: { gold: 1, each: true }, give: { shields: 2 } }
          - { answer: Refuse, lose: The gate stays shut. }`;
  const legend = new Written(text);
  expect(legend.moves).toEqual(['choose:2', 'choose:3']);
  expect([legend.plays('choose:2', 'agree').hero('dwarf').gold, legend.state.shields]).toEqual([0, 5]);
  expect(new Written(text).play('choose:3').outcome).toEqual({ winners: [], reason: 'The gate stays shut.' });
});

test('gifts are shared out, and items go to those who are there', () => {
  const legend = new Written('cards: { cache: { when: { enter: 2 }, give: { strength: 2, items: helm } } }');
  legend.passes(1, 2).plays('strength:dwarf:1', 'strength:warrior:1');
  expect([legend.hero().strength, legend.hero('dwarf').strength]).toEqual([2, 2]);
  expect(legend.hero().items).toEqual([{ kind: 'helm' }]);
});

test('a space sets its card off in passing and once, and bears a star while it waits', () => {
  const legend = new Written('cards: { B: {}, ambush: { when: { enter: [2, 60], from: B }, place: { gor: here } } }');
  expect([legend.passes(1, 2, 3).play('stop').spaces('gor'), legend.spaces('star')]).toEqual([[], []]);
  expect(legend.sleeps().spaces('star')).toEqual([2, 60]);
  expect([legend.passes(3, 2, 3, 2).spaces('gor'), legend.spaces('star')]).toEqual([[2], []]);
});

test('a delivery, a defeat and a sunrise each set off their card', () => {
  const legend = new Written(`
    things: { letter: {} }
    cards:
      A: { place: [{ thing: letter, space: 1 }, { skral: 60 }] }
      thanks: { when: { deliver: letter, to: 2 }, place: { gold: here } }
      loot: { when: { defeat: skral }, place: { gold: here } }
      third day: { when: { sunrise: 3 }, place: { helm: 30 } }
      daily: { when: { sunrise: every }, place: { farmer: 31 } }`);
  legend.warrior({ space: 1 }).plays('take:letter', 'go:2', 'stop');
  expect([legend.hero().items, legend.beats(60).spaces('gold')]).toEqual([[], [2, 60]]);
  expect([legend.sleeps().spaces('helm'), legend.spaces('farmer')]).toEqual([[], [31]]);
  expect([legend.sleeps().sleeps().spaces('helm'), legend.spaces('farmer')]).toEqual([[30], [31, 31, 31]]);
});

test('a card removes what it names, and no foe that is like it', () => {
  const legend = new Written(`
    foes: { boss: { like: skral, still: true } }
    cards: { A: { place: [{ skral: 60 }, { foe: boss, space: 61 }, { farmer: 24 }] }, B: { remove: [skral, farmer] } }`);
  expect([legend.sleeps().spaces('skral'), legend.spaces('farmer')]).toEqual([[61], []]);
});

/** The warning to the last hero who ends the first day. */
const sunriseWarning = (text) => tryWords(andor.warning(new Written(text).play('end-day').view(), 'end-day'));

test('the forecast of a sunrise does not hang on a die that is not rolled yet', () => {
  expect(sunriseWarning('cards: { B: { roll: { 1-6: { lose: Drowned. } } } }')).toBeUndefined();
  expect(sunriseWarning('cards: { B: { lose: Drowned. } }')).toMatch(/would lose the legend/);
});

test('the forecast sees a sunrise’s card, and no rolled space', () => {
  const warningWith = (cards) => sunriseWarning(`{ shields: 0, cards: ${cards} }`);
  expect(warningWith('{ dawn: { when: { sunrise: 2 }, place: { gor: 0 } } }')).toMatch(/would lose/);
  for (const spaces of ['0, 60', '60, 0'])
    expect(warningWith(`{ B: { place: { gor: { roll: [${spaces}] } } } }`)).toBeUndefined();
});

test('a card takes before it gives', () => {
  const legend = new Written('cards: { A: { take: { gold: 4 }, give: { gold: 2, each: true } } }');
  expect([legend.hero().gold, legend.hero('dwarf').gold]).toEqual([2, 2]);
});

test('a door is for the bearer of its key, both ways', () => {
  const legend = new Written(
    '{ things: { key: { opens: { from: 0, to: 60 } } }, cards: { A: { place: { thing: key, space: 60 } } } }',
  );
  expect(legend.warrior({ space: 60 }).moves).not.toContain('go:0');
  expect(legend.plays('take:key', 'go:0').moves).toContain('go:60');
});

test('a foe that mirrors nothing has the strength of its kind', () => {
  const legend = new Written(
    '{ foes: { old: { like: troll, mirrors: false } }, cards: { A: { place: { foe: old, space: 60 } } } }',
  );
  expect(legend.beats(60).last('Foe').terms[0]).toEqual([14, 'strength']);
});

test('each hero may have a start of its own', () => {
  const legend = new Written('start: { space: { dwarf: 71 } }');
  expect([legend.hero('dwarf').space, legend.hero().space]).toEqual([71, 0]);
});
