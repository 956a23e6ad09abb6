// What an online table has to say beside the game.
import { type ReactNode, useState } from 'react';
import type { TakeBack } from '../../../engine/online.ts';
import { count, listed } from '../../../engine/words.ts';
import { Button } from '../../parts/button.tsx';
import { useTimeToSee } from '../../parts/input-guard.ts';
import { useStore } from '../../store.ts';
import { Notice } from '../../tables/places.tsx';
import type { OnlineSession } from '../connection/session.ts';
import { changeKeys, keys } from '../keys/key.ts';
import { KeyDialog } from '../keys/key-dialog.tsx';
import { notifying, turnOn } from '../notifications/subscription.ts';

interface Props {
  session: OnlineSession;
}

function takeBackWords(session: OnlineSession, { seat, undoes = [] }: TakeBack): string {
  const request = `${session.nameAt(seat)} asks to take back a move.`;
  const later = undoes.slice(1);
  if (later.length === 0) return request;
  const movers = listed([...new Set(later.map((mover) => session.nameAt(mover)))]);
  return `${request} That also undoes ${count(later.length, 'later move')}, by ${movers}.`;
}

export function TakeBackNotice({ session }: Props): ReactNode {
  const { takeBack } = useStore(session.latest);
  const { mine } = useStore(session.snapshot);
  useTimeToSee(takeBack?.seat);
  if (!takeBack) return null;
  return (
    <Notice label="A take-back" className="request sudden" role="status">
      <div className="row">
        <p>{takeBackWords(session, takeBack)}</p>
        {mine.some((seat) => !takeBack.agreed.includes(seat)) && (
          <Button onClick={() => session.takeBack(true)}>Allow it</Button>
        )}
        {mine.length > 0 && (
          <Button onClick={() => session.takeBack(false)}>
            {mine.includes(takeBack.seat) ? 'Never mind' : 'Refuse'}
          </Button>
        )}
      </div>
    </Notice>
  );
}

/** It stays until it is put away, or this player has moved. */
export function NewsNotice({ session }: Props): ReactNode {
  const { news, lastOwn, outcome, takeBack } = useStore(session.latest);
  const [putAway, setPutAway] = useState(0);
  if (!news || news.number === putAway || lastOwn > news.version || outcome || takeBack) return null;
  return (
    <Notice label="News" role="status" onClose={() => setPutAway(news.number)}>
      {news.text}
    </Notice>
  );
}

/** Shown once the table is full, until the key is saved or the notice put away. */
export function KeyNotice({ session }: Props): ReactNode {
  const { mine, sitters, outcome } = useStore(session.latest);
  const { isSaved, isUrged } = useStore(keys);
  const mayNotify = useStore(notifying) === 'off';
  const [showsKey, setShowsKey] = useState(false);
  const isPlaying = Object.keys(mine).length > 0 && !outcome && Object.values(sitters).every(({ free }) => !free);
  return (
    <>
      {isPlaying && !isSaved && !isUrged && (
        <Notice label="Your key" className="can-wait" onClose={() => changeKeys({ isUrged: true })}>
          <div className="row">
            <p>Only this browser has the key to your seat.</p>
            <Button onClick={() => setShowsKey(true)}>Save your key…</Button>
            {mayNotify && <Button onClick={turnOn}>Notify me</Button>}
          </div>
        </Notice>
      )}
      {showsKey && <KeyDialog onClose={() => setShowsKey(false)} />}
    </>
  );
}
