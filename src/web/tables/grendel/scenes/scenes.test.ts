import { expect, test, vi } from 'vitest';
import { scenesOfAGame } from '../../../../../test/support/scenes.ts';
import { grendel } from '../../../../games/grendel/index.ts';

vi.stubGlobal('icon', (name) => name);
const { scenesOf } = await import('./index.tsx');

const moves = scenesOfAGame(grendel, scenesOf, { options: { mother: true, hits: 4 }, seat: 'beowulf' });
const withEvent = (kind) =>
  moves.flatMap((move) => move.entries.filter((entry) => entry.kind === kind).map((event) => ({ ...move, event })));

test('each blow shows the hits before and after it, over the board as it was', () => {
  const wounding = withEvent('wound').filter(({ event }) => event.damage > 0);
  expect(wounding.length).toBeGreaterThan(2);
  for (const { event, before, scenes, texts } of wounding) {
    expect(texts.join()).toContain(`Hits ${before.hits[event.seat]} → ${event.hits}`);
    expect(scenes[0].board).toBe(before);
  }
});

test('Grendel is slain under his name, and then his mother rises and fights under hers', () => {
  const [{ texts }] = withEvent('mother');
  expect(texts).toEqual([expect.stringContaining('Grendel is slain'), expect.stringContaining('Mother rises')]);
  expect(withEvent('wound').at(-1).texts[0]).toContain('Grendel’s Mother');
});

test('sloth says why it costs a hit, and a death by it takes the whole stage', () => {
  const options = { sloth: true, hits: 1 };
  const games = [1, 2, 3, 4, 5, 6].map((seed) => scenesOfAGame(grendel, scenesOf, { options, seed }).at(-1));
  const { scenes, texts } = games.find(({ entries }) => entries.some(({ kind }) => kind === 'sloth'));
  expect(texts.at(-1)).toMatch(/dies of sloth Over 7 cards in your own lands/);
  expect(scenes.at(-1).isOnBoard).toBeUndefined();
});

test('the foe’s travel cards are shown, and one’s own are not', () => {
  const played = withEvent('travel-card');
  expect(new Set(played.map(({ event }) => event.seat)).size).toBe(2);
  for (const { event, scenes } of played) expect(scenes).toHaveLength(event.seat === 'grendel' ? 1 : 0);
});
