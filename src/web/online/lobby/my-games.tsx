import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { PlayerReport, Standing, Summary } from '../../../engine/online.ts';
import { count, listed } from '../../../engine/words.ts';
import { Button } from '../../parts/button.tsx';
import { useStore } from '../../store.ts';
import { hasJustSwitched, keys } from '../keys/key.ts';
import { KeyDialog } from '../keys/key-dialog.tsx';
import { KeyEntry } from '../keys/key-entry.tsx';
import { NotifyButton } from '../notifications/notify-button.tsx';
import { leftWords, paceWords, timeLeft } from '../patience.ts';
import { MatchLine } from './match-line.tsx';

export const isMyMove = ({ toMove, mine }: Summary): boolean => toMove.some((seat) => mine.includes(seat));

const HOW_LEFT = { 'by-choice': 'You left', overdue: 'Your time ran out' };

function runningStatus({ toMove, mine, left, sitters, out, waitingSince, patience }: Summary, now: number): string {
  if (left) return `${HOW_LEFT[left]}, and the others play on`;
  const clockOf = (seats: Seat[]): string => {
    const since = seats.flatMap((seat) => waitingSince[seat] ?? []);
    // No clock runs until the table is full.
    if (since.length === 0) return 'and a seat is still free';
    return leftWords(timeLeft(patience, Math.min(...since), now));
  };
  const own = toMove.filter((seat) => mine.includes(seat));
  if (own.length > 0) return `● Your move, ${clockOf(own)}`;
  if (mine.length > 0 && mine.every((seat) => out.includes(seat))) return 'You are out, and the others play on';
  if (toMove.some((seat) => sitters[seat]?.free)) return 'Waiting for a friend to sit down';
  const people = toMove.filter((seat) => !sitters[seat]?.bot);
  if (people.length === 0) return 'The bots are playing';
  return `Waiting for ${listed([...new Set(people.map((seat) => sitters[seat]?.name || 'a friend'))])}, ${clockOf(people)}`;
}

function result({ outcome, mine, left, sitters }: Summary): string {
  if (left) return HOW_LEFT[left];
  const winners = outcome?.winners ?? [];
  if (winners.some((seat) => mine.includes(seat))) return 'You won';
  if (winners.length > 0 && winners.every((seat) => sitters[seat]?.free)) return 'Ended without an opponent';
  const names = [...new Set(winners.map((seat) => sitters[seat]?.name || 'Another player'))];
  return winners.length > 0 ? `${listed(names)} won` : (outcome?.reason ?? '');
}

function Standings({ standings }: { standings: Standing[] }): ReactNode {
  return (
    <details>
      <summary>Standings</summary>
      <table className="standings">
        <caption>In the finished games that you played in</caption>
        <thead>
          <tr>
            {['Player', 'Won', 'Drawn', 'Lost'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...standings.entries()].map(([place, { name, you, won, drawn, lost }]) => (
            <tr key={place}>
              <th scope="row">{you ? `${name} (you)` : name}</th>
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
  if (matches.length === 0 && former.length === 0)
    return (
      <div className="panel row">
        Have you played online here before? <KeyEntry />
      </div>
    );
  const running = matches.filter(({ outcome }) => !outcome).sort((a, b) => Number(isMyMove(b)) - Number(isMyMove(a)));
  const finished = matches.filter(({ outcome }) => outcome);
  return (
    <section className="panel listing" aria-label="My games online" ref={showIfJustSwitched}>
      <h2>My games online</h2>
      <ul>
        {running.length === 0 && <li>None is under way.</li>}
        {running.map((match) => (
          <MatchLine
            key={match.id}
            match={match}
            status={runningStatus(match, now)}
            detail={paceWords(match.patience)}
            action="Open"
            isUrgent={isMyMove(match)}
          />
        ))}
      </ul>
      {finished.length > 0 && (
        <details>
          <summary>{count(finished.length, 'finished game')}</summary>
          <ul>
            {finished.map((match) => (
              <MatchLine
                key={match.id}
                match={match}
                status={result(match)}
                detail={new Date(match.updated).toLocaleDateString([], { dateStyle: 'medium' })}
                action="Open"
              />
            ))}
          </ul>
        </details>
      )}
      {standings.length > 0 && <Standings standings={standings} />}
      {!isSaved && <p>Only this browser has the key to these games. Save it, or they go with the browser’s storage.</p>}
      <div className="row">
        <Button className={isSaved ? '' : 'primary'} opens={(close) => <KeyDialog onClose={close} />}>
          {isSaved ? 'Your key…' : 'Save your key…'}
        </Button>
        <NotifyButton />
        <KeyEntry />
      </div>
    </section>
  );
}
