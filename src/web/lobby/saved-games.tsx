import { type ReactNode, useEffect, useState } from 'react';
import { RECORD_LIMIT } from '../../engine/files/size-limits.ts';
import { reasonOf } from '../../engine/match/log.ts';
import { loadCataloguesOf, withCatalogues } from '../language/catalogues.ts';
import { dateAndTime } from '../language/dates.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { TextPicker } from '../parts/forms/text-picker.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import { deleteSaved, listSaved, type Saved } from '../session/saves.ts';
import { BackupOffer } from '../storage/backup-offer.tsx';
import { gameTitle } from '../tables/index.ts';

/** How a game ended is told by its own catalogue. */
async function listReadable(): Promise<Saved[]> {
  const saved = await listSaved();
  await loadCataloguesOf(saved.map(({ outcome }) => outcome?.translatable));
  return saved;
}

export function SavedGames({ playsOnline }: { playsOnline: boolean }): ReactNode {
  const [saved, setSaved] = useState<Saved[] | 'blocked'>([]);
  const [toRemove, setToRemove] = useState<string>();
  const [attempt, failure, fail] = useAttempt();
  useEffect(() => {
    listReadable().then(setSaved, () => setSaved('blocked'));
  }, []);
  async function open(text: string): Promise<void> {
    const { id, isOver } = await (await withCatalogues(import('./import.ts'))).importRecord(text);
    goTo(isOver ? 'replay' : 'game', id);
  }
  const remove = async (id: string): Promise<void> => setSaved(await deleteSaved(id).then(listSaved));
  return (
    <section className="panel listing" aria-label={t('saved-games')}>
      <h2>{t('saved-games')}</h2>
      {saved === 'blocked' ? (
        <Alert>{t('storage-blocked')}</Alert>
      ) : (
        <ul>
          {saved.length === 0 && <li>{t('no-saved-games')}</li>}
          {saved.map(({ id, game, updated, moves, outcome }) => (
            <li key={id} className="row">
              <span>
                <b>{gameTitle(game)}</b> · {outcome ? reasonOf(outcome) : t('under-way-with-moves', { moves })}
                <small>{dateAndTime(updated)}</small>
              </span>
              {!outcome && (
                <a className="button primary" href={href('game', id)}>
                  {t('continue')}
                </a>
              )}
              <a className="button" href={href('replay', id)}>
                {t('replay')}
              </a>
              <Button onClick={() => setToRemove(id)}>{t('delete')}</Button>
            </li>
          ))}
        </ul>
      )}
      <TextPicker
        label={t('import-record')}
        accept=".json,application/json"
        limit={RECORD_LIMIT}
        onPick={({ text }) => attempt(() => open(text))}
        onRefusal={fail}
      />
      <Alert>{failure}</Alert>
      <BackupOffer hasAnything={playsOnline || (saved !== 'blocked' && saved.length > 0)} />
      {toRemove && (
        <Confirm
          title={t('delete-game')}
          text={t('delete-game-text')}
          yes={t('delete')}
          onYes={() => attempt(() => remove(toRemove))}
          onClose={() => setToRemove(undefined)}
        />
      )}
    </section>
  );
}
