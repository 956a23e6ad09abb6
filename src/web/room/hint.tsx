import { type ReactNode, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Advice, Move } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import type { Session, Snapshot } from '../session/session.ts';
import { useSeated } from '../tables/table.ts';

interface Hint {
  /** The position, and whose view of it. */
  about: string;
  advice?: Advice;
  failure?: string;
}

export function useHint(session: Session, { view, position }: Snapshot) {
  const [last, setLast] = useState<Hint>();
  const about = `${position} ${view.seat}`;
  async function ask(moves: readonly Move[]): Promise<void> {
    setLast({ about });
    const result = await session.hint(view, moves).then(
      (advice) => ({ advice }),
      (error) => ({ failure: messageOf(error) }),
    );
    setLast((asked) => (asked?.about === about ? { about, ...result } : asked));
  }
  return { hint: last?.about === about ? last : undefined, ask, putAway: () => setLast(undefined) };
}

/** It takes the question's place in the dock. */
export function HintLine({ hint: { advice, failure }, onClose }: { hint: Hint; onClose(): void }): ReactNode {
  const { game, view, play } = useSeated();
  return (
    <section className="hint" aria-label={t('the-hint')}>
      <p role="status">
        {advice && <b>{t('lead-in', { title: game.describe(view, advice.move) })}</b>}{' '}
        {advice ? words(advice.why) : (failure ?? t('thinking'))}
      </p>
      {advice && (
        <Button className="pointing" onClick={() => play(advice.move)}>
          {t('do-it')}
        </Button>
      )}
      <Button className="quiet" aria-label={t('put-away', { label: t('the-hint') })} onClick={onClose}>
        ✕
      </Button>
    </section>
  );
}
