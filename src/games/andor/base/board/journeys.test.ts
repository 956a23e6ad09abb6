import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { words } from '../../../../engine/language/words.ts';
import { journeyTo } from './journeys.ts';

const TAVERN = 72;
const bearer = () =>
  new Legend({ task: 'healing-potion' }).set('warrior', { space: 55 }).plays('take:well-herb', 'take:well-water');
const journeyOf = (legend, goal) => journeyTo(legend.context, legend.hero(), goal);

test('the way home with the potion meets no lurking Gor without saying so', () => {
  const { way, avoided, dangers } = journeyOf(bearer(), TAVERN);
  const met = way.filter((space) => [48, 51].includes(space));
  expect([way.at(-1), dangers.length, avoided.length > 0]).toEqual([TAVERN, met.length, true]);
  for (const space of met) expect(dangers.map(words).join()).toContain(`On ${space}`);
});

test('a step onto a lurking Gor is warned of, but only for a bearer', () => {
  const legend = bearer().set('archer', { space: 55 });
  expect(words(legend.game.warning(legend.view(), 'go:51'))).toMatch(/On 51: Warrior must/);
  expect(legend.game.warning(legend.turnOf('archer').view(), 'go:51')).toBeUndefined();
});

test('the eighth hour costs 2 willpower, and both the way and the buttons say so', () => {
  const legend = new Legend().set('warrior', { space: 17 });
  legend.state.markers[legend.hero().marker] = 7;
  expect(journeyOf(legend, 18)).toMatchObject({ way: [18], hours: 1, overtime: 2 });
  for (const move of ['pass', 'fight:17'])
    expect(words(legend.game.describe(legend.view(), move))).toMatch(/2 willpower/);
});
