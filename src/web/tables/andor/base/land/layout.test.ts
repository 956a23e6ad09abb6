import { Delaunay } from 'd3-delaunay';
import { polygonContains } from 'd3-polygon';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../../engine/lists.ts';
import { seeded } from '../../../../../engine/random.ts';
import { boxAround, distance, middleOf } from '../../../../parts/map/geometry.ts';
import { FRONT_BOARD } from './front-board.ts';
import { layOut, PLAIN_TO_SEE } from './layout.ts';
import { lengthOf } from './lines.ts';
import { riversOf } from './rivers.ts';

const named = (pairs) => [...new Set(pairs.map((pair) => pair.toSorted((a, b) => a - b).join('-')))].sort();
const pairsOf = (borders) => named(borders.map(({ between }) => between));

/** Thirty spaces on an uneven grid. Of the near ones, three in four are neighbours. */
function randomBoard(seed) {
  const random = seeded(seed);
  const points = range(0, 29).map((place) => [
    (place % 6) * 85 + random.below(40),
    Math.floor(place / 6) * 85 + random.below(40),
  ]);
  const triangles = Delaunay.from(points);
  const pairs = points.flatMap((at, one) =>
    [...triangles.neighbors(one)]
      .filter((other) => one < other && distance(at, points[other]) < 135 && random.below(4) > 0)
      .map((other) => [one, other]),
  );
  const neighboursOf = (space) =>
    pairs.filter((pair) => pair.includes(space)).map(([one, other]) => one + other - space);
  const spaces = points.map((at, space) => ({ space, at, neighbours: neighboursOf(space), terrain: 'meadow' }));
  return { box: [-50, -50, 570, 480], spaces, bridges: [], wilds: [] };
}

describe.each([['Andor', FRONT_BOARD], ...range(1, 12).map((seed) => [`random board ${seed}`, randomBoard(seed)])])(
  '%s',
  (_, board) => {
    const { borders, regions } = layOut(board);

    test('two spaces share an open border, long enough to see, exactly when they are neighbours', () => {
      const open = borders.filter(({ kind }) => kind === 'open' || kind === 'bridge');
      const neighbours = named(
        board.spaces.flatMap(({ space, neighbours }) => neighbours.map((other) => [space, other])),
      );
      expect(pairsOf(open)).toEqual(neighbours);
      expect(pairsOf(open.filter(({ points }) => lengthOf(points) >= PLAIN_TO_SEE))).toEqual(neighbours);
    });

    test('each centre lies in its own region, and in no other', () => {
      for (const { space, at } of regions)
        expect(regions.filter(({ corners }) => polygonContains(corners, at)).map((region) => region.space)).toEqual([
          space,
        ]);
    });
  },
);

describe('Andor', () => {
  const layout = layOut(FRONT_BOARD);

  test('has a river under each of its three bridges, and between its banks', () => {
    const rivers = riversOf(layout);
    expect(pairsOf(rivers.filter(({ kind }) => kind === 'bridge'))).toEqual(['16-48', '38-39', '46-47']);
    expect(pairsOf(rivers)).toEqual(expect.arrayContaining(['13-49', '32-44', '33-37', '56-64']));
  });

  test('a tap on the middle of a region reaches it', () => {
    const missed = layout.regions.filter(({ corners }) => !polygonContains(corners, middleOf(boxAround(corners))));
    expect(missed.map(({ space }) => space)).toEqual([]);
  });
});
