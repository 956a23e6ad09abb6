import type { ReactNode } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { listed } from '../../engine/words.ts';
import { Icon } from '../parts/icon.tsx';
import type { Snapshot } from '../session/session.ts';

interface Props {
  game: Game;
  snapshot: Snapshot;
}

export function Status({ game, snapshot, clock }: Props & { clock: ReactNode }): ReactNode {
  const { view, toMove, mine, moves, names, options, out } = snapshot;
  const isOut = mine.length > 0 && mine.every((one) => out.includes(one));
  const seat = toMove.find((one) => one === view.seat && moves[one]?.length);
  const others = toMove.filter((one) => !mine.includes(one));
  const who = (one: string): string => `${game.seatName(one, options)}${names[one] ? ` (${names[one]})` : ''}`;
  const waiting = others.length > 0 ? `Waiting for ${listed(others.map(who))}…` : 'The game goes on…';
  return (
    <p className={seat ? 'status yours' : 'status'} role="status">
      {seat ? (
        <>
          <b>{mine.length === 1 ? 'Your move' : game.seatName(seat, options)}.</b> {game.prompt(view)}
        </>
      ) : (
        <>
          {isOut && <b>You are out.</b>}
          {mine.length === 0 && <b>You are watching.</b>} {waiting}
        </>
      )}{' '}
      {clock}
    </p>
  );
}

export function Ending({ game, snapshot }: Props): ReactNode {
  const { winners, reason } = sure(snapshot.outcome);
  const { mine, options } = snapshot;
  const personal = mine.length === 1 || game.cooperative;
  const won = winners.length > 0 && (!personal || mine.length === 0 || mine.some((seat) => winners.includes(seat)));
  const verdict = (): string => {
    if (winners.length === 0) return game.cooperative || snapshot.seats.length === 1 ? 'Defeat' : 'A draw';
    if (personal) return won ? 'Victory!' : 'Defeat';
    return `${listed(winners.map((seat) => game.seatName(seat, options)))} ${winners.length === 1 ? 'wins' : 'win'}`;
  };
  return (
    <section className="ending parchment" role="alert" aria-label="The end">
      <Icon path={won ? icon('laurel-crown') : icon('broken-shield')} />
      <div>
        <h2>{verdict()}</h2>
        <p>{reason}</p>
      </div>
    </section>
  );
}
