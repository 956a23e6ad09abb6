// The board and the look of each place.
import { memo, type ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import type { Board } from '../../../../games/classics/board/boards.ts';
import { around, type Hex, xOf, yOf } from '../../../../games/classics/board/hex.ts';
import { Glyph, type GlyphProps } from '../../../parts/icon.tsx';
import type { Point } from '../../../parts/map/geometry.ts';
import { type Box, boxAround, grown } from '../../../parts/map/geometry.ts';
import { Upright } from '../../../parts/map/map.tsx';
import type { Place } from '../../../parts/map/zones.ts';

export const SPACING = 50;

export const pointOf = (hex: Hex): Point => [xOf(hex) * SPACING, yOf(hex) * SPACING];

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
export const placesOf = ({ hexes }: Board): Place[] => [...new Set(hexes.flatMap(around))].map((hex) => cornersOf(hex));

export const frameAround = (hexes: Hex[]): Box => grown(boxAround(hexes.map(pointOf)), 0.9 * SPACING);

/** The floor, and with it the water and the walls of a board that has terrain. */
const borderedIn = ({ hexes, terrain, water }: Board): Hex[] =>
  terrain ? [...hexes, ...water, ...terrain.wall] : hexes;

export const boxOf = (board: Board): Box => frameAround(borderedIn(board));

export const outlines = (hexes: Hex[], share = 1): string => hexes.map((hex) => outline(hex, share)).join('');

export const Glyphs = ({ hexes, ...glyph }: GlyphProps & { hexes: Hex[] }): ReactNode =>
  hexes.map((hex) => (
    <Upright key={hex} at={pointOf(hex)}>
      <Glyph {...glyph} />
    </Upright>
  ));

const PROPS: Record<string, string[]> = {
  arena: [icon('crossed-swords'), icon('round-shield')],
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
const isSpeckled = (hex: Hex): boolean => speckle(hex) % 3 === 0;

interface Props {
  board: Board;
  place: string;
  /** For the built-in bridge. */
  hasPlanks: boolean;
}

export const Ground = memo(({ board, place, hasPlanks }: Props): ReactNode => {
  const { hexes, water, entrances, floor, terrain } = board;
  const { wall = [], rough = [], door = [] } = terrain ?? {};
  const props = PROPS[place] ?? [];
  const rim = [...new Set(borderedIn(board).flatMap(around))].filter(
    (hex) => !floor[hex] && !water.includes(hex) && !wall.includes(hex),
  );
  const planks = hasPlanks ? hexes.filter((hex) => Math.abs(xOf(hex)) <= 4.5) : [];
  return (
    <g>
      <path className="rim" d={outlines(rim)} />
      <path className="water" d={outlines(water)} />
      <path className="floor" d={outlines(hexes)} />
      <path className="planks" d={outlines(planks)} />
      <path className="speckle" d={outlines(hexes.filter(isSpeckled))} />
      <path className="rough" d={outlines(rough)} />
      <path className="entrance" d={outlines(hasPlanks && !terrain ? [] : entrances.flat())} />
      <path className="wall" d={outlines(wall)} />
      <path className="door" d={outlines(door, 0.9)} />
      <Glyphs hexes={wall} className="stones" path={icon('stone-wall')} size={30} />
      <Glyphs hexes={rough} className="scrub" path={icon('high-grass')} size={28} />
      <Glyphs hexes={door} className="prop" path={icon('wooden-door')} size={32} />
      {rim
        .filter((hex) => speckle(hex) % 2 === 0)
        .map((hex) => (
          <Upright key={hex} at={pointOf(hex)}>
            <Glyph className="prop" path={props[(speckle(hex) >> 1) % props.length] ?? ''} size={32} />
          </Upright>
        ))}
      {water.filter(isSpeckled).map((hex) => (
        <Glyph key={hex} className="prop" path={icon('waves')} size={26} at={pointOf(hex)} />
      ))}
    </g>
  );
});
