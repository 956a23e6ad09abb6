export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

export const cornersOf = ([x, y, width, height]: Box): [topLeft: Point, bottomRight: Point] => [
  [x, y],
  [x + width, y + height],
];

export const middleOf = ([x, y, width, height]: Box): Point => [x + width / 2, y + height / 2];

export const grown = ([x, y, width, height]: Box, margin: number): Box => [
  x - margin,
  y - margin,
  width + 2 * margin,
  height + 2 * margin,
];

export const contains = ([left, top, width, height]: Box, [x, y]: Point): boolean =>
  x >= left && y >= top && x <= left + width && y <= top + height;

export function overlapOf([x, y, width, height]: Box, [otherX, otherY, otherWidth, otherHeight]: Box): Box {
  const [left, top] = [Math.max(x, otherX), Math.max(y, otherY)];
  const [right, bottom] = [Math.min(x + width, otherX + otherWidth), Math.min(y + height, otherY + otherHeight)];
  return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
}

export const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

export const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.sqrt((toX - x) ** 2 + (toY - y) ** 2);

/** In radians, clockwise from the right. */
export const direction = ([x, y]: Point, [toX, toY]: Point): number => Math.atan2(toY - y, toX - x);
