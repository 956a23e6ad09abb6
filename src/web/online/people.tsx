// The people at an online table: seats, invitations, requests and chat.
import { type FormEvent, type ReactNode, useState } from 'react';
import { count } from '../../engine/words.ts';
import { Dialog } from '../parts/dialog.tsx';
import { useTimeToSee } from '../parts/input-guard.ts';
import { useAttempt } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import { href } from '../route.ts';
import { settings } from '../settings.ts';
import { useStore } from '../store.ts';
import { Notice, Sheet } from '../tables/places.tsx';
import { callApi, keepToken, tokens } from './api.ts';
import { NameField } from './name-field.tsx';
import type { OnlineSession } from './session.ts';

function Link({ label, to }: { label: string; to: string }): ReactNode {
  const address = new URL(to, location.href).href;
  return (
    <span className="row link">
      <input readOnly aria-label={label} value={address} onFocus={(event) => event.target.select()} />
      {navigator.clipboard && (
        <button type="button" onClick={() => navigator.clipboard.writeText(address)}>
          Copy
        </button>
      )}
    </span>
  );
}

/** `onSeated` opens the room anew, as the seat sees it. */
export function Notices({ session, onSeated }: { session: OnlineSession; onSeated(): void }): ReactNode {
  const { sitters, takeBack } = useStore(session.presence);
  const { mine, options, outcome } = useStore(session.snapshot);
  const [attempt, failure] = useAttempt();
  const { id, game } = session;
  const free = outcome ? [] : Object.keys(sitters).filter((seat) => sitters[seat]?.free);
  useTimeToSee(`${free} ${takeBack?.seat}`);
  async function sit(seat: string): Promise<void> {
    if (!settings.get().name.trim()) throw new Error('Give your name first.');
    keepToken(id, (await callApi<{ token: string }>(id, '/seats', { seat, name: settings.get().name })).token);
    onSeated();
  }
  const seatButtons = free.map((seat) => (
    <button
      key={seat}
      type="button"
      className={mine.length === 0 ? 'primary' : ''}
      onClick={() => attempt(() => sit(seat))}
    >
      Play as {game.seatName(seat, options)}
    </button>
  ));
  return (
    <>
      {free.length > 0 && (
        <Notice label="Free seats" className="request">
          {mine.length > 0 ? (
            <>
              Send this link to your friends: <Link label="Invitation link" to={href('online', id)} />
            </>
          ) : (
            <NameField />
          )}
          {(mine.length === 0 || game.cooperative) && <div className="row">{seatButtons}</div>}
          <Alert>{failure}</Alert>
        </Notice>
      )}
      {takeBack && (
        <Notice label="A take-back" className="request sudden" role="status">
          <div className="row">
            <p>{sitters[takeBack.seat]?.name || game.seatName(takeBack.seat, options)} asks to take back a move.</p>
            {mine.some((seat) => !takeBack.agreed.includes(seat)) && (
              <button type="button" onClick={() => session.takeBack(true)}>
                Allow it
              </button>
            )}
            {mine.length > 0 && (
              <button type="button" onClick={() => session.takeBack(false)}>
                {mine.includes(takeBack.seat) ? 'Never mind' : 'Refuse'}
              </button>
            )}
          </div>
        </Notice>
      )}
    </>
  );
}

export function People({ session }: { session: OnlineSession }): ReactNode {
  const { sitters, present, spectators, chat } = useStore(session.presence);
  const { mine, options } = useStore(session.snapshot);
  const [text, setText] = useState('');
  const [moving, setMoving] = useState(false);
  const [mayNotify, setMayNotify] = useState(globalThis.Notification?.permission === 'default');
  const [attempt, failure] = useAttempt();
  const { id, game } = session;
  function say(event: FormEvent): void {
    event.preventDefault();
    if (text.trim()) void attempt(() => callApi(id, '/chat', { text }).then(() => setText('')));
  }
  return (
    <Sheet id="people" label="Chat" picture={icon('conversation')} news={chat.length} className="people">
      {Object.entries(sitters).map(([seat, { name, bot, free }]) => (
        <div key={seat}>
          <b>{game.seatName(seat, options)}</b> {name}{' '}
          <small>{free ? 'free' : bot ? '' : present.includes(seat) ? '● here' : '○ away'}</small>
        </div>
      ))}
      {spectators > 0 && <small>{count(spectators, 'spectator')}</small>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <section className="chat" aria-label="Chat" aria-live="polite" tabIndex={0}>
        <div>
          {chat.map((remark) => (
            <div key={remark.number}>
              <b>{remark.name}:</b> {remark.text}
            </div>
          ))}
        </div>
      </section>
      {mine.length > 0 && (
        <>
          <form className="row link" onSubmit={say}>
            <input
              aria-label="Your remark"
              maxLength={500}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <button type="submit">Say</button>
          </form>
          <div className="row">
            <button type="button" className="quiet" onClick={() => setMoving(true)}>
              Another device…
            </button>
            {mayNotify && (
              <button
                type="button"
                className="quiet"
                onClick={() => Notification.requestPermission().then(() => setMayNotify(false))}
              >
                Notify me
              </button>
            )}
          </div>
        </>
      )}
      <Alert>{failure}</Alert>
      {moving && (
        <Dialog title="Play on another device" onClose={() => setMoving(false)}>
          <p>Open this link there. It holds your seat, so show it to nobody else.</p>
          <Link label="Link to your seat" to={href('online', id, tokens.get()[id] ?? '')} />
        </Dialog>
      )}
    </Sheet>
  );
}
