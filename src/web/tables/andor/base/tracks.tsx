import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { count, listed } from '../../../../engine/words.ts';
import { priceOf, RETIRED, sharesTime } from '../../../../games/andor/base/heroes/time.ts';
import { type HeroId, LETTERS, type Letter } from '../../../../games/andor/base/pieces.ts';
import { Change } from '../../../parts/change.tsx';
import { Fact } from '../../../parts/explainer.tsx';
import { Icon } from '../../../parts/icon.tsx';
import { travels } from '../../motion.tsx';
import type { View } from './legend.ts';
import { PORTRAITS } from './pictures.ts';
import { useLegendTheme } from './theme.ts';

function aboutHour(view: View, hour: number, note: string | undefined): string {
  if (hour === RETIRED) return 'The day has ended';
  const price = priceOf(view, hour);
  const cost = price > 0 ? ` costs ${price} willpower` : '';
  const mark = note ? `, ${note}` : '';
  return price === Infinity ? `Hour ${hour} does not exist today` : `Hour ${hour}${cost}${mark}`;
}

function lookOf({ narrator }: View, letter: Letter, note: string | undefined): string {
  if (letter === narrator) return 'now';
  if (letter < narrator) return 'past';
  return note ? 'dear' : '';
}

const markersAt = (view: View, hour: number): number[] =>
  [...view.markers.keys()].filter((marker) => view.markers[marker] === hour);

const ownerOf = (view: View, marker: number): HeroId | undefined => (sharesTime(view) ? undefined : view.order[marker]);

function hourWords(view: View, hour: number, note: string | undefined): string {
  const who = listed(markersAt(view, hour).map((marker) => ownerOf(view, marker) ?? `marker ${marker + 1}`));
  return `${aboutHour(view, hour, note)}${who && `: ${who}`}.`;
}

const letterWords = ({ narrator }: View, letter: Letter, note = ''): string =>
  `${letter}. ${letter === narrator ? 'The narrator is here, and moves on at each sunrise and each kill. ' : ''}${note}`;

const HOURS = [...range(0, 10), RETIRED];

function Peg({ view, marker }: { view: View; marker: number }): ReactNode {
  const owner = ownerOf(view, marker);
  return (
    <span className={`peg ${owner ?? 'keeper'}`} {...travels(`marker-${marker}`)}>
      <Icon className="portrait" path={owner ? PORTRAITS[owner] : icon('hourglass')} />
    </span>
  );
}

/** One thing to touch, whose cells each explain themselves. */
export function Tracks({ view }: { view: View }): ReactNode {
  const theme = useLegendTheme();
  const [letters, hours] = [theme.letters(view), theme.hours(view)];
  const shields = `${count(view.shields, 'free shield')} in the castle. A creature that finds none loses you the legend.`;
  const taken = HOURS.filter((hour) => view.markers.includes(hour)).map((hour) => hourWords(view, hour, hours[hour]));
  return (
    <Fact
      className="tracks"
      says={[...taken, letterWords(view, view.narrator, letters[view.narrator]), shields].join(' ')}
    >
      <span className="track">
        {HOURS.map((hour) => (
          <span
            key={hour}
            data-explain={hourWords(view, hour, hours[hour])}
            className={priceOf(view, hour) > 0 || hours[hour] ? 'dear' : ''}
          >
            {hour === RETIRED ? <Icon path={icon('night-sleep')} /> : hour}
            {markersAt(view, hour).map((marker) => (
              <Peg key={marker} view={view} marker={marker} />
            ))}
          </span>
        ))}
      </span>
      <span className="track">
        {LETTERS.map((letter) => (
          <span
            key={letter}
            data-explain={letterWords(view, letter, letters[letter])}
            className={lookOf(view, letter, letters[letter])}
          >
            {letter}
            {letters[letter] && '★'}
          </span>
        ))}
        <span data-explain={shields} className="shields">
          <Icon path={icon('castle')} /> <Icon path={icon('round-shield')} />
          {view.shields}
          <Change value={view.shields} />
        </span>
      </span>
    </Fact>
  );
}
