// The light in every picture is warm and comes from the upper left, and its shadows are cool.

import { rgb } from 'd3-color';
import { interpolateRgb } from 'd3-interpolate';

const SUNLIGHT = '#fff4c2';
const SHADE = '#1b1838';
const INK = '#20140c';

export const mixed = (one: string, other: string, share: number): string => interpolateRgb(one, other)(share);
export const lit = (colour: string, share = 0.25): string => mixed(colour, SUNLIGHT, share);
export const shaded = (colour: string, share = 0.35): string => mixed(colour, SHADE, share);
export const inked = (colour: string): string => mixed(colour, INK, 0.72);
export const faded = (colour: string, opacity: number): string => rgb(colour).copy({ opacity }).formatRgb();

export type Channels = [red: number, green: number, blue: number];

export function channelsOf(colour: string): Channels {
  const { r, g, b } = rgb(colour);
  return [r, g, b];
}
