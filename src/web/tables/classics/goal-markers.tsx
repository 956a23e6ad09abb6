// The hexes that a side must reach, the things that it must fetch, and the weapons that lie about.
import type { ReactNode } from 'react';
import { displayName } from '../../../games/classics/combat/arms.ts';
import { thingsIn, whereIs } from '../../../games/classics/special-rules/things.ts';
import type { State } from '../../../games/classics/state.ts';
import { Spot } from '../../parts/map/map.tsx';
import { Glyphs, outline, outlines } from './ground.tsx';

export const THING = icon('locked-chest');

export function Flags({ hexes, side }: { hexes: number[]; side: number }): ReactNode {
  return (
    <g className={`aim side-${side}`}>
      <path className="flagged" d={outlines(hexes, 0.86)} />
      <Glyphs hexes={hexes} className="flag" path={icon('flying-flag')} size={hexes.length > 12 ? 16 : 26} />
    </g>
  );
}

interface LyingProps {
  at: number;
  name: string;
  picture: string;
  className?: string;
}

const Lying = ({ at, name, picture, className = '' }: LyingProps): ReactNode => (
  <Spot className={`lying ${className}`} says={`Here: ${name}.`}>
    <path d={outline(at, 0.7)} />
    <Glyphs hexes={[at]} path={picture} size={30} />
  </Spot>
);

export function DroppedWeapons({ view: { ground } }: { view: State }): ReactNode {
  return [...new Set(ground.map(({ at }) => at))].map((at) => {
    const weapons = ground.filter((item) => item.at === at).map(({ weapon }) => displayName(weapon));
    const picture = weapons.includes('spear') ? icon('barbed-spear') : icon('broadsword');
    return <Lying key={at} at={at} name={weapons.join(', ')} picture={picture} />;
  });
}

export function GoalMarkers({ view }: { view: State }): ReactNode {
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
        return !bearer && <Lying key={thing.name} className="thing" at={at} name={thing.name} picture={THING} />;
      })}
    </>
  );
}
