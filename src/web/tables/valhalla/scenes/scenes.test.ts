import { createElement } from 'react';
import { expect, test, vi } from 'vitest';
import { scenesOfAGame } from '../../../../../test/support/scenes.ts';
import { valhalla } from '../../../../games/valhalla/index.ts';
import { SEATS } from '../../../../games/valhalla/state.ts';
import { createMatch } from '../../../../index.ts';
import { SeatedContext } from '../../table.ts';

vi.stubGlobal('icon', (name) => name);
const { scenesOf } = await import('./index.tsx');

const looks = Object.fromEntries(SEATS.map((seat) => [seat, { picture: '', colour: 'red' }]));
const wrap = (content, view) => createElement(SeatedContext, { value: { game: valhalla, view, looks } }, content);
const played = (players, seat, seed) =>
  scenesOfAGame(valhalla, scenesOf, { options: { players, fenrirFirst: true }, seat, seed, wrap });
const watched = [1, 2, 3].flatMap((seed) => played(2, undefined, seed));
const withEvent = (kind, moves = watched) =>
  moves.flatMap((move) => move.entries.filter((entry) => entry.kind === kind).map((event) => ({ ...move, event })));

test('each clash names its winner and every term, over the board as it was', () => {
  expect(withEvent('clash').length).toBeGreaterThan(5);
  for (const { event, before, scenes, texts } of withEvent('clash')) {
    expect(texts[0]).toMatch(new RegExp(`Player ${event.winner[1]} (wins the battle|beats off the attack)`));
    expect(texts[0].includes('takes a shield')).toBe(false);
    expect(texts.slice(1).join().includes('takes a shield')).toBe(event.damage > 0);
    const amounts = event.sums.flatMap(({ terms }) => terms.map(([amount]) => amount));
    for (const amount of amounts.filter(Boolean)) expect(texts[0]).toContain(String(amount));
    expect(scenes[0].board).toBe(before);
  }
});

const ofSix = [1, 2, 3].flatMap((seed) => played(6, undefined, seed));

test('a clash tells a defender without warriors from one whose dice armed none', () => {
  const reasons = withEvent('clash', [...watched, ...ofSix])
    .filter(({ event }) => event.attack.armed.length > 0 && event.defence.armed.length === 0)
    .filter(({ entries }) => !entries.some(({ kind }) => kind === 'yield'))
    .map(({ event: { defence }, after, texts }) => {
      const reason = after.players[defence.seat].warriors.length > 0 ? 'armed no warrior' : 'has no warriors';
      expect(texts[0]).toContain(`Player ${defence.seat[1]} ${reason}`);
      return reason;
    });
  expect(new Set(reasons).size).toBe(2);
});

test('Ragnarok names who has no shield left, and shows a last roll that arms nobody', () => {
  const texts = ofSix.flatMap((move) => move.texts).join();
  expect(texts).toMatch(/Ragnarok Player \d has no shield left/);
  expect(texts).toMatch(/Player \d arms nobody/);
});

test.each([
  [3, 1],
  [2, 0],
])('among %i players, a resignation has %i scenes', (players, count) => {
  const match = createMatch('valhalla', { options: { players }, seed: 1 });
  const before = match.view();
  match.resign('p2');
  const entries = match.log().slice(-1);
  expect(scenesOf({ game: valhalla, entries, log: entries, before, after: match.view(), mine: [] })).toHaveLength(
    count,
  );
});

test.each([
  ['attack', 'attacks'],
  ['valhalla', 'to Valhalla'],
  ['monster-turned-up', /can be captured|is loose/],
  ['fenrir-captured', 'captures Fenrir'],
  ['upkeep', 'feeds Fenrir'],
  ['fenrir-sent', 'sends Fenrir'],
  ['devoured', 'devours'],
  ['fenrir-stays', 'stays with'],
  ['fenrir-leaves', 'breaks his chain'],
  ['ragnarok', 'Ragnarok'],
])('a spectator is shown each %s', (kind, words) => {
  expect(withEvent(kind)).not.toEqual([]);
  for (const { texts } of withEvent(kind)) expect(texts.join()).toMatch(words);
});

test('of a battle between two others, only the clash takes the whole stage', () => {
  const ofOthers = withEvent('clash', played(6, 'p1', 1)).filter(
    ({ event }) => event.attack.seat !== 'p1' && event.defence.seat !== 'p1',
  );
  expect(ofOthers).not.toEqual([]);
  for (const { scenes, texts } of ofOthers)
    expect(scenes.filter(({ isOnBoard }, place) => !isOnBoard && !texts[place].includes('Ragnarok'))).toHaveLength(1);
});
