// Points the way to places that matter and are out of sight.
import type { ReactNode } from 'react';
import { type Box, contains, middleOf, type Point } from './geometry.ts';

export interface Signpost {
  at: Point;
  label: string;
}

/** The signposts and `inSight` are as the screen has them, after any turn of the map. */
export function Signposts({ signposts, inSight }: { signposts: Signpost[]; inSight: Box }): ReactNode {
  const [middleX, middleY] = middleOf(inSight);
  return (
    <div className="signposts" aria-hidden="true">
      {signposts
        .filter(({ at }) => !contains(inSight, at))
        .map(({ at: [x, y], label }) => (
          <small key={label}>
            {label} <b style={{ rotate: `${Math.atan2(y - middleY, x - middleX)}rad` }}>➔</b>
          </small>
        ))}
    </div>
  );
}
