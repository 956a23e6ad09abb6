import type { ReactNode } from 'react';
import { useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { reasonOf } from '../../../engine/match/log.ts';
import type { PlayerReport, Standing, Summary } from '../../../engine/online.ts';
import { asLabel } from '../../../engine/phrases.ts';
import { dateOnly } from '../../language/dates.ts';
import { say, t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { useStore } from '../../store.ts';
import { hasJustSwitched, keys } from '../keys/key.ts';
import { KeyDialog } from '../keys/key-dialog.tsx';
import { KeyEntry } from '../keys/key-entry.tsx';
import { NotifyButton } from '../notifications/notify-button.tsx';
import { leftWords, paceWords, timeLeft } from '../patience.ts';
import { sitterName } from '../sitters.ts';
import { MatchLine } from './match-line.tsx';

export const isMyMove = ({ toMove, mine }: Summary): boolean => toMove.some((seat) => mine.includes(seat));

export function runningStatus(
  { toMove, mine, left, sitters, out, waitingSince, patience }: Summary,
  now: number,
): string {
  if (left) return t(`left-${left}-others-play`);
  const clockOf = (seats: Seat[]): string => {
    const since = seats.flatMap((seat) => waitingSince[seat] ?? []);
    // No clock runs until the table is full.
    if (since.length === 0) return t('seat-still-free');
    return leftWords(timeLeft(patience, Math.min(...since), now));
  };
  const own = toMove.filter((seat) => mine.includes(seat));
  if (own.length > 0) return t('your-move-with-clock', { clock: clockOf(own) });
  if (mine.length > 0 && mine.every((seat) => out.includes(seat))) return t('out-others-play');
  if (toMove.some((seat) => sitters[seat]?.free)) return t('waiting-for-friend');
  const people = toMove.filter((seat) => !sitters[seat]?.bot);
  if (people.length === 0) return t('bots-are-playing');
  const names = [...new Set(people.map((seat) => sitters[seat]?.name || t('a-friend')))];
  return t('waiting-with-clock', { names, clock: clockOf(people) });
}

function result({ outcome, mine, left, sitters }: Summary): string {
  if (left) return t(`left-${left}`);
  const winners = outcome?.winners ?? [];
  if (winners.some((seat) => mine.includes(seat))) return t('you-won');
  if (winners.length > 0 && winners.every((seat) => sitters[seat]?.free)) return t('no-opponent');
  const names = [...new Set(winners.map((seat) => sitterName(sitters[seat]) || words(asLabel(say('another-player')))))];
  return winners.length > 0 ? t('others-won', { names }) : outcome ? reasonOf(outcome) : '';
}

function Standings({ standings }: { standings: Standing[] }): ReactNode {
  return (
    <details>
      <summary>{t('standings')}</summary>
      <table className="standings">
        <caption>{t('standings-caption')}</caption>
        <thead>
          <tr>
            {[t('standings-player'), t('standings-won'), t('standings-drawn'), t('standings-lost')].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...standings.entries()].map(([place, { name, you, won, drawn, lost }]) => (
            <tr key={place}>
              <th scope="row">{you ? t('name-of-you', { name }) : name}</th>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** On a phone the list is far down the page, and it is what one who comes with a key has come for. */
function showIfJustSwitched(list: HTMLElement | null): void {
  if (!list || !hasJustSwitched.get()) return;
  hasJustSwitched.set(false);
  list.scrollIntoView({ block: 'nearest' });
}

export function MyGames({ report: { matches, standings, now } }: { report: PlayerReport }): ReactNode {
  const { isSaved, former } = useStore(keys);
  // Each line fetches its match's options.
  const [showsFinished, setShowsFinished] = useState(false);
  if (matches.length === 0 && former.length === 0)
    return (
      <div className="panel row">
        {t('played-before')} <KeyEntry />
      </div>
    );
  const running = matches.filter(({ outcome }) => !outcome).sort((a, b) => Number(isMyMove(b)) - Number(isMyMove(a)));
  const finished = matches.filter(({ outcome }) => outcome);
  return (
    <section className="panel listing" aria-label={t('my-games')} ref={showIfJustSwitched}>
      <h2>{t('my-games')}</h2>
      <ul>
        {running.length === 0 && <li>{t('none-under-way')}</li>}
        {running.map((match) => (
          <MatchLine
            key={match.id}
            match={match}
            status={runningStatus(match, now)}
            detail={paceWords(match.patience)}
            action={t('open')}
            isUrgent={isMyMove(match)}
          />
        ))}
      </ul>
      {finished.length > 0 && (
        <details onToggle={() => setShowsFinished(true)}>
          <summary>{t('finished-games', { count: finished.length })}</summary>
          <ul>
            {showsFinished &&
              finished.map((match) => (
                <MatchLine
                  key={match.id}
                  match={match}
                  status={result(match)}
                  detail={dateOnly(match.updated)}
                  action={t('open')}
                />
              ))}
          </ul>
        </details>
      )}
      {standings.length > 0 && <Standings standings={standings} />}
      {!isSaved && <p>{t('key-not-saved')}</p>}
      <div className="row">
        <Button className={isSaved ? '' : 'primary'} opens={(close) => <KeyDialog onClose={close} />}>
          {isSaved ? t('open-key') : t('save-key')}
        </Button>
        <NotifyButton />
        <KeyEntry />
      </div>
    </section>
  );
}
