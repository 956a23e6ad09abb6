// Says how much of something lies at each point of a picture, such as water or forest.

import type { Box } from '../parts/map/geometry.ts';
import type { Thing } from './brush.ts';
import { painted } from './picture.ts';

/** From 0 to 1. */
export type Mask = (x: number, y: number) => number;

/** Three running means in a row come close to a Gaussian blur. */
const PASSES = 3;

const clamped = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** Blurs each row, and returns the rows as columns. */
function blurredAndTurned(values: Float32Array, width: number, radius: number): Float32Array {
  const height = values.length / width;
  const result = new Float32Array(values.length);
  for (let y = 0; y < height; y++) {
    const at = (x: number): number => values[y * width + clamped(x, width - 1)] ?? 0;
    let sum = 0;
    for (let x = -radius; x < radius; x++) sum += at(x);
    for (let x = 0; x < width; x++) {
      sum += at(x + radius);
      result[x * height + y] = sum / (2 * radius + 1);
      sum -= at(x - radius);
    }
  }
  return result;
}

/** Whatever `paint` covers, in any colour, with edges that fade over about twice `blur` units. */
export function maskOf(box: Box, paint: Thing, blur = 0): Mask {
  const [left, top, width, height] = box;
  const { data } = painted({ box, scale: 1, paint }).getImageData(0, 0, width, height);
  let values: Float32Array = new Float32Array(width * height).map((_, place) => (data[4 * place + 3] ?? 0) / 255);
  for (let pass = 0; pass < PASSES && blur > 0; pass++)
    values = blurredAndTurned(blurredAndTurned(values, width, blur), height, blur);
  return (x, y) =>
    values[clamped(Math.floor(y - top), height - 1) * width + clamped(Math.floor(x - left), width - 1)] ?? 0;
}
