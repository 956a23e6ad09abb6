// The end of a game: who won and why, and what the table has to show for it.

import { useEffect } from 'react';
import { playSound } from '../sound/sounds.ts';
import './ending.css';
import type { ReactNode } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Avatar } from '../parts/avatar.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Snapshot } from '../session/session.ts';
import { type TableModule, useSeated } from '../tables/table.ts';

export type Finish = Pick<Snapshot, 'outcome' | 'mine' | 'seats' | 'options' | 'view'>;

/** `isGlad` is whether this device has something to celebrate. */
export function verdictOf(
  game: Game,
  { outcome, mine, seats, options, view }: Finish,
): { verdict: string; isGlad: boolean } {
  const { winners } = sure(outcome);
  if (winners.length === 0)
    return { verdict: game.cooperative || seats.length === 1 ? t('defeat') : t('a-draw'), isGlad: false };
  if (mine.length !== 1 && !game.cooperative)
    return {
      verdict: t('winners', { winners: winners.map((seat) => game.seatName(seat, options, view)) }),
      isGlad: true,
    };
  const isGlad = mine.length === 0 || mine.some((seat) => winners.includes(seat));
  return { verdict: isGlad ? t('victory') : t('defeat'), isGlad };
}

export function Ending({
  table,
  finish,
  children,
}: {
  table: TableModule;
  finish: Finish;
  children?: ReactNode;
}): ReactNode {
  const { game, looks } = useSeated();
  const { winners, reason } = sure(finish.outcome);
  const { verdict, isGlad } = verdictOf(game, finish);
  useEffect(() => playSound(isGlad ? 'triumph' : 'defeat'), [isGlad]);
  const shown: Seat[] = winners.length > 0 ? winners : finish.seats;
  const scenario = table.scenarioOf?.(finish.options)?.name;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
    <section className={isGlad ? 'ending glad' : 'ending'} aria-label={t('the-end')} tabIndex={0}>
      <div className="ending-top">
        <div className="ending-figures">
          <Icon path={isGlad ? icon('laurel-crown') : icon('broken-shield')} />
          {shown.map((seat) => (
            <Avatar key={seat} look={sure(looks[seat])} />
          ))}
        </div>
        <div role="alert">
          <p className="ending-game">{words(scenario ?? game.title)}</p>
          <h2>{verdict}</h2>
          <p>{words(reason)}</p>
        </div>
      </div>
      <div className="ending-rest">
        {table.Summary && <table.Summary winners={winners} />}
        {children}
      </div>
    </section>
  );
}
