import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

/** How a player or a figure is recognised. The colour must be dark enough for a white picture. */
export interface Look {
  picture: string;
  colour: string;
  /** The addresses of its painted face, and of its whole figure. */
  portrait?: string | undefined;
  figure?: string | undefined;
}

/** A round portrait, twice as large as the text around it. */
export const Avatar = ({ look: { picture, colour, portrait } }: { look: Look }): ReactNode => (
  <span className="avatar" style={{ '--colour': colour }}>
    {portrait ? <img src={portrait} alt="" /> : <Icon path={picture} />}
  </span>
);

/** The whole figure if there is one, and else the portrait. */
export const Standing = ({ look }: { look: Look }): ReactNode =>
  look.figure ? (
    <span className="standing-figure" style={{ '--colour': look.colour }}>
      <img src={look.figure} alt="" />
    </span>
  ) : (
    <Avatar look={look} />
  );
