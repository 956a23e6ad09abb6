// The strokes that figures are made of. A person is about 100 units tall, and must still be clear at 30 pixels, so
// shapes are plump and outlines thick.

import type { Point } from '../../parts/map/geometry.ts';
import type { Brush, Thing } from '../brush.ts';
import { faded, inked, lit, shaded } from '../colour.ts';
import { oval } from '../shapes.ts';

export const STEEL = '#aab6c2';
export const DARK_STEEL = '#4b4d5c';
export const GOLD = '#e2b33c';
export const WOOD = '#85582f';
export const LEATHER = '#6b4527';
export const BONE = '#efe3c4';
export const DARK = '#1d1218';

const OUTLINE = 1.5;

/** A shape that looks solid. `depth` is how wide its dark side is. */
export function carve(brush: Brush, path: string, colour: string, depth = 3): void {
  brush.fill(path, shaded(colour, 0.36));
  brush.within(path, () => {
    brush.place(() => brush.fill(path, lit(colour, 0.3)), [-depth * 0.9, -depth * 0.6]);
    brush.place(
      () => brush.within(path, () => brush.place(() => brush.fill(path, colour), [depth * 1.35, depth * 1.05])),
      [-depth * 0.9, -depth * 0.6],
    );
  });
  brush.stroke(path, inked(colour), OUTLINE);
}

/** An arm, a leg or a shaft along a line. */
export function limb(brush: Brush, path: string, colour: string, width: number): void {
  brush.stroke(path, inked(colour), width + 2 * OUTLINE * 0.85);
  brush.stroke(path, shaded(colour, 0.33), width);
  brush.place(() => brush.stroke(path, colour, width * 0.68), [-width * 0.14, -width * 0.08]);
}

/** Folds, fur and seams on a body of this colour. */
export function crease(brush: Brush, path: string, colour: string, width = 1): void {
  brush.stroke(path, faded(inked(colour), 0.55), width);
}

export function shine(brush: Brush, at: Point, radius: number, colour: string): void {
  brush.glow(at, radius * 2.8, radius * 2.8, colour, 0.55);
  brush.fill(oval(at, radius), lit(colour, 0.45));
}

/** Draws something to the right and, mirrored, to the left. */
export function onBothSides(brush: Brush, thing: Thing): void {
  brush.mirrored(thing);
  thing(brush);
}

/** One after another, from the back to the front. */
export const layers =
  (...things: Thing[]): Thing =>
  (brush) => {
    for (const thing of things) thing(brush);
  };

export const moved =
  (thing: Thing, at: Point, size = 1, turn = 0): Thing =>
  (brush) =>
    brush.place(thing, at, size, turn);
