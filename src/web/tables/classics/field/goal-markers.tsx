// The hexes that a side must reach, the things that it must fetch, and the weapons that lie about.

import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language/message.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import { thingsIn, whereIs } from '../../../../games/classics/special-rules/things.ts';
import type { State } from '../../../../games/classics/state.ts';
import { thingName, weaponName } from '../../../../games/classics/words/names.ts';
import { Spot } from '../../../parts/map/map.tsx';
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
  things: Phrase[];
  picture: string;
  className?: string;
}

const Lying = ({ at, things, picture, className = '' }: LyingProps): ReactNode => (
  <Spot className={`lying ${className}`} says={t('lying-here', { things })}>
    <path d={outline(at, 0.7)} />
    <Glyphs hexes={[at]} path={picture} size={30} />
  </Spot>
);

export function DroppedWeapons({ view }: { view: State }): ReactNode {
  const { ground } = view;
  return [...new Set(ground.map(({ at }) => at))].map((at) => {
    const weapons = ground.filter((item) => item.at === at).map(({ weapon }) => weapon);
    const picture = weapons.includes('spear') ? icon('barbed-spear') : icon('broadsword');
    return <Lying key={at} at={at} things={weapons.map((weapon) => weaponName(view, weapon))} picture={picture} />;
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
        return (
          !bearer && (
            <Lying key={thing.name} className="thing" at={at} things={[thingName(view, thing.name)]} picture={THING} />
          )
        );
      })}
    </>
  );
}
