import { expect, test } from 'vitest';
import { neighbours, SPACES } from '../../../../../games/andor/base/board/graph.ts';
import { BORDERS, centreOf, REGIONS, TRAILS } from './land.ts';

const named = (pairs) => [...new Set(pairs.map((pair) => pair.join('-')))].sort();

test('the drawing joins exactly the spaces that the board does', () => {
  const crossable = BORDERS.filter(({ kind }) => kind === 'open' || kind === 'bridge').map(({ between }) => between);
  expect(named([...crossable, ...TRAILS])).toEqual(
    named(
      SPACES.flatMap((a) =>
        neighbours(a)
          .filter((b) => a < b)
          .map((b) => [a, b]),
      ),
    ),
  );
  expect(named(BORDERS.filter(({ kind }) => kind === 'bridge').map(({ between }) => between))).toEqual([
    '16-48',
    '38-39',
    '46-47',
  ]);
});

test('each region lies around its own centre', () => {
  for (const { space, corners } of REGIONS) {
    const [x, y] = centreOf(space);
    const turns = corners.map(([bx, by], index) =>
      Math.sign((corners.at(index - 1)[0] - x) * (by - y) - (corners.at(index - 1)[1] - y) * (bx - x)),
    );
    expect(new Set(turns).size).toBe(1);
  }
});
