import art from '../art/art.pictures.ts';
import './wolf.css';
import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { t } from '../../../../games/valhalla/messages/index.ts';
import { FULL_PILE } from '../../../../games/valhalla/state.ts';

export const Wolf = ({ isChained }: { isChained: boolean }): ReactNode => (
  <span className="great-wolf">
    <img src={art.fenrir} alt="" />
    {isChained && <img src={art.chain} alt="" />}
  </span>
);

/** The cards that he has had, and the places for those that will fill him. */
export const Pile = ({ cards }: { cards: number }): ReactNode => (
  <span className="wolf-pile">
    {range(1, FULL_PILE).map((place) => (
      <span key={place} className={place > cards ? undefined : 'eaten'} />
    ))}
    <b>{t('pile-count', { cards, full: FULL_PILE })}</b>
  </span>
);
