import type { ReactNode } from 'react';
import { bookOf } from '../../../games/legends/book.ts';
import type { LegendFile } from '../../../games/legends/file/format.ts';
import { overview } from '../../../games/legends/pages.ts';
import { Rules } from '../../parts/cards.tsx';

/** What players know of a legend before it begins. It gives no card away. */
export function Summary({ legend }: { legend: LegendFile }): ReactNode {
  const { story, rules } = overview({ book: bookOf(legend), heroes: undefined });
  return (
    <div className="card-text">
      {story && <p className="card-story">{story}</p>}
      <Rules rules={rules} />
    </div>
  );
}
