import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { range } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { priceOf, RETIRED, sharesTime } from '../../../../games/andor/base/heroes/time.ts';
import { say, t } from '../../../../games/andor/base/messages/index.ts';
import { type HeroId, LETTERS, type Letter } from '../../../../games/andor/base/pieces.ts';
import { nameOf } from '../../../../games/andor/base/words/names.ts';
import { Change } from '../../../parts/change.tsx';
import { Fact } from '../../../parts/explainer.tsx';
import { Icon } from '../../../parts/icon.tsx';
import { travels } from '../../motion.tsx';
import { HeroFace } from './hero-face.tsx';
import type { View } from './legend.ts';
import { useLegendTheme } from './theme.ts';

function aboutHour(view: View, hour: number): Phrase {
  if (hour === RETIRED) return say('hour-retired');
  const price = priceOf(view, hour);
  return price === Infinity ? say('hour-missing', { hour }) : say('hour', { hour, price });
}

function lookOf({ narrator }: View, letter: Letter, note: Phrase | undefined): string {
  if (letter === narrator) return 'now';
  if (letter < narrator) return 'past';
  return note ? 'dear' : '';
}

const markersAt = (view: View, hour: number): number[] =>
  [...view.markers.keys()].filter((marker) => view.markers[marker] === hour);

const ownerOf = (view: View, marker: number): HeroId | undefined => (sharesTime(view) ? undefined : view.order[marker]);

function hourWords(view: View, hour: number, note: Phrase | undefined): string {
  const markers = markersAt(view, hour).map((marker) => {
    const id = ownerOf(view, marker);
    return id ? nameOf({ id }) : say('shared-marker', { marker: marker + 1 });
  });
  const about = aboutHour(view, hour);
  return words(sentences(say('hour-with-markers', { hour: about, markers }), note));
}

const letterWords = ({ narrator }: View, letter: Letter, note: Phrase | undefined): string =>
  words(sentences(say('lead-in', { title: letter }), letter === narrator && say('narrator-is-here'), note));

const HOURS = [...range(0, 10), RETIRED];

function Peg({ view, marker }: { view: View; marker: number }): ReactNode {
  const owner = ownerOf(view, marker);
  return (
    <span className={`peg ${owner ?? 'keeper'}`} {...travels(`marker-${marker}`)}>
      {owner ? <HeroFace id={owner} /> : <Icon className="portrait" path={icon('hourglass')} />}
    </span>
  );
}

/** One thing to touch, whose cells each explain themselves. */
export function Tracks({ view }: { view: View }): ReactNode {
  const theme = useLegendTheme();
  const [letters, hours] = [theme.letters(view), theme.hours(view)];
  const shields = t('about-shields', { shields: view.shields });
  const taken = HOURS.filter((hour) => view.markers.includes(hour)).map((hour) => hourWords(view, hour, hours[hour]));
  return (
    <Fact
      className="tracks"
      says={words(sentences(...taken, letterWords(view, view.narrator, letters[view.narrator]), shields))}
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
