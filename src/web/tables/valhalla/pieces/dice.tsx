import './dice.css';
import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import type { Face, Weapon } from '../../../../games/valhalla/cards.ts';
import { DICE } from '../../../../games/valhalla/state.ts';
import { Icon } from '../../../parts/icon.tsx';
import { type Travels, travels } from '../../motion.tsx';
import { FACE_PICTURES } from './pictures.ts';

export const WeaponDie = ({ face, travels }: { face: Face; travels?: Travels | undefined }): ReactNode => (
  <span className={`weapon-die ${face}`} {...travels}>
    <Icon path={FACE_PICTURES[face]} />
  </span>
);

/** The name of a free die as a piece. `name` is one that `named` gives. */
export const freeDie = (seat: string, name: string): string => `${seat}-die/${name}`;

/** The dice that lie on a warrior. Those of a warrior on the table fly there from its owner's free dice. */
export interface Arming {
  seat: string;
  piece?: string;
}

/** A warrior's weapons: empty places, until the dice lie on them. */
export function Weapons({ weapons, arming }: { weapons: Weapon[]; arming?: Arming | undefined }): ReactNode {
  function flightOf({ seat, piece }: Arming, place: number, weapon: Weapon): Travels | undefined {
    const lastFirst = range(0, DICE).map((copy) => freeDie(seat, `${weapon}/${DICE - copy}`));
    return piece === undefined ? undefined : travels(`${piece}/die/${place}`, lastFirst);
  }
  return [...weapons.entries()].map(([place, weapon]) =>
    arming ? (
      <WeaponDie key={place} face={weapon} travels={flightOf(arming, place, weapon)} />
    ) : (
      <span key={place} className="weapon-place">
        <Icon path={FACE_PICTURES[weapon]} />
      </span>
    ),
  );
}
