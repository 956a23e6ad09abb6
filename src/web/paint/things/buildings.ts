import { range } from '../../../engine/lists.ts';
import type { Point } from '../../parts/map/geometry.ts';
import type { Brush, Thing } from '../brush.ts';
import { faded, inked, lit, shaded } from '../colour.ts';
import { arch, line, oval, polygon, rectangle, steps } from '../shapes.ts';

export const TIMBER = '#5d3d22';
export const THATCH = '#c9a04a';
export const TILES = '#a8492f';
export const DOORWAY = '#2b1a10';
export const LAMPLIGHT = '#ffd766';
const PLASTER = '#eee0bd';

/** Half-timbered, 9 units high at the gable, which faces left. */
export const house =
  (roof: string, length = 9): Thing =>
  (brush) => {
    const [left, corner] = [-length / 2 - 3, -length / 2 + 3];
    const right = corner + length;
    brush.shadow(length + 5);
    brush.flat(
      polygon([
        [left, -0.8],
        [left, -5.3],
        [left + 3, -9.5],
        [corner, -4.5],
        [corner, 0.6],
      ]),
      lit(PLASTER),
      0.4,
    );
    brush.flat(
      polygon([
        [corner, 0.6],
        [corner, -4.5],
        [right, -5.3],
        [right, -0.4],
      ]),
      shaded(PLASTER, 0.27),
      0.4,
    );
    const posts = steps([corner, 0.6], [right, -0.4], 4).map(([x, y]) => `M${x} ${y}v-5`);
    brush.stroke(`${posts.join('')}M${left} -5.1L${corner} -4.4M${left + 3} -9V-4.8`, TIMBER, 0.45);
    brush.fill(arch([left + 3, -0.1], 2, 3.4), DOORWAY);
    for (const share of [0.17, 0.83])
      brush.flat(rectangle(corner + length * share - 0.6, -2.7 - share, 1.2, 1.4), LAMPLIGHT, 0.25);
    const [ridge, eaves] = [
      steps([left + 2.8, -10], [right - 2.4, -10.6], 9),
      steps([corner + 0.2, -3.9], [right + 1, -4.8], 9),
    ];
    brush.flat(polygon([...ridge, ...eaves.toReversed()]), roof);
    brush.stroke(
      ridge.map((point, place) => line([point, eaves[place] ?? point])).join(''),
      faded(inked(roof), 0.3),
      0.3,
    );
    brush.stroke(`M${left - 0.6} -4.9L${left + 2.8} -10L${right - 2.4} -10.6`, lit(roof, 0.3), 0.7);
  };

/** The top of a wall between two x. */
export function battlements(brush: Brush, left: number, right: number, top: number, colour: string): void {
  const count = Math.round((right - left) / 2.6) + 1;
  for (const [x] of steps([left, 0], [right - 1.5, 0], count))
    brush.flat(rectangle(x, top - 1.7, 1.5, 1.9), x < (left + right) / 2 ? lit(colour) : shaded(colour, 0.25), 0.35);
}

/** A few stones that stand out of a wall. */
export function masonry(brush: Brush, [x, y]: Point, width: number, height: number): void {
  const stones = range(1, (width * height) / 16).map(
    () => `M${brush.between(x, x + width - 1.6)} ${brush.between(y, y + height)}h1.6`,
  );
  brush.stroke(stones.join(''), faded(DOORWAY, 0.25), 0.45);
}

const pennant =
  (colour: string): Thing =>
  (brush) => {
    brush.stroke('M0 0V-5.5', DOORWAY, 0.4);
    brush.flat('M0-5.5Q2-6 3-5T6-4.6Q4.5-3.2 3-3.5T0-3.2Z', colour, 0.25);
  };

/** A round tower. Without a roof it has battlements. */
export const tower =
  (width: number, height: number, stone: string, roof?: string): Thing =>
  (brush) => {
    const [half, rim] = [width / 2, width / 2 + 1.1];
    brush.round(`M${-half - 0.4} 0Q0 2 ${half + 0.4} 0L${half} ${-height}H${-half}Z`, stone, -half, half);
    masonry(brush, [-half, 2 - height], width, height - 3);
    brush.round(
      `M${-half} ${3 - height}Q0 ${4.4 - height} ${half} ${3 - height}L${rim} ${1.4 - height}V${-height}H${-rim}V${1.4 - height}Z`,
      stone,
      -rim,
      rim,
    );
    brush.flat(arch([-0.3, 8.5 - height], 1.5, 3), LAMPLIGHT, 0.45);
    if (!roof) return battlements(brush, -rim, rim, -height, stone);
    const tip = -height - width * 1.35;
    brush.place(pennant('#b7322a'), [0, tip + 1]);
    brush.round(
      `M${-rim - 0.7} ${-height}Q0 ${2 - height} ${rim + 0.7} ${-height}Q${half * 0.4} ${-height - width * 0.6} 0 ${tip}Q${-half * 0.4} ${-height - width * 0.6} ${-rim - 0.7} ${-height}Z`,
      roof,
      -rim,
      rim,
    );
  };

/** A market's stall, under a striped awning. */
export const stall =
  (colour: string): Thing =>
  (brush) => {
    brush.shadow(9);
    brush.stroke('M-4 0V-6M4 0V-6', TIMBER, 0.6);
    brush.flat(rectangle(-4, -2.4, 8, 2.4), '#96693a', 0.35);
    for (const x of range(-3, 3)) brush.fill(oval([x, -2.8], 0.6), brush.pick(['#c9452f', '#e3b23c', '#7ea33c']));
    for (const place of range(-3, 2)) {
      const stripe = `M${place * 1.2} -9h1.2L${(place + 1) * 1.7} -5.6q-.85 1.2-1.7 0Z`;
      brush.flat(stripe, shaded(place % 2 ? colour : '#fbf2d8', (place + 3) * 0.04), 0.25);
    }
  };

