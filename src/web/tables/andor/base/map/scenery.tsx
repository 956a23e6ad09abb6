// The part of the map that never changes.

import { memo, type ReactNode } from 'react';
import { arrowFrom, CASTLE, TOWER } from '../../../../../games/andor/base/board/graph.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { Glyph } from '../../../../parts/icon.tsx';
import type { Point } from '../../../../parts/map/geometry.ts';
import { LANDMARKS } from '../pictures.ts';
import { BORDERS, BOX, type Border, centreOf, PEAKS, REGIONS, SEA_OUTLINE, TRAILS } from './land.ts';

const SCENERY = {
  meadow: icon('wheat'),
  forest: icon('pine-tree'),
  highland: icon('high-grass'),
  mountain: icon('peaks'),
};

export const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];
const angle = ([x, y]: Point, [toX, toY]: Point): number => (Math.atan2(toY - y, toX - x) * 180) / Math.PI;

/** The transform that puts a shape part of the way from one point to another, and turns it that way. */
export const along = (from: Point, to: Point, share: number): string =>
  `translate(${between(from, to, share)}) rotate(${angle(from, to)})`;

const paths = (...kinds: Border['kind'][]): string =>
  BORDERS.filter(({ kind }) => kinds.includes(kind))
    .map(({ path }) => path)
    .join('');

/** A forest has a tree near each of its corners, and other land a plant near every third. */
const Growth = (): ReactNode =>
  REGIONS.flatMap(({ space, terrain, corners }) => {
    const isForest = terrain === 'forest';
    const plant = { className: `growth ${terrain}`, path: SCENERY[terrain], size: isForest ? 21 : 14 };
    return corners
      .filter((_, index) => isForest || index % 3 === 0)
      .map((corner) => <Glyph key={`${space} ${corner}`} {...plant} at={between(centreOf(space), corner, 0.66)} />);
  });

const Land = memo(
  (): ReactNode => (
    <g className="land">
      <rect className="peaks" x={BOX[0]} y={BOX[1]} width={BOX[2]} height={BOX[3]} />
      {PEAKS.map(([x, y]) => (
        <Glyph key={x} className="peak" path={icon('peaks')} size={62} at={[x, y]} />
      ))}
      <path className="sea" d={SEA_OUTLINE} />
      <Glyph className="ship" path={icon('drakkar')} size={40} at={[350, 30]} />
      {REGIONS.map(({ space, terrain, outline }) => (
        <path key={space} className={`region ${terrain}`} d={outline} />
      ))}
      <Growth />
      <path className="ridge" d={paths('ridge')} />
      <path className="bank" d={paths('river', 'bridge')} />
      <path className="river" d={paths('river', 'bridge')} />
      {BORDERS.filter(({ kind }) => kind === 'bridge').map(({ ends: [from, to], path }) => (
        <rect
          key={path}
          className="bridge"
          x={-7}
          y={-14}
          width={14}
          height={28}
          rx={3}
          transform={along(from, to, 0.5)}
        />
      ))}
      {TRAILS.map(([a, b]) => (
        <path
          key={`${a} ${b}`}
          className="trail"
          d={`M${between(centreOf(a), centreOf(b), 0.22)}L${between(centreOf(a), centreOf(b), 0.78)}`}
        />
      ))}
      {Object.entries(LANDMARKS).map(([space, picture]) => (
        <Glyph
          key={space}
          className="landmark"
          path={picture}
          size={Number(space) === CASTLE ? 74 : 42}
          at={[centreOf(Number(space))[0], centreOf(Number(space))[1] - 6]}
        />
      ))}
      {REGIONS.filter(({ space }) => space !== CASTLE && space !== TOWER).map(({ space }) => (
        <path
          key={space}
          className="arrow"
          d="M-4-3 4 0-4 3Z"
          transform={along(centreOf(space), centreOf(arrowFrom(space)), 0.42)}
        />
      ))}
    </g>
  ),
);

/** What a `ZoomableMap` needs to show Andor. */
export const MAP = {
  // It is worded when the map is shown, since the catalogue comes after the code.
  get label() {
    return t('map');
  },
  box: BOX,
  places: REGIONS.map(({ corners }) => corners),
  /** The narrowest spaces are about so far across. */
  placeSize: 56,
  ground: <Land />,
};
