import { range } from '../../../engine/lists.ts';
import type { Point } from '../../parts/map/geometry.ts';
import type { Brush, Thing } from '../brush.ts';
import { faded, inked, lit, mixed, shaded } from '../colour.ts';
import { line, polygon, steps } from '../shapes.ts';

const STONES = ['#9b917f', '#948b84', '#a2937c', '#8b8a86'];
const SNOW = { lit: '#fbf8ee', shaded: '#aebbd6' };

/** A broken line between two points. It keeps its ends. */
const jagged = (brush: Brush, from: Point, to: Point, count: number, across: number, down = across): Point[] =>
  steps(from, to, count).map((point, place) => (place % (count - 1) === 0 ? point : brush.near(point, across, down)));

/** A slope is steep at the top, and runs out flat. */
function slope(brush: Brush, summit: Point, foot: Point): Point[] {
  const shoulder = brush.near([summit[0] + (foot[0] - summit[0]) * 0.45, summit[1] * 0.47], 2.5, 3);
  return [...jagged(brush, summit, shoulder, 5, 0.9, 1.3), ...jagged(brush, shoulder, foot, 5, 1, 1.2).slice(1)];
}

/** A gully runs down from the skyline: a sliver of shade on the lit side, or of light on the dark. */
function gully(brush: Brush, [x, y]: Point, lean: number, colour: string): void {
  const end: Point = [x + lean * brush.between(1, 6), y + brush.between(7, 14)];
  brush.fill(polygon([...jagged(brush, [x, y], end, 4, 0.9), [x + brush.between(1.8, 3.6), y + 4]]), colour);
}

/** About 44 units wide and 30 high. Its foot fades into the ground. */
export const peak =
  (hasSnow: boolean): Thing =>
  (brush) => {
    const colour = brush.pick(STONES);
    const summit: Point = [brush.between(-5, 5), -brush.between(23, 34)];
    const [left, right] = [
      slope(brush, summit, [-brush.between(19, 26), 0]),
      slope(brush, summit, [brush.between(19, 26), 0]),
    ];
    const ridge = jagged(brush, summit, [brush.between(-3, 8), 6], 8, 2.3, 1);
    const [litSide, darkSide] = [polygon([...left, ...ridge.toReversed()]), polygon([...right, ...ridge.toReversed()])];
    const downwards = (top: string): CanvasGradient => {
      const foot = mixed(top, '#55584e', 0.5);
      return brush.gradient(
        [0, -30],
        [0, 5],
        [top, top, top, mixed(top, foot, 0.5), foot, faded(foot, 0.9), faded(foot, 0)],
      );
    };
    const snowLine = jagged(brush, [-25, summit[1] * 0.62], [25, summit[1] * 0.62], 26, 0.6, 3.2);
    const snow = polygon([...snowLine, [25, -40], [-25, -40]]);
    brush.fill(litSide, downwards(lit(colour, 0.3)));
    brush.fill(darkSide, downwards(shaded(colour, 0.45)));
    brush.within(litSide, () => {
      if (hasSnow) brush.fill(snow, SNOW.lit);
      for (const point of left.slice(1, 6)) gully(brush, point, -0.3, faded(shaded(colour, 0.55), 0.4));
    });
    brush.within(darkSide, () => {
      if (hasSnow) brush.fill(snow, SNOW.shaded);
      for (const point of right.slice(1, 5)) gully(brush, point, 0.4, faded(lit(colour, 0.2), 0.22));
    });
    const ink = brush.gradient([0, -14], [0, 0], [inked(colour), faded(inked(colour), 0)]);
    brush.stroke(line([...left.toReversed(), ...right]), ink, 0.6);
  };

/** A rock about 8 units wide, with a flat top and steep sides. */
export function boulder(brush: Brush): void {
  const colour = brush.pick(STONES);
  const height = brush.between(3.5, 8);
  const corner = (x: number, y: number): Point => brush.near([x, y], 0.7);
  const [back, left, front, right] = [
    corner(0, -height - 1.2),
    corner(-2.8, -height),
    corner(0.4, -height + 1.2),
    corner(2.8, -height + 0.3),
  ];
  const [leftFoot, frontFoot, rightFoot] = [corner(-4.4, 0), corner(0.6, 1.5), corner(4.4, 0)];
  brush.shadow(7);
  brush.flat(polygon([back, left, leftFoot, frontFoot, rightFoot, right]), shaded(colour, 0.42), 0.7);
  brush.fill(polygon([left, leftFoot, frontFoot, front]), colour);
  brush.fill(polygon([back, left, front, right]), lit(colour, 0.42));
}

export function pebbles(brush: Brush): void {
  for (const _ of range(1, 3)) brush.place(boulder, brush.near([0, 0], 3.5, 1.5), brush.between(0.16, 0.34));
}

/** A swell of the ground, about 24 units wide. It is only light and shade, so it suits any soil. */
export function knoll(brush: Brush): void {
  const [top, lean] = [-brush.between(7, 11), brush.between(-3, 3)];
  const skyline = `M-13 0C-7-1 ${lean - 6} ${top * 0.7} ${lean} ${top * 0.7}S7-1 13 0`;
  brush.within(`${skyline}V6H-13Z`, () => {
    brush.glow([lean - 4, top * 0.5], 9, 5.5, '#fff4c2', 0.38);
    brush.glow([lean + 7, top * 0.3], 8, 5.5, '#2c3a1e', 0.3);
  });
  brush.stroke(skyline, brush.gradient([0, top * 0.5], [0, 0], [faded('#4a4420', 0.55), faded('#4a4420', 0)]), 0.5);
}
