// A hint takes the question's place in the dock, and "Do it" carries it out whole.

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { HintFollower } from '../../bots/follow-hints.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Advice } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { useTimeToSee } from '../parts/input-guard.ts';
import type { Session, Snapshot } from '../session/session.ts';
import { type Seated, useSeated } from '../tables/table.ts';

interface Hint {
  /** The position, and whose view of it. */
  about: string;
  advice?: Advice;
  failure?: string;
}

export interface Hints {
  hint: Hint | undefined;
  ask(): Promise<Advice | undefined>;
  follow(advice: Advice): void;
  putAway(): void;
}

/** In a game with a plan, the next hint comes by itself once one has been followed. */
export function useHints(
  session: Session,
  snapshot: Snapshot,
  isAsked: boolean,
  { play, playOn }: Pick<Seated, 'play' | 'playOn'>,
): Hints {
  const { view, position, moves } = snapshot;
  const [follower] = useState(() => new HintFollower(session.game, session.hint.bind(session)));
  const [last, setLast] = useState<Hint>();
  const [wantsNext, setWantsNext] = useState(false);
  const about = `${position} ${view.seat}`;

  async function ask(): Promise<Advice | undefined> {
    setWantsNext(false);
    setLast({ about });
    const result: Omit<Hint, 'about'> = await session.hint(view, moves[view.seat ?? ''] ?? []).then(
      (advice) => ({ advice }),
      (error) => ({ failure: messageOf(error) }),
    );
    setLast((asked) => (asked?.about === about ? { about, ...result } : asked));
    return result.advice;
  }

  function follow(advice: Advice): void {
    if (session.snapshot.get().position !== position) return;
    follower.accept(view.seat, advice);
    setLast(undefined);
    setWantsNext(session.game.bot.plans !== undefined);
    if (follower.mayGoOn) playWhole(advice);
    else play(advice.move);
  }

  function playWhole(advice: Advice): void {
    let isFirst = true;
    playOn(async (now) => {
      const question = { ...now, moves: now.movesBySeat[now.view.seat ?? ''] ?? [] };
      // A failure shows when the next hint is asked for.
      const move = isFirst ? advice.move : await follower.next(question).catch(() => undefined);
      isFirst = false;
      return move ? { move } : undefined;
    }, session.game.bot.plans === undefined);
  }

  const askForNext = useEffectEvent(ask);
  useEffect(() => {
    if (wantsNext && isAsked) void askForNext();
  }, [wantsNext, isAsked]);

  function putAway(): void {
    follower.forget();
    setLast(undefined);
    setWantsNext(false);
  }

  return { hint: last?.about === about && isAsked ? last : undefined, ask, follow, putAway };
}

export function HintLine({ hint: { advice, failure }, hints }: { hint: Hint; hints: Hints }): ReactNode {
  const { game, view } = useSeated();
  useTimeToSee(advice);
  return (
    <section className="hint" aria-label={t('the-hint')}>
      <p role="status">
        {advice && <b>{t('hinted-move', { move: game.describe(view, advice.move) })}</b>}{' '}
        {advice ? words(advice.why) : (failure ?? t('thinking'))}
      </p>
      {advice && (
        <Button className="pointing" onClick={() => hints.follow(advice)}>
          {t('do-it')}
        </Button>
      )}
      <Button className="quiet" aria-label={t('put-away', { label: t('the-hint') })} onClick={hints.putAway}>
        ✕
      </Button>
    </section>
  );
}
