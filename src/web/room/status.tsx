import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { say, t } from '../messages/index.ts';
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
    const [seatName, player] = [game.seatName(one, options, view), names[one]];
    return player ? say('seat-and-player', { seat: seatName, player }) : seatName;
  }
  const waiting = others.length > 0 ? t('waiting-for', { seats: others.map(who) }) : t('game-goes-on');
  return (
    <p className={seat ? 'status yours' : 'status'} role="status">
      {seat ? (
        <>
          <b>{t('lead-in', { title: mine.length === 1 ? say('your-move') : game.seatName(seat, options, view) })}</b>{' '}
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

/** What a lesson says takes the question's place. */
export const LessonLine = ({ teaching }: { teaching: NonNullable<Snapshot['teaching']> }): ReactNode => (
  <p className={teaching.move ? 'status yours lesson' : 'status lesson'} role="status">
    {teaching.progress && <b>{t('lesson-step', teaching.progress)}</b>} {words(teaching.say)}
  </p>
);
