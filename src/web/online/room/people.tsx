// The people at an online table, and their chat.

import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { messageOf, sure } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { labels } from '../../../engine/phrases.ts';
import { t } from '../../messages/index.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Alert } from '../../parts/page.tsx';
import { useStore } from '../../store.ts';
import { Sheet } from '../../tables/places.tsx';
import { useSeated } from '../../tables/table.ts';
import { noteBeside } from '../connection/names.ts';
import type { OnlineSession } from '../connection/session.ts';
import { paceWords } from '../patience.ts';
import { sitterName } from '../sitters.ts';
import { useWaits, waitWords } from './clocks.tsx';
import { OverdueButton } from './overdue.tsx';

interface Props {
  session: OnlineSession;
}

function Sitters({ session }: Props): ReactNode {
  const { sitters, present, spectators, mine, out, options, patience } = useStore(session.latest);
  const waits = useWaits(session);
  const { looks } = useSeated();
  const isSeated = Object.keys(mine).length > 0;
  function whereabouts(seat: Seat): string {
    if (sitters[seat]?.free) return t('seat-free');
    if (sitters[seat]?.bot) return '';
    return seat in mine || present.includes(seat) ? t('here') : t('away');
  }
  return (
    <>
      {Object.entries(sitters).map(([seat, sitter]) => {
        const seatName = session.game.seatName(seat, options);
        const wait = waits.find((one) => one.seat === seat);
        const notes = [whereabouts(seat), out.includes(seat) && t('seat-out'), wait && waitWords(wait)];
        return (
          <div key={seat}>
            <Avatar look={sure(looks[seat])} /> <b>{words(seatName)}</b> {noteBeside(seatName, sitterName(sitter))}{' '}
            <small>{words(labels(...notes))}</small>{' '}
            {wait && wait.left <= 0 && isSeated && !(seat in mine) && <OverdueButton session={session} seat={seat} />}
          </div>
        );
      })}
      <small>{words(labels(paceWords(patience), spectators > 0 && t('spectators', { count: spectators })))}</small>
    </>
  );
}

export function People({ session }: Props): ReactNode {
  const { chat, mine } = useStore(session.latest);
  const [text, setText] = useState('');
  const [failure, setFailure] = useState('');
  // Any word from the server shows that it can be reached again.
  useEffect(() => session.latest.subscribe(() => setFailure('')), [session]);
  useEffect(() => session.contact.subscribe(() => session.contact.get() === 'good' && setFailure('')), [session]);
  /** The field is free for the next remark at once. One that fails comes back into it. */
  function say(event: FormEvent): void {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    setFailure('');
    session.say(text).catch((error) => {
      setText((typed) => `${text} ${typed}`.trim());
      setFailure(messageOf(error));
    });
  }
  return (
    <Sheet id="people" label={t('chat')} picture={icon('conversation')} news={chat.length} className="people">
      <Sitters session={session} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <section className="chat" aria-label={t('chat')} aria-live="polite" tabIndex={0}>
        <div>
          {chat.map((remark) => (
            <div key={remark.number}>
              <b>{remark.name}:</b> {remark.text}
            </div>
          ))}
        </div>
      </section>
      {Object.keys(mine).length > 0 && (
        <form className="row link" onSubmit={say}>
          <input
            aria-label={t('remark')}
            placeholder={t('remark-hint')}
            maxLength={500}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <button type="submit">{t('send-remark')}</button>
        </form>
      )}
      <Alert>{failure}</Alert>
    </Sheet>
  );
}
