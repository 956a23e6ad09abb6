import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

/** How a player or a figure is recognised. The colour must be dark enough for a white picture. */
export interface Look {
  picture: string;
  colour: string;
}

/** A round portrait, twice as large as the text around it. */
export const Avatar = ({ look: { picture, colour } }: { look: Look }): ReactNode => (
  <span className="avatar" style={{ '--colour': colour }}>
    <Icon path={picture} />
  </span>
);
