import './shown-cards.css';
import type { ReactNode } from 'react';
import { CardFace, type Face } from './face.tsx';

interface Props {
  title: string;
  faces: Face[];
  /** What comes of them. */
  children?: ReactNode;
}

/** A scene in which cards are turned over for all to read. */
export const ShownCards = ({ title, faces, children }: Props): ReactNode => (
  <div className="shown-cards">
    <h2>{title}</h2>
    <div className={faces.length > 4 ? 'many' : undefined}>
      {[...faces.entries()].map(([place, face]) => (
        <span key={place}>
          <CardFace face={face} />
        </span>
      ))}
    </div>
    {children && <p>{children}</p>}
  </div>
);
