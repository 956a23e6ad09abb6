// The board and the look of each place.
import { memo, type ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { BOARDS, type BoardId } from '../../../games/classics/boards.ts';
import { around, type Hex, xOf, yOf } from '../../../games/classics/hex.ts';
import type { Point } from '../../parts/geometry.ts';
import { Glyph } from '../../parts/icon.tsx';
import { Upright } from '../../parts/map.tsx';
import type { Place } from '../../parts/zones.ts';

export const SPACING = 50;

export const pointOf = (hex: Hex): [number, number] => [xOf(hex) * SPACING, yOf(hex) * SPACING];

function cornersOf(hex: Hex, share = 1): Point[] {
  const [x, y] = pointOf(hex);
  return range(0, 5)
    .map((corner) => ((corner + 0.5) * Math.PI) / 3)
    .map((angle) => [x + share * 28.87 * Math.cos(angle), y + share * 28.87 * Math.sin(angle)]);
}

export function outline(hex: Hex, share = 1): string {
  const corners = cornersOf(hex, share).map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return `M${corners.join('L')}Z`;
}

/** With the hexes around the floor, so that the megahexes at its edge are whole. */
export const placesOf = (board: BoardId): Place[] =>
  [...new Set(BOARDS[board].hexes.flatMap(around))].map((hex) => cornersOf(hex));

export function boxOf(board: BoardId): [number, number, number, number] {
  const [width = 0, height = 0] = [xOf, yOf].map(
    (along) => (Math.max(...BOARDS[board].hexes.map(along)) + 0.9) * SPACING,
  );
  return [-width, -height, 2 * width, 2 * height];
}

const PROPS: Record<string, string[]> = {
  arena: [icon('crossed-swords'), icon('flying-flag')],
  hall: [icon('viking-shield'), icon('hunting-horn'), icon('campfire')],
  mere: [icon('waves'), icon('reed'), icon('broken-bone')],
  tower: [icon('stone-tower'), icon('two-coins'), icon('dead-wood')],
  plain: [icon('greek-temple'), icon('trireme'), icon('olive')],
  cave: [icon('sheep'), icon('stone-pile'), icon('broken-bone')],
  valley: [icon('camping-tent'), icon('olive'), icon('sheep')],
  river: [icon('greek-temple'), icon('high-grass')],
};

/** A fixed scatter, so that the floor is not one flat colour. */
const speckle = (hex: Hex): number => Math.imul(hex, 2654435761) >>> 27;

export const Ground = memo(({ board, place }: { board: BoardId; place: string }): ReactNode => {
  const { hexes, water, doors, floor, edge } = BOARDS[board];
  const props = PROPS[place] ?? [];
  const rim = [...new Set(edge.flatMap(around))].filter((hex) => !floor[hex] && !water.includes(hex));
  const paths = (some: Hex[]): string => some.map((hex) => outline(hex)).join('');
  const planks = water.length > 0 ? hexes.filter((hex) => Math.abs(xOf(hex)) <= 4.5) : [];
  return (
    <g>
      <path className="rim" d={paths(rim)} />
      <path className="water" d={paths(water)} />
      <path className="floor" d={paths(hexes)} />
      <path className="planks" d={paths(planks)} />
      <path className="speckle" d={paths(hexes.filter((hex) => speckle(hex) % 3 === 0))} />
      <path className="door" d={paths(water.length > 0 ? [] : doors.flat())} />
      {rim.map(
        (hex) =>
          speckle(hex) % 2 === 0 && (
            <Upright key={hex} at={pointOf(hex)}>
              <Glyph className="prop" path={props[(speckle(hex) >> 1) % props.length] ?? ''} size={32} />
            </Upright>
          ),
      )}
      {water.map(
        (hex) =>
          speckle(hex) % 3 === 0 && (
            <Glyph key={hex} className="prop" path={icon('waves')} size={26} x={pointOf(hex)[0]} y={pointOf(hex)[1]} />
          ),
      )}
      {place === 'cave' && <Glyph className="stone" path={icon('rock')} size={110} x={8.4 * SPACING} />}
    </g>
  );
});
