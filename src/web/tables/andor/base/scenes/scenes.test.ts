import { readdirSync, readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { fog, Legend } from '../../../../../../test/support/games/legend.ts';
import { drawn, Stage } from '../../../../../../test/support/games/stage.ts';
import { scripted } from '../../../../../engine/chance.ts';
import { COMBAT_NUMBERS } from '../../../../../games/andor/tavern-turmoil/ids.ts';
import { tavernTurmoil } from '../../../../../games/andor/tavern-turmoil/index.ts';
import { theme } from '../../tavern-turmoil/theme.ts';
import { scenesWith } from './index.tsx';

vi.hoisted(() => vi.stubGlobal('icon', (name) => name));

/** The scenes of what `act` makes happen, each with its markup and its plain text. */
function staged(legend, act, mine = ['warrior']) {
  const [before, known] = [legend.view(), legend.told.length];
  act();
  const { game, told: log } = legend;
  return scenesWith(theme)({ game, log, entries: log.slice(known), before, after: legend.view(), mine }).map(
    (scene) => {
      const markup = renderToStaticMarkup(scene.content);
      return { ...scene, markup, text: markup.replace(/(<[^>]*>| )+/g, ' ').trim() };
    },
  );
}

const facingAGor = (hero = {}) =>
  new Legend({ heroes: 2 }).set('warrior', { space: 17, ...hero }).set('archer', { space: 83 });

const litDice = ({ markup }) =>
  [...markup.matchAll(/class="die [^"]* counted"[^>]*aria-label="\D*(\d+)/g)].map(([, face]) => Number(face));

test('a won battle shows the dice that count, both sums, the blow, and then the victory with its reward', () => {
  const legend = facingAGor({ strength: 3 });
  const [clash, victory] = staged(legend, () => legend.play('fight:17', 6, 2, 3, 1, 3));
  expect(litDice(clash)).toEqual([6, 3]);
  expect(clash.text).toMatch(/3 strength \+6 from the lit die 9 .*Willpower 4 → 0.*9 to 5 for Warrior/);
  expect(clash.text).toContain('A lead of 4 takes the last 4 willpower of the Gor.');
  expect(clash.board.creatures).toContainEqual({ kind: 'gor', space: 17 });
  expect(victory.text).toMatch(/The Gor is overcome.*Reward: 2 gold or willpower/);
});

test('a lost round says what it cost, and that the foe’s equal dice add up', () => {
  const legend = facingAGor();
  const [clash] = staged(legend, () => legend.play('fight:17', 1, 2, 1, 3, 3));
  expect(clash.text).toMatch(/Willpower 7 → 3.*\+6 from equal dice.*8 to 4 for the Gor Warrior loses 4 willpower/);
});

test('the brew’s mark stands on the die that it doubles', () => {
  const legend = facingAGor({ items: [{ kind: 'brew', uses: 2 }] }).play('fight:17', 5, 1, 1);
  const [clash] = staged(legend, () => legend.play('brew'));
  expect(clash.markup).toMatch(/aria-label="\D*5"[^>]*>((?!<svg).)*<b class="doubled">×2/);
  expect(clash.text).toContain('+10 Warrior’s die, doubled by the brew');
});

test('all that comes of a round with Irlok is told in its scene', () => {
  const legend = new Legend({ enemy: 'irlok', heroes: 2 })
    .revealed()
    .set('warrior', { space: 56, items: [{ kind: 'helm' }] })
    .where({ creatures: [{ kind: 'gor', space: 40 }] });
  const scenes = staged(legend, () => legend.fights('warrior', 'irlok', drawn(COMBAT_NUMBERS['cross-eyed']), 6, 6, 6));
  expect(scenes.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^He sees double/),
    expect.stringMatching(/18 to 15 for Warrior Irlok loses 3 willpower.*His ally.*falls/),
  ]);
});

test('a Black Herald shows the willpower of his parchment, and a won round that is too weak says so', () => {
  const legend = new Legend({ enemy: 'black-heralds', heroes: 2 })
    .revealed()
    .set('warrior', { space: 26, strength: 30 });
  legend.state.bags.parchment = [8];
  const scenes = staged(legend, () => legend.fights('warrior', 'west-herald'));
  expect(scenes[1].text).toMatch(/Willpower 8 → 1.*35 to 28 for Warrior A lead of 7 is too small.*only to 8 or more/);
});

test('a round whose card limits the blow says so', () => {
  const legend = new Legend({ enemy: 'irlok', heroes: 2 }).revealed().set('warrior', { space: 56, strength: 40 });
  const scenes = staged(legend, () => legend.fights('warrior', 'irlok', drawn(COMBAT_NUMBERS.diving)));
  expect(scenes[1].text).toMatch(/The lead is 9, but Irlok can lose only 5 willpower/);
});

