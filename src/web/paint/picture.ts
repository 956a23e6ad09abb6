import { sure } from '../../engine/errors.ts';
import type { Box } from '../parts/map/geometry.ts';
import { Brush } from './brush.ts';

export interface Picture {
  /** What it shows, in the units in which it is painted. */
  box: Box;
  /** Pixels to a unit. */
  scale: number;
  seed?: number;
  paint(brush: Brush): void;
}

export function painted({
  box: [x, y, width, height],
  scale,
  seed = 1,
  paint,
}: Picture): OffscreenCanvasRenderingContext2D {
  const canvas = sure(new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale)).getContext('2d'));
  canvas.scale(scale, scale);
  canvas.translate(-x, -y);
  paint(new Brush(canvas, seed));
  return canvas;
}
