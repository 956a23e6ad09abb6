// Shares out a box among owners. Each owner has several sites, and gets the points that are nearest to one of them.

import { Delaunay } from 'd3-delaunay';
import { getOrMake } from '../../../../../engine/cache.ts';
import { sure } from '../../../../../engine/errors.ts';
import type { Box, Point } from '../../../../parts/map/geometry.ts';

export interface Site<Owner> {
  at: Point;
  owner: Owner;
}

/** A part of an outline, along which it touches one other owner, or else the rim. */
export interface Stretch<Owner> {
  other: Owner | undefined;
  points: Point[];
}

interface Edge<Owner> {
  from: Point;
  to: Point;
  owner: Owner;
  other?: Owner | undefined;
}

/** Cells that meet in a corner may work it out a little differently. */
const keyOf = ([x, y]: Point): string => `${Math.round(x * 50)} ${Math.round(y * 50)}`;

function outerEdges<Owner>(sites: Site<Owner>[], [x, y, width, height]: Box): Edge<Owner>[] {
  const voronoi = Delaunay.from(sites.map(({ at }) => at)).voronoi([x, y, x + width, y + height]);
  const edges = new Map<string, Edge<Owner>>();
  for (const cell of voronoi.cellPolygons())
    for (let corner = 1; corner < cell.length; corner++) {
      const [from, to] = [sure(cell[corner - 1]), sure(cell[corner])];
      if (keyOf(from) !== keyOf(to))
        edges.set(`${keyOf(from)} ${keyOf(to)}`, { from, to, owner: sure(sites[cell.index]).owner });
    }
  for (const edge of edges.values()) edge.other = edges.get(`${keyOf(edge.to)} ${keyOf(edge.from)}`)?.owner;
  return [...edges.values()].filter(({ owner, other }) => owner !== other);
}

function ringsOf<Owner>(edges: Edge<Owner>[]): Edge<Owner>[][] {
  const starts = new Map<string, Edge<Owner>[]>();
  for (const edge of edges) getOrMake(starts, keyOf(edge.from), () => []).push(edge);
  const rings: Edge<Owner>[][] = [];
  for (const unused of starts.values())
    while (unused.length > 0) {
      const ring: Edge<Owner>[] = [];
      for (let edge = unused.pop(); edge; edge = starts.get(keyOf(edge.to))?.pop()) ring.push(edge);
      rings.push(ring);
    }
  return rings;
}

function stretchesOf<Owner>(ring: Edge<Owner>[]): Stretch<Owner>[] {
  const first = Math.max(
    0,
    ring.findIndex(({ other }, place) => other !== ring.at(place - 1)?.other),
  );
  const stretches: Stretch<Owner>[] = [];
  for (const { from, to, other } of [...ring.slice(first), ...ring.slice(0, first)]) {
    const last = stretches.at(-1);
    if (last && last.other === other) last.points.push(to);
    else stretches.push({ other, points: [from, to] });
  }
  return stretches;
}

/** Each closed outline of each owner. */
export function outlinesOf<Owner>(sites: Site<Owner>[], box: Box): { owner: Owner; stretches: Stretch<Owner>[] }[] {
  const edgesOf = new Map<Owner, Edge<Owner>[]>();
  for (const edge of outerEdges(sites, box)) getOrMake(edgesOf, edge.owner, () => []).push(edge);
  return [...edgesOf].flatMap(([owner, edges]) =>
    ringsOf(edges).map((ring) => ({ owner, stretches: stretchesOf(ring) })),
  );
}
