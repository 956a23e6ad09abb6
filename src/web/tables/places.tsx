// The places around the board, into which a table puts what is no part of it.

import { createContext, type ReactNode, useContext, useState } from 'react';
import { createPortal } from 'react-dom';
import { sure } from '../../engine/errors.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';

export type PlaceId = 'answers' | 'notices' | 'tabs' | 'sheets';

export interface Places {
  nodes: Partial<Record<PlaceId, HTMLElement | null>>;
  /** The id of the open sheet. */
  sheet: string | undefined;
  openSheet(id: string | undefined): void;
  /** Closes a sheet that lies over the board. One that is beside it stays. */
  showBoard(): void;
  /** A scene, the ending or the waiting room has the board's place. */
  isBoardHidden: boolean;
}

export const PlacesContext = createContext<Places | undefined>(undefined);

export const usePlaces = (): Places => sure(useContext(PlacesContext));

function In({ place, children }: { place: PlaceId; children: ReactNode }): ReactNode {
  const node = usePlaces().nodes[place];
  return node && createPortal(children, node);
}

/** What can be done now. */
export const Dock = ({ children }: { children: ReactNode }): ReactNode =>
  !usePlaces().isBoardHidden && <RoomDock>{children}</RoomDock>;

/** The same for the room's own buttons, which stay while the board is hidden. */
export const RoomDock = ({ children }: { children: ReactNode }): ReactNode => <In place="answers">{children}</In>;

interface NoticeProps {
  label: string;
  className?: string;
  role?: 'status' | 'alert';
  onClose?: (() => void) | undefined;
  children: ReactNode;
}

/** Something that needs a look now. It floats over the top of the board, where a phone has room for three short lines. */
export const Notice = ({ label, className = '', role, onClose, children }: NoticeProps): ReactNode => (
  <In place="notices">
    <section className={`notice parchment ${className}`} aria-label={label}>
      <div role={role}>{children}</div>
      {onClose && (
        <Button className="quiet" aria-label={t('put-away', { label })} onClick={onClose}>
          ✕
        </Button>
      )}
    </section>
  </In>
);

/** A notice that stays away once it has been put away. */
export function PassingNotice(props: Omit<NoticeProps, 'onClose'>): ReactNode {
  const [isPutAway, setPutAway] = useState(false);
  return !isPutAway && <Notice {...props} onClose={() => setPutAway(true)} />;
}

interface SheetProps {
  id: string;
  label: string;
  picture: string;
  /** The tab has a badge while this is not what it was when the sheet was last seen. */
  news?: string | number;
  /** By default, all that there is. */
  seenAtFirst?: string | number;
  className?: string;
  children: ReactNode;
}

/** A tab, and what it unfolds. */
export function Sheet({ id, label, picture, news, seenAtFirst, className = '', children }: SheetProps): ReactNode {
  const { sheet, openSheet } = usePlaces();
  const [seen, setSeen] = useState(seenAtFirst ?? news);
  const isOpen = sheet === id;
  if (isOpen && seen !== news) setSeen(news);
  return (
    <>
      <In place="tabs">
        <Button data-sheet={id} aria-expanded={isOpen} onClick={() => openSheet(isOpen ? undefined : id)}>
          <Icon path={picture} />
          {label}
          {seen !== news && <b className="badge" role="img" aria-label={t('with-news')} />}
        </Button>
      </In>
      {isOpen && (
        <In place="sheets">
          <div className={className.includes('parchment') ? 'sheet-frame parchment' : 'sheet-frame'}>
            <div className="sheet-top">
              <h2>{label}</h2>
              <Button className="quiet" aria-label={t('close-sheet', { label })} onClick={() => openSheet(undefined)}>
                ✕
              </Button>
            </div>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
            <section className={`sheet-page ${className}`} aria-label={label} tabIndex={0}>
              {children}
            </section>
          </div>
        </In>
      )}
    </>
  );
}
