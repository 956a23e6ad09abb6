// The board and the look of each place.

import { memo, type ReactNode, useId } from 'react';
import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import type { Board } from '../../../../games/classics/board/boards.ts';
import { around, type Hex, xOf, yOf } from '../../../../games/classics/board/hex.ts';
import { FIGURE_BOX, TILE } from '../../../paint/sizes.ts';
import { Glyph, type GlyphProps } from '../../../parts/icon.tsx';
import type { Point } from '../../../parts/map/geometry.ts';
import { type Box, boxAround, grown } from '../../../parts/map/geometry.ts';
import { Upright } from '../../../parts/map/map.tsx';
import type { Place } from '../../../parts/map/zones.ts';
import floors from '../art/floors.pictures.ts';
import props from '../art/props.pictures.ts';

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

const SURROUNDINGS: Record<string, { floor: string; props: string[] }> = {
  arena: { floor: floors.arena, props: [props.column, props.brazier, props.column] },
  hall: { floor: floors.hall, props: [props.table, props.post, props.table, props.hearth] },
  mere: { floor: floors.mere, props: [props.reeds, props.column, props.bones, props.stalagmite] },
  tower: { floor: floors.tower, props: [props.hoard, props.runeStone, props.deadTree, props.hoard, props.bones] },
  plain: { floor: floors.plain, props: [props.tower, props.tent, props.olive, props.ship] },
  cave: { floor: floors.cave, props: [props.sheep, props.stalagmite, props.boulder, props.sheep, props.bones] },
  valley: { floor: floors.valley, props: [props.tent, props.olive, props.sheep, props.boulder] },
  river: { floor: floors.river, props: [props.oak, props.bush, props.column, props.reeds] },
};

/** A floor's tile, by the id under which shapes are filled with it. */
const Tile = ({ id, picture }: { id: string; picture: string }): ReactNode => (
  <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
    <image href={picture} width={TILE} height={TILE} />
  </pattern>
);

function Prop({ hex, picture }: { hex: Hex; picture: string | undefined }): ReactNode {
  const [x, y, width, height] = FIGURE_BOX;
  return (
    <Upright at={pointOf(hex)}>
      <image href={picture} {...{ x, y, width, height }} transform="translate(0 22) scale(0.44)" />
    </Upright>
  );
}

/** A fixed scatter, which picks the hexes that get a prop, and which prop. */
const speckle = (hex: Hex): number => Math.imul(hex, 2654435761) >>> 27;

interface Props {
  board: Board;
  place: string;
  /** For the built-in bridge. */
  hasPlanks: boolean;
}

export const Ground = memo(({ board, place, hasPlanks }: Props): ReactNode => {
  const { hexes, water, entrances, floor, terrain } = board;
  const { wall = [], rough = [], door = [] } = terrain ?? {};
  const surroundings = SURROUNDINGS[place] ?? sure(SURROUNDINGS.arena);
  const id = useId();
  const tiled = (name: string): string => `url(#${id}${name})`;
  const rim = [...new Set(borderedIn(board).flatMap(around))].filter(
    (hex) => !floor[hex] && !water.includes(hex) && !wall.includes(hex),
  );
  const planks = hasPlanks ? hexes.filter((hex) => Math.abs(xOf(hex)) <= 4.5) : [];
  return (
    <g>
      <Tile id={`${id}floor`} picture={surroundings.floor} />
      {water.length > 0 && <Tile id={`${id}water`} picture={floors.water} />}
      {planks.length > 0 && <Tile id={`${id}planks`} picture={floors.hall} />}
      {wall.length > 0 && <Tile id={`${id}wall`} picture={floors.wall} />}
      <path className="bare" d={outlines(hexes)} />
      <path fill={tiled('floor')} d={outlines([...rim, ...hexes])} />
      <path className="rim" d={outlines(rim)} />
      <path fill={tiled('water')} d={outlines(water)} />
      <path fill={tiled('planks')} d={outlines(planks)} />
      <path className="floor" d={outlines(hexes)} />
      <path className="rough" d={outlines(rough)} />
      <path className="entrance" d={outlines(hasPlanks && !terrain ? [] : entrances.flat())} />
      <path className="wall" fill={tiled('wall')} d={outlines(wall)} />
      <path className="door" d={outlines(door, 0.9)} />
      {rough.map((hex) => (
        <Prop key={hex} hex={hex} picture={props.scrub} />
      ))}
      {door.map((hex) => (
        <Prop key={hex} hex={hex} picture={props.door} />
      ))}
      {rim
        .filter((hex) => speckle(hex) % 4 > 0)
        .map((hex) => (
          <Prop key={hex} hex={hex} picture={surroundings.props[(speckle(hex) >> 2) % surroundings.props.length]} />
        ))}
    </g>
  );
});
