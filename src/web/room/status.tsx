import type { ReactNode } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { say, t } from '../messages/index.ts';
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
  function who(one: string): Phrase {
    const [seatName, player] = [game.seatName(one, options), names[one]];
    return player ? say('seat-and-player', { seat: seatName, player }) : seatName;
  }
  const waiting = others.length > 0 ? t('waiting-for', { seats: others.map(who) }) : t('game-goes-on');
  return (
    <p className={seat ? 'status yours' : 'status'} role="status">
      {seat ? (
        <>
          <b>{t('lead-in', { title: mine.length === 1 ? say('your-move') : game.seatName(seat, options) })}</b>{' '}
          {words(game.prompt(view))}
        </>
      ) : (
        <>
          {isOut && <b>{t('you-are-out')}</b>}
          {mine.length === 0 && <b>{t('you-are-watching')}</b>} {waiting}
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
    if (winners.length === 0) return game.cooperative || snapshot.seats.length === 1 ? t('defeat') : t('a-draw');
    if (personal) return won ? t('victory') : t('defeat');
    return t('winners', { winners: winners.map((seat) => game.seatName(seat, options)) });
  };
  return (
    <section className="ending parchment" role="alert" aria-label={t('the-end')}>
      <Icon path={won ? icon('laurel-crown') : icon('broken-shield')} />
      <div>
        <h2>{verdict()}</h2>
        <p>{words(reason)}</p>
      </div>
    </section>
  );
}
