// The numbers of the spaces, and what stands and lies on them.

import type { ReactNode } from 'react';
import { words } from '../../../../../engine/language/words.ts';
import { listOf } from '../../../../../engine/phrases.ts';
import { Glyph } from '../../../../parts/icon.tsx';
import { LANDMARKS } from '../pictures.ts';
import type { Content } from './contents.ts';
import { spaceTitle } from './contents.ts';
import { centreOf, REGIONS } from './land.ts';

/** More than this many share a space only in its panel. */
const SHOWN = 9;
const ROW = 3;
const LAYERS = ['thing', 'friend', 'hero', 'beast'];

/** In rows, from the middle of the space down. */
function placeIn(space: number, index: number, crowd: number): string {
  const [x, y] = centreOf(space);
  const row = Math.floor(index / ROW);
  const inTheRow = Math.min(ROW, Math.min(crowd, SHOWN) - row * ROW);
  return `translate(${x + ((index % ROW) - (inTheRow - 1) / 2) * 22}px, ${y + 3 + row * 19}px)`;
}

/** All in one list and in a steady order, so that each slides when it moves. */
function Markers({ contents }: { contents: Content[][] }): ReactNode {
  const markers = REGIONS.flatMap(({ space }, region) => {
    const crowd = contents[region] ?? [];
    const shown = crowd.slice(0, crowd.length > SHOWN ? SHOWN - 1 : SHOWN);
    return shown.map((content, index) => ({ ...content, transform: placeIn(space, index, crowd.length) }));
  });
  markers.sort((a, b) => LAYERS.indexOf(a.shape) - LAYERS.indexOf(b.shape) || a.key.localeCompare(b.key));
  return markers.map(({ key, shape, look, picture, transform }) => (
    <g key={key} className={`marker ${shape} ${look}`} style={{ transform }}>
      {shape === 'beast' ? (
        <rect x={-12} y={-12} width={24} height={24} rx={4} />
      ) : (
        <circle r={shape === 'thing' ? 10 : 12} />
      )}
      <Glyph path={picture} size={shape === 'thing' ? 15 : 19} />
    </g>
  ));
}

function Numeral({ space, crowd }: { space: number; crowd: number }): ReactNode {
  const [x, y] = centreOf(space);
  return (
    <>
      <text className="number" x={x} y={crowd > 0 || LANDMARKS[space] ? y - 12 : y + 4}>
        {space}
      </text>
      {crowd > SHOWN && (
        <text className="number" y={5} style={{ transform: placeIn(space, SHOWN - 1, crowd) }}>
          +{crowd - SHOWN + 1}
        </text>
      )}
    </>
  );
}

/** `contents` has an entry for each of the regions. */
export const Pieces = ({ contents }: { contents: Content[][] }): ReactNode => (
  <>
    {REGIONS.map(({ space }, index) => (
      <Numeral key={space} space={space} crowd={contents[index]?.length ?? 0} />
    ))}
    <Markers contents={contents} />
  </>
);

export const spaceWords = (space: number, contents: Content[] = []): string =>
  words(listOf([spaceTitle(space), ...contents.map(({ name }) => name)], 'commas'));
