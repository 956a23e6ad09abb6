import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import type { LegendFile } from '../../../games/andor/written-legends/file/format.ts';
import { bookOf } from '../../../games/andor/written-legends/legend-index.ts';
import { overview } from '../../../games/andor/written-legends/words/pages.ts';
import { Rules } from '../../parts/cards.tsx';

/** What players know of a legend before it begins. It gives no card away. */
export function Summary({ legend }: { legend: LegendFile }): ReactNode {
  const { story, rules } = overview({ book: bookOf(legend), heroes: undefined });
  return (
    <div className="card-text">
      {story && <p className="card-story">{words(story)}</p>}
      <Rules rules={rules} />
    </div>
  );
}
