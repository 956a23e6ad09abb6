// What the cyclops's cave adds to the field: the stone, where to go now, and whom he is after.

import type { ReactNode } from 'react';
import { plainBoardOf } from '../../../../games/classics/board/terrain.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import { centreOf, greeksOf, isBlind } from '../../../../games/classics/scenarios/cyclops-giant.ts';
import { caveStepOf, isByTheStone } from '../../../../games/classics/scenarios/cyclops-steps.ts';
import type { View } from '../../../../games/classics/view.ts';
import { Glyph } from '../../../parts/icon.tsx';
import type { Box, Point } from '../../../parts/map/geometry.ts';
import { boxAround, cornersOf } from '../../../parts/map/geometry.ts';
import { Upright } from '../../../parts/map/map.tsx';
import { Flags } from './goal-markers.tsx';
import { pointOf, SPACING } from './ground.tsx';

export const STONE: Point = [9.1 * SPACING, 0];
const STONE_SIZE = 110;

export const withTheStone = (box: Box): Box => boxAround([...cornersOf(box), [STONE[0] + STONE_SIZE / 2, 0]]);

/** The stone, where the action is so close to it that the frame would cut it. */
export const stoneBeside = (action: Point[]): Point[] =>
  action.some(([x]) => x > STONE[0] - 3 * SPACING) ? [STONE] : [];

export function Cave({ view }: { view: View }): ReactNode {
  return (
    <>
      {caveStepOf(view) === 'lure' && <Flags hexes={plainBoardOf(view).hexes.filter(isByTheStone)} side={0} />}
      <g className="landmark">
        <Upright at={STONE}>
          <Glyph className="stone" path={icon('rock')} size={STONE_SIZE} />
          <text y={8} fontSize={22}>
            {t('the-stone')}
          </text>
        </Upright>
      </g>
    </>
  );
}

/** A ring round the Greek whom he would strike. */
export function Prey({ view }: { view: View }): ReactNode {
  const greeks = greeksOf(view);
  if (isBlind(view) || greeks.length === 0) return null;
  const [x, y] = pointOf(centreOf(greeks).at);
  return <circle className="prey" cx={x} cy={y} r={26} />;
}
