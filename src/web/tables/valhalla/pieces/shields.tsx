import './shields.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { range } from '../../../../engine/lists.ts';
import { SHIELDS } from '../../../../games/valhalla/state.ts';
import { useSeated } from '../../table.ts';

export const Shields = ({ seat, left }: { seat: Seat; left: number }): ReactNode => (
  <span className="shield-row" style={{ '--colour': useSeated().looks[seat]?.colour }}>
    {range(1, SHIELDS).map((place) => (
      <span key={place} className={place > left ? 'war-shield lost' : 'war-shield'} />
    ))}
  </span>
);
