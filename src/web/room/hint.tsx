import { type ReactNode, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Advice, Move } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import type { Session, Snapshot } from '../session/session.ts';
import { Notice } from '../tables/places.tsx';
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

export function HintNotice({ hint: { advice, failure }, onClose }: { hint: Hint; onClose(): void }): ReactNode {
  const { game, view, play } = useSeated();
  return (
    <Notice label={t('the-hint')} className="pointing" role="status" onClose={onClose}>
      {advice ? (
        <div className="row">
          <p>
            <b>{t('lead-in', { title: game.describe(view, advice.move) })}</b> {words(advice.why)}
          </p>
          <Button onClick={() => play(advice.move)}>{t('do-it')}</Button>
        </div>
      ) : (
        (failure ?? t('thinking'))
      )}
    </Notice>
  );
}
