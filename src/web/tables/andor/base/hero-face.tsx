import type { ReactNode } from 'react';
import type { HeroId } from '../../../../games/andor/base/pieces.ts';
import portraits from './figures/portraits.pictures.ts';

/** As large as an icon, on the colour of the hero whose class is around it. */
export const HeroFace = ({ id }: { id: HeroId }): ReactNode => (
  <img className="icon portrait" src={portraits[id]} alt="" />
);
