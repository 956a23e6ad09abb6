// The top of the lobby. It has the same height with or without games, so that nothing shifts when they come.

import type { ReactNode } from 'react';
import { words } from '../../engine/language/words.ts';
import { labels } from '../../engine/phrases.ts';
import { dateAndTime } from '../language/dates.ts';
import { t } from '../messages/index.ts';
import { companyOf, labelledMatch } from '../online/lobby/match-line.tsx';
import { isMyMove, runningStatus } from '../online/lobby/my-games.tsx';
import { freeSeatWords, type Online, openTablesIn } from '../online/lobby/online-lobby.tsx';
import { href } from '../route.ts';
import type { Saved } from '../session/saves.ts';
import { type Labelled, MatchLabel } from './match-label.tsx';
import { labelledSave } from './saved-list.ts';

/** Of the saved games, and of the open tables. The lists further down have them all. */
const MOST = 4;

interface Entry {
  match: Labelled;
  address: string;
  status: string;
  isUrgent?: true;
}

function entriesOf(saved: Saved[], lists: Online['lists']): Entry[] {
  const [latest, ...earlier] = saved
    .filter(({ outcome }) => !outcome)
    .slice(0, MOST)
    .map((one) => ({
      match: labelledSave(one),
      address: href('game', one.id),
      status: t('last-played', { time: dateAndTime(one.updated) }),
    }));
  const myMoves = (lists?.player.matches.filter(isMyMove) ?? []).toReversed().map(
    (match): Entry => ({
      match: labelledMatch(match),
      address: href('online', match.id),
      status: words(labels(runningStatus(match, lists?.player.now ?? 0), companyOf(match))),
      isUrgent: true,
    }),
  );
  const open = openTablesIn(lists)
    .slice(0, MOST)
    .map((match) => ({
      match: labelledMatch(match),
      address: href('online', match.id),
      status: words(labels(freeSeatWords(match), companyOf(match))),
    }));
  return [...myMoves, ...(latest ? [latest] : []), ...open, ...earlier];
}

export function WaitingGames({ saved, lists }: { saved: Saved[]; lists: Online['lists'] }): ReactNode {
  const entries = entriesOf(saved, lists);
  if (entries.length === 0) return <p className="welcome">{t('welcome')}</p>;
  return (
    <section className="waiting-games" aria-label={t('waiting-for-you')}>
      <h2>{t('waiting-for-you')}</h2>
      <ul className="plain-list">
        {entries.map(({ match, address, status, isUrgent }) => (
          <li key={match.id}>
            <a className={isUrgent ? 'panel active' : 'panel'} href={address}>
              <MatchLabel match={match}>
                <small className="match-status">{status}</small>
              </MatchLabel>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
