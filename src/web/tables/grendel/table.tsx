import './table.css';
import type { ReactNode } from 'react';
import type { View } from '../../../games/grendel/view.ts';
import { useSeated } from '../table.ts';
import { Choices } from './choices.tsx';
import { FighterPanel } from './fighters.tsx';
import { OwnHand } from './hand.tsx';
import { Middle } from './middle.tsx';
import { Track } from './track.tsx';

export function Table(): ReactNode {
  const { view } = useSeated<View>();
  return (
    <div className={view.seat ? 'duel' : 'duel watched'}>
      <FighterPanel seat="beowulf" />
      <FighterPanel seat="grendel" />
      <Track />
      <Middle />
      {view.seat && <OwnHand />}
      <Choices />
    </div>
  );
}
