import './fenrir.css';
import type { ReactNode } from 'react';
import { CardPicture } from '../pieces/card.tsx';
import { Pile, Wolf } from '../pieces/wolf.tsx';

interface Props {
  /** It decides how he moves, and whether he is chained. */
  deed: 'appears' | 'captured' | 'sent' | 'devours' | 'leaves';
  title: string;
  /** The warrior in his jaws. */
  prey?: string;
  pile?: number;
  children?: ReactNode;
}

export const FenrirScene = ({ deed, title, prey, pile, children }: Props): ReactNode => (
  <div className={`fenrir-scene ${deed}`} data-sound={deed === 'devours' ? 'blow' : 'howl'}>
    <div className="wolf-and-prey">
      <Wolf isChained={deed === 'captured'} />
      {prey && <CardPicture id={prey} />}
    </div>
    <div>
      <h2>{title}</h2>
      {pile !== undefined && <Pile cards={pile} />}
      {children && <p>{children}</p>}
    </div>
  </div>
);
