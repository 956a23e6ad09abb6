import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { count, listed } from '../../../engine/words.ts';
import { LETTERS, type Letter } from '../../../games/andor/pieces.ts';
import { priceOf, RETIRED, sharesTime } from '../../../games/andor/time.ts';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { PORTRAITS } from './pictures.ts';

const DEADLINES: Partial<Record<Letter, string>> = {
  D: 'Gilda must be cured by now. A horde arrives.',
  H: 'The alpha wolf must be tamed by now. The search for the Troll begins.',
  N: 'The legend ends.',
};

function aboutHour(view: View, hour: number): string {
  if (hour === RETIRED) return 'The day has ended';
  const price = priceOf(view, hour);
  const cost = price > 0 ? ` costs ${price} willpower` : '';
  const mark = hour === view.marks.varkur?.hour ? ', at which Varkur leaps' : '';
  return price === Infinity ? `Hour ${hour} does not exist today` : `Hour ${hour}${cost}${mark}`;
}

function lookOf({ narrator }: View, letter: Letter): string {
  if (letter === narrator) return 'now';
  if (letter < narrator) return 'past';
  return DEADLINES[letter] ? 'dear' : '';
}

export function Tracks({ view }: { view: View }): ReactNode {
  return (
    <div className="tracks">
      <section className="track" aria-label="The time track">
        {[...range(0, 10), RETIRED].map((hour) => {
          const markers = [...view.markers.keys()].filter((marker) => view.markers[marker] === hour);
          const owners = markers.map((marker) => (sharesTime(view) ? undefined : view.order[marker]));
          const who = listed(markers.map((marker, index) => owners[index] ?? `marker ${marker + 1}`));
          return (
            <Fact
              key={hour}
              says={`${aboutHour(view, hour)}${who && `: ${who}`}.`}
              className={priceOf(view, hour) > 0 || hour === view.marks.varkur?.hour ? 'dear' : ''}
            >
              {hour === RETIRED ? <Icon path={icon('night-sleep')} /> : hour}
              <span className="pegs">
                {markers.map((marker, index) => (
                  <Icon
                    key={marker}
                    className={owners[index] ?? 'keeper'}
                    path={owners[index] ? PORTRAITS[owners[index]] : icon('hourglass')}
                  />
                ))}
              </span>
            </Fact>
          );
        })}
      </section>
      <section className="track" aria-label="The legend track">
        {LETTERS.map((letter) => (
          <Fact
            key={letter}
            says={`${letter}. ${letter === view.narrator ? 'The narrator is here, and moves on at each sunrise and each kill. ' : ''}${DEADLINES[letter] ?? ''}`}
            className={lookOf(view, letter)}
          >
            {letter}
            {DEADLINES[letter] && <Icon path={icon('round-star')} />}
          </Fact>
        ))}
        <Fact
          says={`${count(view.shields, 'free shield')} in the castle. A creature that finds none loses you the legend.`}
          className="shields"
        >
          <Icon path={icon('round-shield')} />
          {view.shields}
        </Fact>
      </section>
    </div>
  );
}
