// Our own map, worked out from the centres: each space is the land nearest to its centre. Where two
// spaces touch and are no neighbours, a river or a ridge lies between them. Where neighbours do not touch, a trail joins them.
import { Delaunay } from 'd3-delaunay';
import { neighbours, SPACES } from '../../../../../games/andor/base/board/graph.ts';
import { BRIDGES, FOREST, LAYOUT } from '../../../../../games/andor/base/board/spaces.ts';
import type { Box, Point } from '../../../../parts/map/geometry.ts';

export const BOX: Box = [-15, -15, 975, 675];

/** Centres of what is no space: the sea in the north, and peaks in the east and south. */
const SEA: Point[] = [
  [300, 40],
  [380, 20],
  [460, -10],
];
export const PEAKS: Point[] = [
  [930, 420],
  [925, 510],
  [890, 590],
  [850, 650],
  [760, 475],
  [700, 505],
  [620, 510],
  [540, 540],
  [460, 580],
  [370, 620],
  [590, 630],
  [785, 400],
  [720, 560],
  [950, 295],
];

export const centreOf = (space: number): Point => [LAYOUT[space]?.[0] ?? 0, LAYOUT[space]?.[1] ?? 0];

const sites = [...SPACES.map(centreOf), ...SEA, ...PEAKS];
const voronoi = Delaunay.from(sites).voronoi([BOX[0], BOX[1], BOX[0] + BOX[2], BOX[1] + BOX[3]]);
const cornersOf = (site: number): Point[] => voronoi.cellPolygon(site).slice(0, -1) as Point[];

/** A bend for each edge that depends on its ends alone, so that both of its spaces draw it alike. */
function bend([ax, ay]: Point, [bx, by]: Point): string {
  const [x, y] = [(ax + bx) / 2, (ay + by) / 2];
  const sway = Math.min(7, Math.hypot(ax - bx, ay - by) / 7);
  return `Q${(x + sway * Math.sin(x * 0.7 + y)).toFixed(1)} ${(y + sway * Math.cos(y * 0.9 + x)).toFixed(1)} ${bx.toFixed(1)} ${by.toFixed(1)}`;
}

const outline = (corners: Point[]): string =>
  `M${corners.at(-1)}${corners.map((corner, index) => bend(corners.at(index - 1) as Point, corner)).join('')}Z`;

export type Terrain = 'meadow' | 'forest' | 'highland' | 'mountain';

const bankOf = (space: number): string =>
  space >= 47 && space <= 63 ? 'north' : space <= 36 || space === 38 || space === 72 ? 'west' : 'south';

function terrainOf(space: number): Terrain {
  if (FOREST.includes(space)) return 'forest';
  if (space === 61 || (space >= 65 && space !== 72)) return 'mountain';
  return bankOf(space) === 'south' ? 'highland' : 'meadow';
}

export const REGIONS = SPACES.map((space, site) => ({
  space,
  terrain: terrainOf(space),
  outline: outline(cornersOf(site)),
  corners: cornersOf(site),
}));
export const SEA_OUTLINE = SEA.map((_, index) => outline(cornersOf(SPACES.length + index))).join('');

export interface Border {
  between: [number, number];
  kind: 'open' | 'bridge' | 'river' | 'ridge';
  ends: [Point, Point];
  path: string;
}

export const BORDERS: Border[] = REGIONS.flatMap(({ space: a, corners }, site) =>
  REGIONS.slice(site + 1).flatMap(({ space: b, corners: others }): Border[] => {
    const [from, to] = corners.filter(([x, y]) =>
      others.some(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) < 0.01),
    );
    if (!from || !to) return [];
    const bridged = BRIDGES.some(([one, other]) => one === a && other === b);
    const kind = bridged ? 'bridge' : neighbours(a).includes(b) ? 'open' : bankOf(a) === bankOf(b) ? 'ridge' : 'river';
    return [{ between: [a, b], kind, ends: [from, to], path: `M${from}${bend(from, to)}` }];
  }),
);

/** An open border shorter than this is too easy to overlook. */
const PLAIN_TO_SEE = 12;

export const TRAILS = SPACES.flatMap((a) =>
  neighbours(a)
    .filter(
      (b) =>
        a < b &&
        !BORDERS.some(
          ({ between, kind, ends: [[x, y], [toX, toY]] }) =>
            between[0] === a && between[1] === b && (kind === 'bridge' || Math.hypot(x - toX, y - toY) >= PLAIN_TO_SEE),
        ),
    )
    .map((b): [number, number] => [a, b]),
);
