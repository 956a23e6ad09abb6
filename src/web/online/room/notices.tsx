// What an online table has to say beside the game.

import { type ReactNode, useState } from 'react';
import { words } from '../../../engine/language/words.ts';
import { textOf } from '../../../engine/match/log.ts';
import type { TakeBack } from '../../../engine/online.ts';
import { sentences } from '../../../engine/phrases.ts';
import { say, t } from '../../messages/index.ts';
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
  const later = undoes.slice(1);
  const movers = [...new Set(later.map((mover) => session.nameAt(mover)))];
  const request = say('asks-take-back', { name: session.nameAt(seat) });
  return words(sentences(request, later.length > 0 && say('also-undoes', { count: later.length, movers })));
}

export function TakeBackNotice({ session }: Props): ReactNode {
  const { takeBack } = useStore(session.latest);
  const { mine } = useStore(session.snapshot);
  useTimeToSee(takeBack?.seat);
  if (!takeBack) return null;
  return (
    <Notice label={t('a-take-back')} className="request" role="status">
      <div className="row">
        <p>{takeBackWords(session, takeBack)}</p>
        {mine.some((seat) => !takeBack.agreed.includes(seat)) && (
          <Button onClick={() => session.takeBack(true)}>{t('allow')}</Button>
        )}
        {mine.length > 0 && (
          <Button onClick={() => session.takeBack(false)}>
            {mine.includes(takeBack.seat) ? t('never-mind') : t('refuse')}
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
    <Notice label={t('news')} onClose={() => setPutAway(news.number)}>
      {textOf(news)}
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
        <Notice label={t('your-key')} className="can-wait" onClose={() => changeKeys({ isUrged: true })}>
          <div className="row">
            <p>{t('seat-key-not-saved')}</p>
            <Button onClick={() => setShowsKey(true)}>{t('save-key')}</Button>
            {mayNotify && <Button onClick={turnOn}>{t('notify-me')}</Button>}
          </div>
        </Notice>
      )}
      {showsKey && <KeyDialog onClose={() => setShowsKey(false)} />}
    </>
  );
}
