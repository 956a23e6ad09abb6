// Groups a map's places into zones that are large enough for a finger. Each place belongs to the nearest hub of a
// lattice. On a field of hexes, the smallest lattice gives Melee's megahexes.
import { best, range, total } from '../../../engine/lists.ts';
import { type Box, boxAround, contains, distance, grown, middleOf, overlapOf, type Point } from './geometry.ts';

/** The corners of a hex or a space. */
export type Place = Point[];

export interface Zone {
  /** As SVG paths. */
  area: string;
  border: string;
}

/** All in the drawing's own units. */
export interface Scene {
  places: readonly Place[];
  placeSize: number;
  answers: Point[];
  inSight: Box;
  /** What the map's own buttons hide. */
  covered: Box;
  finger: number;
}

/** How much wider than the megahexes' the lattice is made, until every zone is large enough. */
const SPREADS = [1, 1.15, 1.3, 1.5, 1.75, 2, 2.5, 3];
/** The share of the zones that may be too small, before the lattice is made wider. */
const FEW = 0.3;
/** So many hubs to each side cover any of our maps. */
const REACH = 12;

const nearest = (points: Point[], to: Point): Point => best(points, (point) => -distance(point, to));

function centreOf(place: Place): Point {
  return [total(place, ([x]) => x) / place.length, total(place, ([, y]) => y) / place.length];
}

/** From the middle of a megahex, the next lies two hexes on and one to the side. */
function hubsOf(hexSize: number): Point[] {
  const steps = range(-REACH, REACH);
  return steps.flatMap((along) =>
    steps.map((across): Point => {
      const [q, r] = [2 * along - across, along + 3 * across];
      return [(q + r / 2) * hexSize, ((r * Math.sqrt(3)) / 2) * hexSize];
    }),
  );
}

/** The rim of the frame gets no hub, for its zone would be a sliver. */
function hubsIn({ places, placeSize, inSight, covered, finger }: Scene, spread: number): Point[] {
  const [inner, hidden] = [grown(inSight, -finger / 3), grown(covered, finger / 4)];
  const centres = places.map(centreOf);
  return hubsOf(placeSize * spread).filter(
    (hub) =>
      contains(inner, hub) && !contains(hidden, hub) && centres.some((centre) => distance(centre, hub) < placeSize),
  );
}

/** The places of each hub that has an answer. */
function gather({ places, answers }: Scene, hubs: Point[]): { hub: Point; group: Place[] }[] {
  const centres = places.map(centreOf);
  const wanted = new Set(answers.map((answer) => nearest(hubs, nearest(centres, answer))));
  const hubOfEach = centres.map((centre) => nearest(hubs, centre));
  return [...wanted].map((hub) => ({ hub, group: places.filter((_, index) => hubOfEach[index] === hub) }));
}

function zoneOf(places: Place[]): Zone {
  const edges = places.flatMap((corners) => corners.map((corner, index) => [corners.at(index - 1) ?? corner, corner]));
  const middles = edges.map(centreOf);
  const isShared = (edge: Point[]): boolean =>
    middles.filter((middle) => distance(middle, centreOf(edge)) < 0.5).length > 1;
  return {
    area: places.map((corners) => `M${corners.join('L')}Z`).join(''),
    border: edges
      .filter((edge) => !isShared(edge))
      .map((edge) => `M${edge.join('L')}`)
      .join(''),
  };
}

export function zonesIn(scene: Scene): Zone[] {
  const { inSight, finger } = scene;
  const answers = scene.answers.filter((answer) => contains(inSight, answer));
  if (answers.length === 0) return [];
  const places = scene.places.filter((place) => contains(grown(inSight, scene.placeSize), middleOf(boxAround(place))));
  const isLargeEnough = (group: Place[]): boolean => {
    const [, , width, height] = overlapOf(boxAround(group.flat()), inSight);
    return Math.min(width, height) >= finger;
  };
  const seen = { ...scene, places, answers };
  for (const spread of SPREADS) {
    let hubs = hubsIn(seen, spread);
    // A few small zones join their neighbours. A wider lattice would make all zones too large to magnify whole.
    while (hubs.length > 0) {
      const zones = gather(seen, hubs);
      const small = zones.filter(({ group }) => !isLargeEnough(group)).map(({ hub }) => hub);
      if (small.length === 0) return zones.map(({ group }) => zoneOf(group));
      if (small.length > zones.length * FEW) break;
      hubs = hubs.filter((hub) => !small.includes(hub));
    }
  }
  return [zoneOf(places)];
}
