// The map as it stands at each letter of a legend.

import { words } from '../../../engine/language/words.ts';
import { sentences } from '../../../engine/phrases.ts';
import { say, t } from '../../../games/andor/written-legends/messages/index.ts';
import '../../tables/andor/base/table.css';
import '../../tables/andor/base/map/map.css';
import { type ReactNode, useMemo, useState } from 'react';

import { LETTERS } from '../../../games/andor/base/pieces.ts';
import type { LegendFile } from '../../../games/andor/written-legends/file/format.ts';
import { type Preview, previewOf } from '../../../games/andor/written-legends/preview.ts';
import { Button } from '../../parts/button.tsx';
import { Options } from '../../parts/forms/fields.tsx';
import { Spot, ZoomableMap } from '../../parts/map/map.tsx';
import { contentsOf } from '../../tables/andor/base/map/contents.ts';
import { centreOf, REGIONS } from '../../tables/andor/base/map/land.ts';
import { Pieces, spaceWords } from '../../tables/andor/base/map/markers.tsx';
import { MAP } from '../../tables/andor/base/map/scenery.tsx';
import { partySizes } from '../../tables/andor/base/party-sizes.ts';
import { theme } from '../../tables/andor/written-legends/theme.ts';

const EVERY_SPACE = REGIONS.map(({ space }) => centreOf(space));

function captionOf({ context, shields, variants }: Preview): string {
  const letter = context.state.narrator;
  const castle = say(shields < 0 ? 'map-castle-fallen' : 'map-shields-left', { letter, shields });
  return words(sentences(castle, variants.length > 0 && say('map-variants-drawn', { variants })));
}

interface Props {
  /** Missing until the text has once been without a fault. */
  legend: LegendFile | undefined;
  /** Says whether the space's number went into the text. */
  onTouch(space: number): boolean;
}

export function LetterMap({ legend, onTouch }: Props): ReactNode {
  const [letter, setLetter] = useState(0);
  const [heroes, setHeroes] = useState(4);
  const [seed, setSeed] = useState(1);
  const [touched, setTouched] = useState<{ space: number; isPutIn: boolean }>();
  const boards = useMemo(() => legend && previewOf(legend, heroes, seed), [legend, heroes, seed]);
  const board = boards?.[letter];
  const contents = REGIONS.map(({ space }) => (board ? contentsOf(board.context, space, theme.figure) : []));
  const about = (at: number): string => words(spaceWords(at, contents[REGIONS.findIndex(({ space }) => space === at)]));
  return (
    <section className="letter-map andor" aria-label={t('map-by-letter')}>
      <div className="letters" data-repeats>
        {LETTERS.map((one, place) => (
          <Button
            key={one}
            className={legend?.cards[one] ? 'has-card' : ''}
            aria-label={t('map-letter', { letter: one })}
            aria-pressed={place === letter}
            onClick={() => {
              setLetter(place);
              setTouched(undefined);
            }}
          >
            {one}
          </Button>
        ))}
      </div>
      <ZoomableMap {...MAP} action={EVERY_SPACE} question={t('map-any-space')}>
        {REGIONS.map(({ space, outline }) => (
          <Spot
            key={space}
            className={space === touched?.space ? 'space chosen' : 'space'}
            says={about(space)}
            onPress={() => setTouched({ space, isPutIn: onTouch(space) })}
          >
            <path d={outline} />
          </Spot>
        ))}
        <g className="overlay">
          <Pieces contents={contents} />
        </g>
      </ZoomableMap>
      <div className="row">
        <small role="status">
          {touched
            ? t(touched.isPutIn ? 'map-number-put-in' : 'map-number-not-put-in', { space: about(touched.space) })
            : board && captionOf(board)}
        </small>
        <select aria-label={t('map-heroes')} value={heroes} onChange={({ target }) => setHeroes(Number(target.value))}>
          <Options choices={Object.entries(partySizes())} />
        </select>
        <Button
          data-repeats
          onClick={() => {
            setSeed(seed + 1);
            setTouched(undefined);
          }}
        >
          {t('map-roll-again')}
        </Button>
      </div>
    </section>
  );
}
