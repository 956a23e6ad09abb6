import { type ReactNode, useState } from 'react';
import type { SizeLimit } from '../../engine/files/size-limits.ts';
import type { PlayerReport } from '../../engine/online.ts';
import { count, listed } from '../../engine/words.ts';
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

const BACKUP_LIMIT: SizeLimit = { title: 'backup', maxBytes: 256 * 2 ** 20 };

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
        Restored: {count(games, 'game')} and {count(works, 'work')}.
        {known > 0 && ` This browser had ${known} more already.`}
        {theirs === key && ' Its key is in use here.'}
      </p>
      <Alert>{failures.slice(0, 20).join('\n')}</Alert>
      <div className="row">
        {theirs && theirs !== key && (
          <a className="button primary" href={href('key', theirs)}>
            Choose between its key and this browser’s
          </a>
        )}
        <a className="button" href={href()}>
          Back to the lobby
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
      throw new Error(`The backup lacks your stored ${listed(missing)}: this browser does not let the page read them.`);
  }
  async function restore(text: string): Promise<void> {
    setRestored(undefined);
    const result = await restoreBackup(text);
    await takeKeys(result);
    setRestored(result);
  }
  return (
    <SheetPage title="Backup">
      <p>
        One file holds all your games on this device, your works, and the key to your games online. Keep it to yourself:
        whoever has it can play your seats.
      </p>
      <div className="row">
        <Button className="primary" onClick={() => attempt(saveBackup)}>
          Save a backup
        </Button>
        <TextPicker
          label="Restore a backup"
          accept=".json,application/json"
          limit={BACKUP_LIMIT}
          onPick={({ text }) => attempt(() => restore(text))}
          onRefusal={fail}
        />
      </div>
      <small>Restoring only adds. Nothing that is here now is changed.</small>
      <Alert>{failure}</Alert>
      {restored && <Report restored={restored} />}
    </SheetPage>
  );
}
