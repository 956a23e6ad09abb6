import { expect, test } from 'vitest';
import { Legend } from '../../../../../../test/support/games/legend.ts';
import { routesIn } from './routes.ts';

test.each([
  ['whole before he sets out', 72, [[72, 18, 17, 16]]],
  ['shortened as he goes', 17, [[17, 16]]],
  ['gone once he is there', 16, []],
  ['gone once he has left it', 55, []],
])('a hero’s planned way is %s', (_, space, routes) => {
  const legend = new Legend().set('warrior', { space });
  const briefing = { next: [{ seat: 'warrior', way: [18, 17, 16] }] };
  expect(routesIn(legend.game, legend.view(), briefing).map(({ spaces }) => spaces)).toEqual(routes);
});
