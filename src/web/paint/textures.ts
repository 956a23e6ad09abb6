// Floors as they are seen from above. Each is a square tile that joins itself without a seam.

import { range } from '../../engine/lists.ts';
import type { Box, Point } from '../parts/map/geometry.ts';
import type { Brush, Thing } from './brush.ts';
import { faded, inked, lit, mixed, shaded } from './colour.ts';
import type { Picture } from './picture.ts';
import { oval, polygon, rectangle } from './shapes.ts';
import { TILE } from './sizes.ts';

const BOX: Box = [0, 0, TILE, TILE];

/** What leaves the tile at one side comes in at the other. `draw` must take no chances, for it runs several times. */
function wrapped(brush: Brush, draw: () => void): void {
  for (const x of [-TILE, 0, TILE]) for (const y of [-TILE, 0, TILE]) brush.place(draw, [x, y]);
}

const anywhere = (brush: Brush): Point => [brush.between(0, TILE), brush.between(0, TILE)];

const tile = (colour: string, other: string, details: Thing): Picture => ({
  box: BOX,
  scale: 2,
  paint(brush) {
    brush.fill(rectangle(...BOX), colour);
    details(brush);
    for (const _ of range(1, 46)) {
      const [at, radius, tint] = [
        anywhere(brush),
        brush.between(18, 55),
        brush.pick([other, other, lit(colour), shaded(colour, 0.25)]),
      ];
      wrapped(brush, () => brush.glow(at, radius, radius, tint, 0.2));
    }
  },
});

function marks(brush: Brush, count: number, shapeAt: (at: Point) => string, paint: (path: string) => void): void {
  const path = range(1, count)
    .map(() => shapeAt(anywhere(brush)))
    .join('');
  wrapped(brush, () => paint(path));
}

function grit(brush: Brush, colour: string, count: number): void {
  for (const tint of [lit(colour, 0.3), shaded(colour, 0.25)])
    marks(
      brush,
      count,
      (at) => oval(at, brush.between(0.5, 1.9), brush.between(0.5, 1.3)),
      (path) => brush.fill(path, tint),
    );
}

export const sand = (colour: string, other: string): Picture =>
  tile(colour, other, (brush) => grit(brush, colour, 170));

export const grass = (colour: string, other: string): Picture =>
  tile(colour, other, (brush) => {
    for (const tint of [lit(colour, 0.25), shaded(colour, 0.22)])
      marks(
        brush,
        190,
        ([x, y]) => `M${x} ${y}l-2-4M${x} ${y}v-5.5M${x} ${y}l2.4-4`,
        (path) => brush.stroke(path, tint, 0.9),
      );
    marks(
      brush,
      22,
      (at) => oval(at, 1.1),
      (path) => brush.fill(path, '#f6efc8'),
    );
  });

export const bedrock = (colour: string, other: string): Picture =>
  tile(colour, other, (brush) => {
    grit(brush, colour, 90);
    const step = (): string => `l${brush.between(-4, 12)} ${brush.between(-8, 8)}`;
    marks(
      brush,
      20,
      (at) => `M${at}${range(1, 5).map(step).join('')}`,
      (path) => brush.stroke(path, shaded(colour, 0.4), 0.9),
    );
  });

export const ripples = (colour: string, other: string): Picture =>
  tile(colour, other, (brush) =>
    marks(
      brush,
      80,
      (at) => `M${at}q5 0 8-3q3 3 8 3`,
      (path) => brush.stroke(path, faded(lit(colour, 0.7), 0.45), 1.1),
    ),
  );

/** Rows of pieces that are about so long and so wide. */
function courses(brush: Brush, length: number, width: number, lay: (x: number, y: number, long: number) => void): void {
  for (const row of range(0, TILE / width - 1)) {
    const start = brush.between(0, length);
    const joints = range(0, TILE / length).map(
      (place) => start + place * length + (place % (TILE / length) ? brush.between(-0.2, 0.2) * length : 0),
    );
    for (const [place, x] of joints.slice(0, -1).entries()) lay(x, row * width, (joints[place + 1] ?? x) - x);
  }
}

export const planks = (colour: string, other: string): Picture =>
  tile(colour, other, (brush) =>
    courses(brush, 150, 15, (x, y, long) => {
      const own = mixed(colour, brush.pick([lit(colour), other]), brush.between(0, 0.6));
      const grain = range(1, 5)
        .map(() => `M${x + brush.between(4, long - 45)} ${y + brush.between(2, 13)}q20 ${brush.between(-2, 2)} 40 0`)
        .join('');
      wrapped(brush, () => {
        brush.fill(rectangle(x, y, long, 15), own);
        brush.stroke(grain, faded(inked(own), 0.22), 0.6);
        brush.stroke(rectangle(x, y, long, 15), faded(inked(own), 0.5), 0.8);
        brush.fill(oval([x + 4, y + 4], 0.8) + oval([x + 4, y + 11], 0.8), inked(own));
      });
    }),
  );

export const flagstones = (colour: string, other: string): Picture =>
  tile(shaded(colour, 0.25), other, (brush) => {
    courses(brush, 30, 20, (x, y, long) => {
      const corners: Point[] = [
        [x + 1, y + 1],
        [x + long - 1, y + 1],
        [x + long - 1, y + 19],
        [x + 1, y + 19],
      ];
      const [stone, own] = [
        polygon(corners.map((corner) => brush.near(corner, 0.7))),
        mixed(colour, brush.pick([lit(colour), other]), brush.between(0, 0.55)),
      ];
      wrapped(brush, () => brush.fill(stone, own));
    });
    grit(brush, colour, 50);
  });
