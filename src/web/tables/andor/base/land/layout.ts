// Works out a board's regions from its graph, so that two spaces share an open border exactly when they are
// neighbours. A space claims the land around its centre, and along its half of the line to each neighbour.

import { sure } from '../../../../../engine/errors.ts';
import { best, range } from '../../../../../engine/lists.ts';
import { seeded } from '../../../../../engine/random.ts';
import { noiseFrom } from '../../../../paint/noise.ts';
import { polygon } from '../../../../paint/shapes.ts';
import { type Box, between, distance, grown, type Point } from '../../../../parts/map/geometry.ts';
import type { Board, Space, Wild } from './board.ts';
import { outlinesOf, type Site, type Stretch } from './cells.ts';
import { lengthOf, resampled, smoothed } from './lines.ts';

type Owner = number | Wild;

export interface Region extends Space {
  outline: string;
  /** The outline with few points, for measuring. */
  corners: Point[];
}

export interface Border {
  between: [Owner, Owner];
  /** A `barrier` lies between spaces that are no neighbours. An `edge` has sea or peaks on one side. */
  kind: 'open' | 'bridge' | 'barrier' | 'edge';
  points: Point[];
}

export interface Layout {
  box: Box;
  regions: Region[];
  borders: Border[];
  wilds: { kind: Wild; outline: string }[];
}

/** In the board's units, of which a small space is about 56 across. */
export const PLAIN_TO_SEE = 12;
const LONG_LINE = 80;
const FAR_FROM_SPACES = 85;
const BENDS = { width: 42, depth: 2.6 };
/** How often the land is shared out again, with more sites for the neighbours whose border came out too short. */
const TRIES = 4;

const noise = noiseFrom(seeded(1));

/** A site to each side of the middle of the line widens the border that crosses it. */
function flanks([x, y]: Point, [toX, toY]: Point, reach: number): Point[] {
  const length = distance([x, y], [toX, toY]);
  const [middleX, middleY] = between([x, y], [toX, toY], 0.5 - 4 / length);
  return [-reach, reach].map((side) => [middleX + (side * (toY - y)) / length, middleY - (side * (toX - x)) / length]);
}

function farPoints({ box: [left, top, width, height] }: Board, sites: Site<Owner>[]): Point[] {
  const gap = FAR_FROM_SPACES / 2;
  return range(0, width / gap)
    .flatMap((column) =>
      range(0, height / gap).map((row): Point => [left + column * gap + (row % 3), top + row * gap + (column % 3)]),
    )
    .filter((point) => sites.every(({ at }) => distance(at, point) > FAR_FROM_SPACES));
}

function bent([x, y]: Point, [left, top, width, height]: Box): Point {
  const [across, down] = [x / BENDS.width, y / BENDS.width];
  return [
    Math.max(left, Math.min(left + width, x + BENDS.depth * noise(across, down))),
    Math.max(top, Math.min(top + height, y + BENDS.depth * noise(across + 50, down))),
  ];
}

function natural({ other, points }: Stretch<Owner>, box: Box): Stretch<Owner> {
  const smooth = other === undefined ? points : smoothed(resampled(points, 4), 14);
  return { other, points: smooth.map((point) => bent(point, box)) };
}

function kindOf({ spaces, bridges }: Board, one: Owner, other: Owner): Border['kind'] {
  if (typeof one === 'string' || typeof other === 'string') return 'edge';
  if (bridges.some((pair) => pair.includes(one) && pair.includes(other))) return 'bridge';
  return spaces.some(({ space, neighbours }) => space === one && neighbours.includes(other)) ? 'open' : 'barrier';
}

function layOutSites(board: Board, sites: Site<Owner>[]): Layout {
  const { box, spaces } = board;
  const outlines = outlinesOf(sites, grown(box, 2 * BENDS.depth)).map(({ owner, stretches }) => {
    const sides = stretches.map((stretch) => natural(stretch, box));
    return { owner, sides, points: sides.flatMap(({ points }) => points.slice(1)) };
  });
  const regions = spaces.map((space) => {
    const { sides, points } = best(
      outlines.filter(({ owner }) => owner === space.space),
      (one) => one.points.length,
    );
    const corners = sides.flatMap(({ other, points: side }) =>
      (other === undefined ? side : resampled(side, 20)).slice(1),
    );
    return { ...space, outline: polygon(points), corners };
  });
  const borders = outlines.flatMap(({ owner, sides }) =>
    sides.flatMap(({ other, points }): Border[] =>
      other !== undefined && String(owner) < String(other)
        ? [{ between: [owner, other], kind: kindOf(board, owner, other), points }]
        : [],
    ),
  );
  const wilds = outlines.flatMap(({ owner, points }) =>
    typeof owner === 'string' ? { kind: owner, outline: polygon(points) } : [],
  );
  return { box, regions, borders, wilds };
}

export function layOut(board: Board): Layout {
  const byNumber = new Map(board.spaces.map((space) => [space.space, space]));
  const ways = board.spaces.flatMap((from) => from.neighbours.map((to) => ({ from, to: sure(byNumber.get(to)) })));
  const sites: Site<Owner>[] = [
    ...board.spaces.map(({ at, space }) => ({ at, owner: space })),
    ...board.wilds.map(({ at, kind }) => ({ at, owner: kind })),
    ...ways.flatMap(({ from, to }) =>
      (distance(from.at, to.at) > LONG_LINE ? [0.15, 0.3, 0.43] : [0.3]).map((share) => ({
        at: between(from.at, to.at, share),
        owner: from.space,
      })),
    ),
  ];
  sites.push(...farPoints(board, sites).map((at) => ({ at, owner: 'peaks' as const })));
  for (let tries = 1; ; tries++) {
    const layout = layOutSites(board, sites);
    const plain = layout.borders.filter(({ points }) => lengthOf(points) >= PLAIN_TO_SEE);
    const faint = ways.filter(
      ({ from, to }) =>
        !plain.some((border) => border.between.includes(from.space) && border.between.includes(to.space)),
    );
    if (faint.length === 0 || tries === TRIES) return layout;
    sites.push(
      ...faint.flatMap(({ from, to }) =>
        flanks(from.at, to.at, 1 + 3 * tries).map((at) => ({ at, owner: from.space })),
      ),
    );
  }
}
