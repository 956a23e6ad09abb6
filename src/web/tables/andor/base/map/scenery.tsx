// The part of the map that never changes.

import { memo, type ReactNode, useState } from 'react';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { between, direction, type Point } from '../../../../parts/map/geometry.ts';
import paintings from '../land/land.pictures.ts';
import { BOX, REGIONS } from './land.ts';

export const degrees = (from: Point, to: Point): number => (direction(from, to) * 180) / Math.PI;

/** The transform that puts a shape part of the way from one point to another, and turns it that way. */
export const along = (from: Point, to: Point, share: number): string =>
  `translate(${between(from, to, share)}) rotate(${degrees(from, to)})`;

/** Until the painting has come, the game can be played on plain regions. */
const Land = memo((): ReactNode => {
  const [hasCome, setHasCome] = useState(false);
  const [x, y, width, height] = BOX;
  return (
    <g className="land">
      {!hasCome &&
        REGIONS.map(({ space, terrain, outline }) => <path key={space} className={`region ${terrain}`} d={outline} />)}
      <image href={paintings.andor} {...{ x, y, width, height }} onLoad={() => setHasCome(true)} />
    </g>
  );
});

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
