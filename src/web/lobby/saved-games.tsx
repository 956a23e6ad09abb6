import { type ReactNode, useEffect, useState } from 'react';
import { RECORD_LIMIT } from '../../engine/files/size-limits.ts';
import { count } from '../../engine/words.ts';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { TextPicker } from '../parts/forms/text-picker.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import { deleteSaved, listSaved, type Saved } from '../session/saves.ts';
import { BackupOffer } from '../storage/backup-offer.tsx';
import { gameTitle } from '../tables/index.ts';

export function SavedGames({ playsOnline }: { playsOnline: boolean }): ReactNode {
  const [saved, setSaved] = useState<Saved[] | 'blocked'>([]);
  const [toRemove, setToRemove] = useState<string>();
  const [attempt, failure, fail] = useAttempt();
  useEffect(() => {
    listSaved().then(setSaved, () => setSaved('blocked'));
  }, []);
  async function open(text: string): Promise<void> {
    const { id, isOver } = await (await import('./import.ts')).importRecord(text);
    goTo(isOver ? 'replay' : 'game', id);
  }
  const remove = async (id: string): Promise<void> => setSaved(await deleteSaved(id).then(listSaved));
  return (
    <section className="panel listing" aria-label="Games on this device">
      <h2>Games on this device</h2>
      {saved === 'blocked' ? (
        <Alert>This browser blocks storage. You can play, but games are not saved.</Alert>
      ) : (
        <ul>
          {saved.length === 0 && <li>None yet. Each game is saved here as you play it.</li>}
          {saved.map(({ id, game, updated, moves, outcome }) => (
            <li key={id} className="row">
              <span>
                <b>{gameTitle(game)}</b> · {outcome?.reason ?? `under way, ${count(moves, 'move')}`}
                <small>{new Date(updated).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</small>
              </span>
              {!outcome && (
                <a className="button primary" href={href('game', id)}>
                  Continue
                </a>
              )}
              <a className="button" href={href('replay', id)}>
                Replay
              </a>
              <Button onClick={() => setToRemove(id)}>Delete</Button>
            </li>
          ))}
        </ul>
      )}
      <TextPicker
        label="Import a record"
        accept=".json,application/json"
        limit={RECORD_LIMIT}
        onPick={({ text }) => attempt(() => open(text))}
        onRefusal={fail}
      />
      <Alert>{failure}</Alert>
      <BackupOffer hasAnything={playsOnline || (saved !== 'blocked' && saved.length > 0)} />
      {toRemove && (
        <Confirm
          title="Delete this game?"
          text="It cannot be brought back, unless you have exported its record."
          yes="Delete"
          onYes={() => attempt(() => remove(toRemove))}
          onClose={() => setToRemove(undefined)}
        />
      )}
    </section>
  );
}
