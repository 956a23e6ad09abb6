// Where a key's link leads. The key is in the fragment, which no server sees.

import type { ReactNode } from 'react';
import type { PlayerReport } from '../../../engine/online.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { useAttempt, useLoaded } from '../../parts/loading.ts';
import { Alert, SheetPage, Waiting } from '../../parts/page.tsx';
import { moveTo, type PageProps } from '../../route.ts';
import { changeSettings, settings } from '../../settings.ts';
import { ask } from '../connection/api.ts';
import { renewSubscription } from '../notifications/subscription.ts';
import { changeKeys, isKey, playerKey, switchKey } from './key.ts';
import { adopt, adoptStoredTokens } from './seat-tokens.ts';

interface Holdings {
  games: number;
  /** What its holder is called in them, the latest first. */
  names: string[];
}

async function holdingsOf(token: string): Promise<Holdings> {
  const { matches } = await ask<PlayerReport>('player', { token });
  const names = matches.flatMap(({ mine, sitters }) => mine.flatMap((seat) => sitters[seat]?.name || []));
  return { games: matches.length, names: [...new Set(names)] };
}

const factsOf = ({ games, names }: Holdings) => ({ games, names: names.slice(0, 3) });

function take(key: string, { names }: Holdings, keepsPresent: boolean): void {
  switchKey(key, { keepsPresent });
  changeSettings({ name: names[0] ?? settings.get().name });
  void renewSubscription();
}

/** What each of the two keys holds; nothing where there was no question, and the new one has been taken. */
async function compare(key: string, leave: () => void): Promise<{ offered: Holdings; present: Holdings } | undefined> {
  if (!isKey(key)) throw new Error(t('key-cut-off'));
  if (key === playerKey()) {
    changeKeys({ isSaved: true });
    return void leave();
  }
  await adoptStoredTokens();
  const [offered, present] = await Promise.all([holdingsOf(key), holdingsOf(playerKey())]);
  if (present.games > 0 || offered.games === 0) return { offered, present };
  take(key, offered, false);
  return void leave();
}

/** A key that was entered at a table leads back to that table, and any other to the lobby. */
export default function KeyPage({ id: key, more: [match] }: PageProps): ReactNode {
  const leave = (): void => (match ? moveTo('online', match) : moveTo());
  const both = useLoaded(() => compare(key, leave));
  const [attempt, failure] = useAttempt();
  if (!both) return <Waiting />;
  const { offered, present } = both;
  const hasOwn = present.games > 0;
  function switchOver(keepsPresent: boolean): void {
    take(key, offered, keepsPresent);
    leave();
  }
  const join = (): Promise<void> => adopt(playerKey(), key).then(() => switchOver(false));
  return (
    <SheetPage title={t('another-key')}>
      <p>
        {t('offered-key', factsOf(offered))} {hasOwn && t('present-key', factsOf(present))}
      </p>
      {hasOwn && (
        <>
          <Button onClick={() => attempt(join)}>{t('join-keys')}</Button>
          <small>{t('join-keys-help')}</small>
        </>
      )}
      <Button onClick={() => switchOver(hasOwn)}>{t('use-offered-key')}</Button>
      {hasOwn && <small>{t('present-key-kept')}</small>}
      <Button onClick={leave}>{t('leave-keys')}</Button>
      <Alert>{failure}</Alert>
    </SheetPage>
  );
}