test('what a telescope shows is told as a look from afar', () => {
  const legend = new Legend().set('warrior', { space: 17, items: [{ kind: 'telescope' }] });
  const scenes = staged(legend, () => legend.play('telescope', fog('strength')));
  expect(scenes.map(({ text }) => text)).toEqual([
    'Warrior looks through the telescope. The fog on 13 holds 1 strength. The fog on 16 holds an event.',
  ]);
});

test('an event’s effects stand on its card, and not under the Drunken Troll’s stagger', () => {
  const legend = new Legend({ heroes: 2 }).revealed().set('warrior', { space: 17 }).set('archer', { space: 17 });
  legend.state.told = false;
  const [, card, stagger] = staged(legend, () => legend.sleeps(2));
  expect(card.text).toMatch(/Event 2.*Warrior and Archer each lose 3 willpower\.$/);
  expect(stagger.text).toBe('The Drunken Troll is now on 2.');
});

test('a battle of companions is shorter than one’s own', () => {
  const timeFor = (mine) => {
    const legend = facingAGor();
    return staged(legend, () => legend.play('fight:17'), mine)[0].time;
  };
  expect(timeFor(['archer'])).toBeLessThan(timeFor(['warrior']));
});

test('a sunrise happens step by step, and none of it waits for a touch', () => {
  const legend = new Legend({ heroes: 2 });
  legend.state.wells[0].full = false;
  const scenes = staged(legend, () => legend.sleeps());
  expect(scenes.map(({ text }) => text)).toEqual([
    'The sun rises on day 2.',
    expect.stringMatching(/Event 8/),
    'The Gors march.',
    'The Skral marches.',
    'The well on 5 fills again.',
    expect.stringMatching(/The narrator moves to B.*Cure Gilda.*D is 2 steps away/),
  ]);
  expect(scenes.map(({ board }) => board.creatures.map(({ space }) => space)).slice(1, 4)).toEqual([
    [17, 20, 33],
    [6, 3, 33],
    [6, 3, 30],
  ]);
  expect(scenes.map(({ board }) => board.narrator).join('')).toBe('AAAAAB');
  expect(scenes.filter(({ time }) => time === 'read')).toEqual([]);
});

test('a walk gets no scene, but what is found in the fog does', () => {
  const legend = new Legend().set('warrior', { space: 17 });
  expect(staged(legend, () => legend.play('go:16'))).toEqual([]);
  const [find] = staged(legend, () => legend.play('stop', fog('strength')));
  expect(find.text).toMatch(/The fog on 16 holds.*Warrior gains 1 strength/);
  expect(find.board.spotlight.spaces).toContain(16);
});

test('entries of an earlier release get no scene', () => {
  const legend = new Legend();
  const [entries, view] = [[{ kind: 'story', text: 'Once upon a time.' }], legend.view()];
  expect(scenesWith(theme)({ game: legend.game, entries, log: entries, before: view, after: view, mine: [] })).toEqual(
    [],
  );
});

/** Every scene of a game that was played to its end. */
function scenesOfExample(file) {
  const { options, setUp, steps } = JSON.parse(readFileSync(`examples/tavern-turmoil/${file}`, 'utf8'));
  const dice = scripted([setUp, ...steps].flatMap(({ chance = [] }) => chance));
  const legend = new Stage(tavernTurmoil, options);
  Object.assign(legend.table, { roll: (sides) => dice.roll(sides), draw: (bag) => dice.draw(bag) });
  legend.told = [];
  legend.state = tavernTurmoil.setUp(options, legend.table);
  return steps.flatMap(({ seat, move }) => staged(legend, () => legend.as(seat, move)));
}

test.each(readdirSync('examples/tavern-turmoil'))('%s celebrates each goal, and few of its scenes wait', (file) => {
  const scenes = scenesOfExample(file);
  const cure = scenes.findIndex(({ text }) => text.startsWith('Gilda is cured!'));
  expect(scenes[cure + 1]).toMatchObject({
    time: 'read',
    text: expect.stringMatching(/Back in the tavern.*begins to howl/),
  });
  const texts = scenes.map(({ text }) => text).join('\n');
  for (const triumph of [
    'The wolf is home!',
    'The tavern is repaired!',
    'The Drunken Troll talks!',
    'The final enemy is defeated!',
  ])
    expect(texts).toContain(triumph);
  expect(scenes.filter(({ time }) => time === 'read').length).toBeLessThan(20);
});