/** Strips of crops, about 24 units wide. */
export function field(brush: Brush): void {
  for (const place of range(-1, 1)) {
    const colour = brush.pick(['#d9b654', '#93a24a', '#b08850', '#cfa645']);
    const [x, depth] = [place * 7.6 - 5, brush.between(7, 9.5)];
    brush.fill(`M${x} 0h7l${depth / 2} ${-depth}h-7Z`, colour);
    brush.stroke(
      range(0, 5)
        .map((furrow) => `M${x + furrow * 1.4} 0l${depth / 2} ${-depth}`)
        .join(''),
      faded(inked(colour), 0.35),
      0.4,
    );
  }
}

export function sheep(brush: Brush): void {
  brush.shadow(3);
  brush.stroke('M-1 0V-1M1 0V-1', DOORWAY, 0.4);
  brush.flat(oval([0, -1.7], 1.8, 1.15), '#f7f1df', 0.25);
  brush.fill(oval([brush.pick([-1.9, 1.9]), -1.5], 0.65), '#3a2e28');
}

/** Seen from above, and crossed from left to right. */
export function bridge(brush: Brush): void {
  brush.fill(rectangle(-8, -4, 16, 11), faded('#10222c', 0.4));
  for (const place of range(-6, 5))
    brush.flat(
      rectangle(place * 2, brush.between(-5.2, -4.6), 2, 9.8),
      lit('#94683a', 0.3 - Math.abs(place) * 0.05),
      0.3,
    );
  for (const side of [-4.6, 4.6]) {
    brush.stroke(`M-12 ${side}Q0 ${side * 1.25} 12 ${side}`, TIMBER, 1.1);
    for (const x of [-12, 12]) brush.flat(oval([x, side], 1.1), '#b08a55', 0.4);
  }
}

export function longship(brush: Brush): void {
  brush.stroke('M-19 1.5Q-8 3.5 0 2.5T16 2', faded('#e4f4ee', 0.6), 0.7);
  brush.stroke('M0-2V-21', TIMBER, 0.8);
  for (const place of range(-3, 2))
    brush.flat(
      `M${place * 2.4} -19.5h2.4q2.4 6 0 12.5h-2.4q2.4-6.5 0-12.5Z`,
      shaded(place % 2 ? '#b7392c' : '#f6ecd2', (place + 3) * 0.03),
      0.3,
    );
  brush.flat('M-15-10Q-14-4-8-3.5H8Q13-4 13-10L16.5-10.5 16-8.5 14.8-8.5Q15 1.5 7 1.5H-7Q-16 1-15-10Z', '#6e4526');
  for (const place of range(-3, 3)) brush.flat(oval([place * 2.8, -2.6], 1.2), place % 2 ? '#e0b545' : '#3d6f96', 0.3);
}

export function haystack(brush: Brush): void {
  brush.shadow(4);
  brush.round('M-2.4 0Q-2.8-3.4 0-5Q2.8-3.4 2.4 0Q0 .9-2.4 0Z', THATCH, -2.4, 2.4);
}

export function windmill(brush: Brush): void {
  brush.shadow(9);
  brush.round('M-3.8 0Q0 1.4 3.8 0L2.4-10H-2.4Z', PLASTER, -3.5, 3.5);
  brush.round('M-3-9.8Q0-9 3-9.8 2-13.5 0-14-2-13.5-3-9.8Z', TILES, -3, 3);
  brush.fill(arch([0, 0.6], 1.8, 3.2), DOORWAY);
  const sail = (): void => brush.flat('M0 0V-9H2.2V-2.5H0', lit(PLASTER), 0.4);
  for (const quarter of range(0, 3)) brush.place(sail, [-0.5, -10.5], 1, 0.5 + (quarter * Math.PI) / 2);
}

/** A feasting hall from the side, 80 units long, with a roof like an upturned ship. */
export function longhouse(brush: Brush): void {
  brush.glow([0, -22], 62, 46, '#ffd766', 0.35);
  brush.flat(rectangle(-38, -20, 76, 20), '#7a4c26', 0.8);
  brush.stroke(
    range(-9, 9)
      .map((plank) => `M${plank * 4} -20V0`)
      .join(''),
    faded(DOORWAY, 0.45),
    0.5,
  );
  const roof = 'M-43-16-35-41Q0-51 35-41L43-16Q0-21-43-16Z';
  brush.fill(roof, brush.gradient([-30, -50], [20, -14], ['#ffe58f', '#e9b23c', '#a86f1c']));
  const shingles = range(0, 8).map((row) => `M${-46 + (row % 2) * 2} ${-48 + row * 4}${'q2 4 4 0'.repeat(23)}`);
  brush.within(roof, () => brush.stroke(shingles.join(''), faded('#6e4410', 0.55), 0.5));
  brush.stroke(roof, inked(THATCH), 0.9);
  brush.flat('M-12 0V-20L0-37 12-20V0Z', '#96622f', 0.8);
  for (const gable of [
    'M-15-17 3-41Q8-46 4-49',
    'M15-17-3-41Q-8-46-4-49',
    'M-35-41Q-42-45-39-51',
    'M35-41Q42-45 39-51',
  ])
    brush.stroke(gable, TIMBER, 2.2);
  brush.flat(arch([0, 0], 11, 17), LAMPLIGHT, 1);
  for (const [place, x] of [-32, -25, -18, 18, 25, 32].entries())
    brush.flat(oval([x, -10], 2.8), place % 2 ? '#e9ddbc' : '#b7322a', 0.6);
}
