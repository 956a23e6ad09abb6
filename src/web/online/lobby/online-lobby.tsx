// The part of the lobby that comes from the server. On a static host there is none.
import type { Summary } from '../../../engine/online.ts';
import '../online.css';
import { type ReactNode, useEffect, useState } from 'react';
import { words } from '../../../engine/language/words.ts';
import type { LobbyReport, PlayerReport } from '../../../engine/online.ts';
import { labels } from '../../../engine/phrases.ts';
import { loadCataloguesOf } from '../../language/catalogues.ts';
import { say, t } from '../../messages/index.ts';
import { persistentStore, useStore } from '../../store.ts';
import { ask, hasServer } from '../connection/api.ts';
import { keys } from '../keys/key.ts';
import { adoptStoredTokens } from '../keys/seat-tokens.ts';
import { paceWords } from '../patience.ts';
import { MatchLine } from './match-line.tsx';
import { MyGames } from './my-games.tsx';

const REFRESH_MILLIS = 10_000;

/** Distinguishes a server that is down from a static host. */
const lastSeen = persistentStore('meadhall.online', { hadGames: false });

interface Lists {
  player: PlayerReport;
  lobby: LobbyReport;
}

async function fetchLists(): Promise<Lists> {
  await adoptStoredTokens();
  const [player, lobby] = await Promise.all([ask<PlayerReport>('player'), ask<LobbyReport>('lobby')]);
  await loadCataloguesOf(player.matches.map(({ outcome }) => outcome?.translatable));
  lastSeen.set({ hadGames: player.matches.length > 0 });
  return { player, lobby };
}

export interface Online {
  lists: Lists | undefined;
  isLost: boolean;
}

export function useOnlineLists(): Online {
  const [lists, setLists] = useState<Lists>();
  const [isLost, setLost] = useState(false);
  const { key } = useStore(keys);
  useEffect(() => {
    const isServed = lastSeen.get().hadGames || hasServer();
    async function refresh(): Promise<void> {
      if (document.hidden || !(await isServed)) return;
      const fetched = await fetchLists().catch(() => undefined);
      setLost(!fetched);
      if (fetched) setLists(fetched);
    }
    const timer = setInterval(refresh, REFRESH_MILLIS);
    addEventListener('visibilitychange', refresh);
    void refresh();
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', refresh);
    };
  }, [key]);
  return { lists, isLost };
}

export const openTablesIn = (lists: Lists | undefined): LobbyReport['matches'] =>
  lists?.lobby.matches.filter(({ mine }) => mine.length === 0) ?? [];

export const freeSeatWords = ({ sitters }: Summary): string =>
  t('free-seat-count', { count: Object.values(sitters).filter(({ free }) => free).length });

function OpenTables({ matches }: LobbyReport): ReactNode {
  if (matches.length === 0) return null;
  return (
    <section className="panel listing" aria-label={t('open-tables')}>
      <h2>{t('open-tables')}</h2>
      <ul>
        {matches.map((match) => (
          <MatchLine
            key={match.id}
            match={match}
            status={freeSeatWords(match)}
            detail={words(
              labels(
                paceWords(match.patience),
                match.version > 0 && say('under-way'),
                say(match.present.length > 0 ? 'somebody-there' : 'nobody-there'),
              ),
            )}
            action={t('join')}
            isUrgent
          />
        ))}
      </ul>
    </section>
  );
}

export function OnlineLobby({ lists, isLost }: Online): ReactNode {
  return (
    <>
      {isLost && lastSeen.get().hadGames && (
        <p className="panel" role="status">
          {t('server-of-games-lost')}
        </p>
      )}
      {lists && <MyGames report={lists.player} />}
      <OpenTables matches={openTablesIn(lists)} />
    </>
  );
}
