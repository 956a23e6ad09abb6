// Paints any board: ground, borders, water, and then all that stands on them.

import { sure } from '../../../../../engine/errors.ts';
import type { Brush } from '../../../../paint/brush.ts';
import { faded } from '../../../../paint/colour.ts';
import { paintGrass, paintGround, paintRim } from '../../../../paint/ground.ts';
import { type Mask, maskOf } from '../../../../paint/mask.ts';
import type { Picture } from '../../../../paint/picture.ts';
import { placeAll } from '../../../../paint/scatter.ts';
import { line, oval } from '../../../../paint/shapes.ts';
import { bridge } from '../../../../paint/things/buildings.ts';
import { boulder } from '../../../../paint/things/rocks.ts';
import { cover, paintWater, type Waters } from '../../../../paint/water.ts';
import { direction, type Point } from '../../../../parts/map/geometry.ts';
import type { Board, Terrain, Wild } from './board.ts';
import { LANDMARKS } from './landmarks.ts';
import { type Border, type Layout, layOut, type Region } from './layout.ts';
import { riversOf, watersOf } from './rivers.ts';
import { type Masks, sceneryOf } from './scenery.ts';

const SOILS = {
  meadow: ['#cdb76c', '#adad5e'],
  highland: ['#94ab62', '#b0b56c'],
  forest: ['#5d8148', '#73914e'],
  mountain: ['#aca083', '#98997a'],
  peaks: ['#676a5c', '#55584e'],
  bank: ['#8fa856', '#7d9f55'],
} satisfies Record<string, [string, string]>;

const footOf = ({ at: [x, y] }: Region): Point => [x, y - 6];

const pathsOf = ({ borders }: Layout): string =>
  borders
    .filter(({ kind }) => kind === 'open')
    .map(({ points }) => line(points))
    .join('');

function keepClear(brush: Brush, layout: Layout, waters: Waters): void {
  brush.stroke(
    layout.borders
      .filter(({ kind }) => kind !== 'edge')
      .map(({ points }) => line(points))
      .join(''),
    '#000',
    4,
  );
  cover(brush, waters, 2);
  for (const region of layout.regions) {
    const [[x, y], landmark] = [footOf(region), region.landmark && LANDMARKS[region.landmark]];
    brush.fill(oval([region.at[0], region.at[1] + 3], 17, 20), '#000');
    if (landmark) brush.fill(oval([x, y - landmark.up * 0.3], landmark.across, landmark.up * 0.6), '#000');
  }
}

function masksOf(layout: Layout, waters: Waters): Masks {
  const { box, regions, wilds } = layout;
  const inside = (areas: { outline: string }[], blur: number): Mask =>
    maskOf(box, (brush) => brush.fill(areas.map(({ outline }) => outline).join(''), '#000'), blur);
  const terrain = (wanted: Terrain): Mask =>
    inside(
      regions.filter((region) => region.terrain === wanted),
      5,
    );
  const wild = (wanted: Wild): Mask =>
    inside(
      wilds.filter(({ kind }) => kind === wanted),
      3,
    );
  return {
    meadow: terrain('meadow'),
    highland: terrain('highland'),
    forest: terrain('forest'),
    mountain: terrain('mountain'),
    peaks: wild('peaks'),
    sea: wild('sea'),
    spaces: inside(regions, 0),
    keptClear: maskOf(box, (brush) => keepClear(brush, layout, waters)),
  };
}

function paintSoils(brush: Brush, { box }: Layout, masks: Masks, waters: Waters): void {
  const damp = maskOf(box, (mask) => cover(mask, waters, 12), 10);
  paintGround(brush, box, [
    { where: () => 1, colours: SOILS.meadow },
    { where: masks.highland, colours: SOILS.highland },
    { where: (x, y) => 0.8 * damp(x, y), colours: SOILS.bank },
    ...(['forest', 'mountain', 'peaks'] as const).map((soil) => ({ where: masks[soil], colours: SOILS[soil] })),
  ]);
  paintGrass(brush, box, (x, y) => masks.spaces(x, y) - 0.6 * masks.mountain(x, y));
}

/** A pale path between dark verges shows on light ground and on dark. */
function paintBorders(brush: Brush, paths: string): void {
  for (const width of [11, 7]) brush.stroke(paths, faded('#3a3414', 0.05), width);
  brush.stroke(paths, faded('#4a3616', 0.62), 3);
  brush.stroke(paths, '#f3e6b8', 1.5);
}

function paintBridge(brush: Brush, { points }: Border): void {
  const middle = Math.floor(points.length / 2);
  const along = direction(sure(points[Math.max(0, middle - 2)]), sure(points[middle + 2] ?? points.at(-1)));
  brush.place(bridge, sure(points[middle]), 1, along + Math.PI / 2);
}

function paintLand(brush: Brush, layout: Layout): void {
  const { box, regions, borders } = layout;
  const rivers = riversOf(layout);
  const waters = watersOf(layout, rivers, brush.noise);
  const masks = masksOf(layout, waters);
  paintSoils(brush, layout, masks, waters);
  paintBorders(brush, pathsOf(layout));
  paintWater(brush, box, waters);
  for (const border of rivers) if (border.kind === 'bridge') paintBridge(brush, border);
  const crags = borders.filter((border) => border.kind === 'barrier' && !rivers.includes(border));
  placeAll(brush, [
    ...sceneryOf(brush, box, masks, crags),
    ...waters.springs.flatMap(([x, y]) =>
      [-5, 0, 5].map((side) => ({
        thing: boulder,
        at: [x + side, y - 5 + Math.abs(side) / 2] satisfies Point,
        size: 0.75,
      })),
    ),
    ...regions.flatMap((region) =>
      region.landmark ? { thing: LANDMARKS[region.landmark].thing, at: footOf(region), size: 1 } : [],
    ),
  ]);
  paintRim(brush, box, 26);
}

export const pictureOf = (board: Board): Picture => ({
  box: board.box,
  scale: 2.8,
  paint: (brush) => paintLand(brush, layOut(board)),
});
