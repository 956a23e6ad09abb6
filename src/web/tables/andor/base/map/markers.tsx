// The numbers of the spaces, and what stands and lies on them.

import './markers.css';
import { memo, type ReactNode } from 'react';
import { words } from '../../../../../engine/language/words.ts';
import { listOf } from '../../../../../engine/phrases.ts';
import { arrowFrom, CASTLE, TOWER } from '../../../../../games/andor/base/board/graph.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { FIGURE_BOX } from '../../../../paint/sizes.ts';
import { Glyph } from '../../../../parts/icon.tsx';
import type { Point } from '../../../../parts/map/geometry.ts';
import { type Content, spaceTitle } from './contents.ts';
import { arranged, backToFront, NUMBER_AT, type Piece } from './crowd.ts';
import { centreOf, REGIONS } from './land.ts';
import { degrees } from './scenery.tsx';

const [x, y, width, height] = FIGURE_BOX;

const onSpace = (space: number, [across, down]: Point): Point => [
  centreOf(space)[0] + across,
  centreOf(space)[1] + down,
];

/** Each number's point shows where creatures go from there. */
const Numbers = memo(
  (): ReactNode =>
    REGIONS.map(({ space, at }) => (
      <g key={space} className="number" transform={`translate(${onSpace(space, NUMBER_AT)})`}>
        {space !== CASTLE && space !== TOWER && (
          <path d="M7-4.5 15 0 7 4.5Z" transform={`rotate(${degrees(at, centreOf(arrowFrom(space)))})`} />
        )}
        <circle r={9.3} />
        <text y={4.2}>{space}</text>
      </g>
    )),
);

function Marker({ piece: { shape, look, picture, figure, at, height: tall } }: { piece: Piece }): ReactNode {
  const transform = `translate(${at[0]}px, ${at[1]}px) scale(${figure ? tall / 100 : 1})`;
  return (
    <g className={`marker ${shape} ${look}`} style={{ transform }}>
      {figure && shape !== 'thing' && <ellipse className="base" rx={32} ry={13} cy={-1} />}
      {figure && <image href={figure} {...{ x, y, width, height }} />}
      {!figure && <circle className="token" r={8.5} />}
      {!figure && <Glyph path={picture} size={13} />}
    </g>
  );
}

/** `contents` has an entry for each of the regions. */
export function Pieces({ contents }: { contents: Content[][] }): ReactNode {
  const crowds = REGIONS.map(({ space }, region) => ({ space, ...arranged(contents[region] ?? []) }));
  // All are in one list and in a steady order, so that each slides when it moves.
  const all = crowds.flatMap(({ space, pieces }) =>
    pieces.map((piece) => ({ ...piece, at: onSpace(space, piece.at) })),
  );
  return (
    <>
      {all.sort(backToFront).map((piece) => (
        <Marker key={piece.key} piece={piece} />
      ))}
      <Numbers />
      {crowds.map(
        ({ space, more, moreAt }) =>
          more > 0 && (
            <g key={space} className="number more" transform={`translate(${onSpace(space, moreAt)})`}>
              <circle r={9.3} />
              <text y={4.2}>{t('change', { change: more })}</text>
            </g>
          ),
      )}
    </>
  );
}

export const spaceWords = (space: number, contents: Content[] = []): string =>
  words(listOf([spaceTitle(space), ...contents.map(({ name }) => name)], 'commas'));
