import { type ReactNode, useState } from 'react';
import { RECORD_LIMIT } from '../../engine/files/size-limits.ts';
import { reasonOf } from '../../engine/match/log.ts';
import { withCatalogues } from '../language/catalogues.ts';
import { dateAndTime } from '../language/dates.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { TextPicker } from '../parts/forms/text-picker.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import type { Saved } from '../session/saves.ts';
import { BackupOffer } from '../storage/backup-offer.tsx';
import { MatchLabel } from './match-label.tsx';
import { labelledSave, type SavedList } from './saved-list.ts';

function SavedLine({ saved, onDelete }: { saved: Saved; onDelete(): void }): ReactNode {
  const { id, updated, moves, outcome } = saved;
  return (
    <li className="row">
      <MatchLabel match={labelledSave(saved)}>
        {outcome ? reasonOf(outcome) : t('under-way-with-moves', { moves })}
        <small>{dateAndTime(updated)}</small>
      </MatchLabel>
      {!outcome && (
        <a className="button primary" href={href('game', id)}>
          {t('continue')}
        </a>
      )}
      <a className="button" href={href('replay', id)}>
        {t('replay')}
      </a>
      <Button onClick={onDelete}>{t('delete')}</Button>
    </li>
  );
}

export function SavedGames({ saved, remove, playsOnline }: SavedList & { playsOnline: boolean }): ReactNode {
  const [toRemove, setToRemove] = useState<string>();
  const [attempt, failure, fail] = useAttempt();

  async function open(text: string): Promise<void> {
    const { id, isOver } = await (await withCatalogues(import('./import.ts'))).importRecord(text);
    goTo(isOver ? 'replay' : 'game', id);
  }

  return (
    <section className="panel listing" aria-label={t('saved-games')}>
      <h2>{t('saved-games')}</h2>
      {saved === 'blocked' ? (
        <Alert>{t('storage-blocked')}</Alert>
      ) : (
        <ul>
          {saved.length === 0 && <li>{t('no-saved-games')}</li>}
          {saved.map((one) => (
            <SavedLine key={one.id} saved={one} onDelete={() => setToRemove(one.id)} />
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
