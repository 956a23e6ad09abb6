import type { ReactNode } from 'react';
import { sure } from '../../../../../engine/errors.ts';
import { Glyph } from '../../../../parts/icon.tsx';
import type { Point } from '../../../../parts/map/geometry.ts';
import { settings } from '../../../../settings.ts';
import { useStore } from '../../../../store.ts';
import { useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';
import { centreOf } from '../map/land.ts';
import { routesIn } from '../map/routes.ts';
import { PORTRAITS } from '../pictures.ts';

/** How far apart the lines of heroes run who share a way, and the flags of those who share a target. */
const LANE = 4;
const FLAG = 23;

/** Each hero's way as a line in the hero's colour, and the target as a flag with the hero's picture. */
export function PlanOnMap(): ReactNode {
  const { game, view, party } = useSeated<View>();
  const { planOnMap } = useStore(settings);
  if (!planOnMap || !party?.briefing) return null;
  const routes = routesIn(game, view, party.briefing);
  return routes.map(({ hero, spaces }) => {
    const shift = (view.order.indexOf(hero) - (view.order.length - 1) / 2) * LANE;
    const inLane = ([x, y]: Point): Point => [x + shift, y + shift];
    const line = `M${spaces.map(centreOf).map(inLane).join('L')}`;
    const target = sure(spaces.at(-1));
    const bound = routes.filter((route) => route.spaces.at(-1) === target).map((route) => route.hero);
    const [x, y] = centreOf(target);
    const flagX = x + (bound.indexOf(hero) - (bound.length - 1) / 2) * FLAG;
    return (
      <g key={hero} className={`route ${hero} ${party.companions.includes(hero) ? '' : 'suggested'}`}>
        <path className="casing" d={line} />
        <path className="line" d={line} />
        <g className="target" transform={`translate(${flagX} ${y - 50})`}>
          <path d="M-11-11H11V11L0 18-11 11Z" />
          <Glyph path={PORTRAITS[hero]} size={19} />
        </g>
      </g>
    );
  });
}
