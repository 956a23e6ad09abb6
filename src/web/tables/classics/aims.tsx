// The hexes that a side must reach, and the things that it must fetch.
import type { ReactNode } from 'react';
import { thingsIn, whereIs } from '../../../games/classics/special-rules/things.ts';
import type { State } from '../../../games/classics/state.ts';
import { Glyph } from '../../parts/icon.tsx';
import { Spot, Upright } from '../../parts/map/map.tsx';
import { Glyphs, outline, outlines, pointOf } from './ground.tsx';

export const THING = icon('locked-chest');

export function Flags({ hexes, side }: { hexes: number[]; side: number }): ReactNode {
  return (
    <g className={`aim side-${side}`}>
      <path className="flagged" d={outlines(hexes, 0.86)} />
      <Glyphs hexes={hexes} className="flag" path={icon('flying-flag')} size={hexes.length > 12 ? 16 : 26} />
    </g>
  );
}

export function Aims({ view }: { view: State }): ReactNode {
  const hexesOf = (side: string): number[] => [
    ...new Set(view.goals.flatMap((goal) => (goal.kind === 'reach' && goal.side === side ? goal.hexes : []))),
  ];
  return (
    <>
      {view.sides.map((side, place) => (
        <Flags key={side} hexes={hexesOf(side)} side={place} />
      ))}
      {thingsIn(view).map((thing) => {
        const { at, bearer } = whereIs(view, thing);
        return (
          !bearer && (
            <Spot key={thing.name} className="lying thing" says={`Here: ${thing.name}.`}>
              <path d={outline(at, 0.7)} />
              <Upright at={pointOf(at)}>
                <Glyph path={THING} size={30} />
              </Upright>
            </Spot>
          )
        );
      })}
    </>
  );
}
