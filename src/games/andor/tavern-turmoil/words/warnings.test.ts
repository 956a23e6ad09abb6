import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { words } from '../../../../engine/language/words.ts';

function lastAwake(items, values) {
  const legend = new Legend({ heroes: 2 }).set('archer', { items }).where(values).play('end-day');
  return words(legend.game.warning(legend.view(), 'end-day'));
}

const starShield = (uses) => [{ kind: 'star-shield', uses }];
const AT_THE_GATE = { narrator: 'C', shields: 0, creatures: [{ kind: 'gor', space: 1 }] };

test('a fatal sunrise names the steps that the Star Shield must skip', () => {
  expect(lastAwake(starShield(1), { narrator: 'C' })).toContain('unless the Star Shield skips the narrator’s step.');
  expect(lastAwake(starShield(2), AT_THE_GATE)).toContain('skips the Gors’ march and the narrator’s step.');
});

test('it gives no hope where the Star Shield cannot help', () => {
  expect(lastAwake(starShield(1), AT_THE_GATE)).toMatch(/^The next sunrise would lose the legend\. A Gor/);
});

test('a hero with no hour left is told of the wineskin, and then of its step', () => {
  const legend = new Legend({ heroes: 2 })
    .set('warrior', { items: [{ kind: 'wineskin', uses: 2 }] })
    .where({ markers: [10, 0] });
  const prompt = () => words(legend.game.prompt(legend.view()));
  expect(prompt()).toContain('Use a wineskin or a herb to walk on');
  legend.play('stride:wineskin');
  expect(prompt()).toContain('take your free step');
});

test('on a gentler level, no card gives the printed number of shields as this game’s', () => {
  const legend = new Legend({ difficulty: 'family' });
  const rules = legend.game.cards(legend.view()).flatMap((card) => card.rules.map(words));
  for (const text of [...rules, legend.text]) if (/\b1 shield\b/.test(text)) expect(text).toContain('printed level');
});

test('the Drunken Troll is never called just “the Troll” in his moves and goals', () => {
  const legend = new Legend({ enemy: 'korat' }).revealed();
  const view = legend.view();
  const texts = [
    ...view.goals.map(({ text }) => text),
    ...legend.moves.map((move) => words(legend.game.describe(view, move))),
  ];
  expect(texts.filter((text) => text.includes('Troll'))).toEqual([
    'Lead the Drunken Troll to the tavern',
    expect.stringContaining('Move the Drunken Troll'),
  ]);
});
