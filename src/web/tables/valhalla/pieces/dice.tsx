import './dice.css';
import type { ReactNode } from 'react';
import type { Face, Weapon } from '../../../../games/valhalla/cards.ts';
import { Icon } from '../../../parts/icon.tsx';
import type { Travels } from '../../motion.tsx';
import { FACE_PICTURES } from './pictures.ts';

export const WeaponDie = ({ face, travels }: { face: Face; travels?: Travels | undefined }): ReactNode => (
  <span className={`weapon-die ${face}`} {...travels}>
    <Icon path={FACE_PICTURES[face]} />
  </span>
);

/** The name of a free die as a piece. `name` is one that `named` gives. */
export const freeDie = (seat: string, name: string): string => `${seat}-die/${name}`;

/** The dice that lie on a warrior. */
export interface Arming {
  /** On the table, they fly there from their owner's free dice. */
  flightOf?(weapon: Weapon, place: number): Travels;
}

/** A warrior's weapons: empty places, until the dice lie on them. */
export function Weapons({ weapons, arming }: { weapons: Weapon[]; arming?: Arming | undefined }): ReactNode {
  return [...weapons.entries()].map(([place, weapon]) =>
    arming ? (
      <WeaponDie key={place} face={weapon} travels={arming.flightOf?.(weapon, place)} />
    ) : (
      <span key={place} className="weapon-place">
        <Icon path={FACE_PICTURES[weapon]} />
      </span>
    ),
  );
}
