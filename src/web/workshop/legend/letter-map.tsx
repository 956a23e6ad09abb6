// The map as it stands at each letter of a legend.
import '../../tables/andor/base/table.css';
import '../../tables/andor/base/map/map.css';
import { type ReactNode, useMemo, useState } from 'react';
import { count } from '../../../engine/words.ts';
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
import { PARTIES } from '../../tables/andor/base/party-sizes.ts';
import { theme } from '../../tables/andor/written-legends/theme.ts';

const EVERY_SPACE = REGIONS.map(({ space }) => centreOf(space));

function captionOf({ context, shields, variants }: Preview): string {
  const castle = shields < 0 ? 'the castle has fallen' : `${count(shields, 'shield')} left`;
  return `At ${context.state.narrator}, if the heroes only sleep: ${castle}.${variants.length > 0 ? ` Drawn: ${variants.join(', ')}.` : ''}`;
}

interface Props {
  /** Missing until the text has once been without a fault. */
  legend: LegendFile | undefined;
  /** Says what came of it. */
  onTouch(space: number): string;
}

export function LetterMap({ legend, onTouch }: Props): ReactNode {
  const [letter, setLetter] = useState(0);
  const [heroes, setHeroes] = useState(4);
  const [seed, setSeed] = useState(1);
  const [touched, setTouched] = useState<{ space: number; note: string }>();
  const boards = useMemo(() => legend && previewOf(legend, heroes, seed), [legend, heroes, seed]);
  const board = boards?.[letter];
  const contents = REGIONS.map(({ space }) => (board ? contentsOf(board.context, space, theme.figure) : []));
  const about = (at: number): string => spaceWords(at, contents[REGIONS.findIndex(({ space }) => space === at)]);
  return (
    <section className="letter-map andor" aria-label="The map at each letter">
      <div className="letters" data-repeats>
        {LETTERS.map((one, place) => (
          <Button
            key={one}
            className={legend?.cards[one] ? 'has-card' : ''}
            aria-label={`Letter ${one}`}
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
      <ZoomableMap {...MAP} action={EVERY_SPACE} question="any space">
        {REGIONS.map(({ space, outline }) => (
          <Spot
            key={space}
            className={space === touched?.space ? 'space chosen' : 'space'}
            says={about(space)}
            onPress={() => setTouched({ space, note: onTouch(space) })}
          >
            <path d={outline} />
          </Spot>
        ))}
        <g className="overlay">
          <Pieces contents={contents} />
        </g>
      </ZoomableMap>
      <div className="row">
        <small role="status">{touched ? `${about(touched.space)}. ${touched.note}` : board && captionOf(board)}</small>
        <select
          aria-label="Heroes on the map"
          value={heroes}
          onChange={({ target }) => setHeroes(Number(target.value))}
        >
          <Options choices={Object.entries(PARTIES)} />
        </select>
        <Button
          data-repeats
          onClick={() => {
            setSeed(seed + 1);
            setTouched(undefined);
          }}
        >
          Roll again
        </Button>
      </div>
    </section>
  );
}
