// The ground, in layers: each soil's colours, blurred into the next; light on its slopes; and strokes of grass.

import { sure } from '../../engine/errors.ts';
import type { Box } from '../parts/map/geometry.ts';
import type { Brush } from './brush.ts';
import { type Channels, channelsOf, faded, lit, shaded } from './colour.ts';
import type { Mask } from './mask.ts';
import { spread } from './scatter.ts';

export interface Soil {
  where: Mask;
  /** Patches of the second colour lie in the first. */
  colours: [string, string];
}

/** In units: how wide the patches of colour and the hills are. */
const PATCH = 95;
const HILL = 120;
const RELIEF = 11;

/** Covers a box with the colour and the opacity that `colourAt` gives for each unit. */
export function wash(brush: Brush, box: Box, colourAt: (x: number, y: number) => readonly number[]): void {
  const [left, top, width, height] = box;
  const layer = sure(new OffscreenCanvas(width, height).getContext('2d'));
  const image = layer.createImageData(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) image.data.set(colourAt(left + x, top + y), 4 * (y * width + x));
  layer.putImageData(image, 0, 0);
  brush.canvas.drawImage(layer.canvas, ...box);
}

export function blend(colour: Channels, other: Channels, share: number): Channels {
  const [[red, green, blue], kept] = [colour, 1 - share];
  return [red * kept + other[0] * share, green * kept + other[1] * share, blue * kept + other[2] * share];
}

/** Each soil is painted over those before it. */
export function paintGround(brush: Brush, box: Box, soils: readonly Soil[]): void {
  const rough = (x: number, y: number): number =>
    brush.noise(x, y) + 0.45 * brush.noise(2.3 * x + 9, 2.3 * y) + 0.14 * brush.noise(5.1 * x, 5.1 * y + 9);
  const heightAt = (x: number, y: number): number => rough(x / HILL + 40, (1.4 * y) / HILL);
  const layers = soils.map(({ where, colours: [one, other] }) => ({
    where,
    one: channelsOf(one),
    other: channelsOf(other),
  }));
  const [sun, shade] = [channelsOf(lit('#fff', 1)), channelsOf(shaded('#243', 0.5))];
  function colourAt(x: number, y: number): Channels {
    const patch = Math.max(0, Math.min(1, 0.45 + 0.5 * rough(x / PATCH, (1.5 * y) / PATCH)));
    let colour: Channels = [0, 0, 0];
    for (const { where, one, other } of layers) colour = blend(colour, blend(one, other, patch), where(x, y));
    const light = (RELIEF * (heightAt(x + 1, y + 1) - heightAt(x, y))) / 6;
    return blend(colour, light > 0 ? sun : shade, Math.abs(light));
  }
  wash(brush, box, (x, y) => [...colourAt(x, y), 255]);
}

/** Short strokes of light and shade, which make a smooth ground look like grass. */
export function paintGrass(brush: Brush, box: Box, where: Mask): void {
  for (const [x, y] of spread(brush, box, 4.6)) {
    if (!brush.chance(where(x, y) * (0.55 + 0.45 * brush.noise(x / 30, y / 18)))) continue;
    const colour = brush.chance(0.5) ? faded('#fff6c8', 0.2) : faded('#3c4418', 0.17);
    const blades = [-1, 0, 1].map((side) => `M${x + side * 0.7} ${y}l${side * 0.5 + 0.3} ${-brush.between(1, 2.6)}`);
    brush.stroke(blades.join(''), colour, 0.5);
  }
}

/** Darkens the rim, which draws the eye inwards. */
export function paintRim(brush: Brush, [x, y, width, height]: Box, depth: number): void {
  const colours = [0.6, 0.18, 0].map((opacity) => faded('#1a1008', opacity));
  const [right, bottom] = [x + width, y + height];
  for (const gradient of [
    brush.gradient([x, y], [x + depth, y], colours),
    brush.gradient([right, y], [right - depth, y], colours),
    brush.gradient([x, y], [x, y + depth], colours),
    brush.gradient([x, bottom], [x, bottom - depth], colours),
  ])
    brush.fill(`M${x} ${y}H${right}V${bottom}H${x}Z`, gradient);
}
