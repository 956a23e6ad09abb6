// Shapes are written as SVG paths.

import { range } from '../../engine/lists.ts';
import { between, type Point } from '../parts/map/geometry.ts';

const spelled = ([x, y]: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

export const line = (points: readonly Point[]): string => `M${points.map(spelled).join('L')}`;
export const polygon = (points: readonly Point[]): string => `${line(points)}Z`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const oval = ([x, y]: Point, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

/** A door or a window with a round top, which stands on a point. */
export const arch = ([x, y]: Point, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;

/** So many points at equal steps, both ends included. */
export const steps = (from: Point, to: Point, count: number): Point[] =>
  range(0, count - 1).map((place) => between(from, to, place / (count - 1)));
