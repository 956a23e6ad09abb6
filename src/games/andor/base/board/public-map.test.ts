import { expect, test } from 'vitest';
import { andorMap, createMatch } from '../../../../index.ts';

test('the map gives a bot the steps that the rules offer', () => {
  const match = createMatch('andor', { options: { story: 'first-watch' }, seed: 1 });
  const steps = () => match.moves(match.toMove[0]).filter((move) => move.startsWith('go:'));
  while (steps().length === 0) match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
  const { space } = match.view().heroes[match.toMove[0]];
  expect(steps()).toEqual(andorMap[space].neighbours.map((to) => `go:${to}`));
});

test('the map knows the arrows, the wells and the merchants', () => {
  const spacesWith = (flag) => Object.keys(andorMap).filter((space) => andorMap[space][flag]);
  expect(andorMap[16].arrow).toBe(13);
  expect(andorMap[0].arrow).toBe(null);
  expect(spacesWith('hasWell')).toEqual(['5', '35', '45', '55']);
  expect(spacesWith('hasMerchant')).toEqual(['18', '57', '71']);
});
