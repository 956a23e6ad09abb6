import { type ReactNode, useState } from 'react';
import type { SizeLimit } from '../../engine/files/size-limits.ts';
import { words } from '../../engine/language/words.ts';
import type { PlayerReport } from '../../engine/online.ts';
import { sentences } from '../../engine/phrases.ts';
import { say, t } from '../messages/index.ts';
import { ask } from '../online/connection/api.ts';
import { changeKeys, keys, switchKey } from '../online/keys/key.ts';
import { renewSubscription } from '../online/notifications/subscription.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/forms/fields.tsx';
import { TextPicker } from '../parts/forms/text-picker.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert, SheetPage } from '../parts/page.tsx';
import { href } from '../route.ts';
import { changeSettings, settings } from '../settings.ts';
import { useStore } from '../store.ts';
import { makeBackup, type Restored, restoreBackup } from './backup.ts';

const BACKUP_LIMIT: SizeLimit = { title: say('backup-file'), maxBytes: 256 * 2 ** 20 };

/** The backup's key is used, unless this browser's own holds games. No key is thrown away. */
async function takeKeys({ keys: restored, name }: Restored): Promise<void> {
  const { key, former } = keys.get();
  const [inUse] = restored;
  changeKeys({ former: [...new Set([...former, ...restored])].filter((one) => one !== key) });
  if (!settings.get().name) changeSettings({ name });
  if (!inUse || inUse === key) return;
  const own = key ? await ask<PlayerReport>('player', { token: key }).catch(() => undefined) : { matches: [] };
  if (own?.matches.length) return;
  // Where the server cannot say what the present key holds, that key is kept too.
  switchKey(inUse, { keepsPresent: own === undefined });
  void renewSubscription();
}

function Report({ restored: { games, works, known, failures, keys: restored } }: { restored: Restored }): ReactNode {
  const [theirs] = restored;
  const { key } = useStore(keys);
  return (
    <>
      <p role="status">
        {words(
          sentences(
            say('restored', { games, works }),
            known > 0 && say('restored-known', { known }),
            theirs === key && say('restored-key'),
          ),
        )}
      </p>
      <Alert>{failures.slice(0, 20).join('\n')}</Alert>
      <div className="row">
        {theirs && theirs !== key && (
          <a className="button primary" href={href('key', theirs)}>
            {t('choose-key')}
          </a>
        )}
        <a className="button" href={href()}>
          {t('back-to-lobby')}
        </a>
      </div>
    </>
  );
}

export default function BackupPage(): ReactNode {
  const [attempt, failure, fail] = useAttempt();
  const [restored, setRestored] = useState<Restored>();
  async function saveBackup(): Promise<void> {
    const { text, missing } = await makeBackup();
    download(`meadhall-backup-${new Date().toISOString().slice(0, 10)}.json`, text);
    if (keys.get().key) changeKeys({ isSaved: true });
    if (missing.length > 0)
      throw new Error(t('backup-lacks', { missing: missing.map((kind) => say(`stored-${kind}`)) }));
  }
  async function restore(text: string): Promise<void> {
    setRestored(undefined);
    const result = await restoreBackup(text);
    await takeKeys(result);
    setRestored(result);
  }
  return (
    <SheetPage title={t('backup')}>
      <p>{t('backup-text')}</p>
      <div className="row">
        <Button className="primary" onClick={() => attempt(saveBackup)}>
          {t('save-backup')}
        </Button>
        <TextPicker
          label={t('restore-backup')}
          accept=".json,application/json"
          limit={BACKUP_LIMIT}
          onPick={({ text }) => attempt(() => restore(text))}
          onRefusal={fail}
        />
      </div>
      <small>{t('restoring-adds')}</small>
      <Alert>{failure}</Alert>
      {restored && <Report restored={restored} />}
    </SheetPage>
  );
}
