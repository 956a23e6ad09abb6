import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { bookOf } from '../../../games/legends/book.ts';
import type { LegendFile } from '../../../games/legends/file/format.ts';
import { allPages } from '../../../games/legends/pages.ts';
import { Rules } from '../../parts/cards.tsx';

/** What players know of a legend before it begins. It gives no card away. */
export function Summary({ legend }: { legend: LegendFile }): ReactNode {
  const { story, rules } = sure(allPages({ book: bookOf(legend), heroes: undefined })[0]);
  return (
    <div className="card-text">
      {story && <p className="card-story">{story}</p>}
      <Rules rules={rules} />
    </div>
  );
}
