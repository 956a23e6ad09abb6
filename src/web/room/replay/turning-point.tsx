// Shows the turning point of a lost game: where the chance of winning fell.

import type { ReactNode } from 'react';
import { type Swing, turningPointIn } from '../../../bots/win-chances.ts';
import type { Game, Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { phraseOr, withMessage } from '../../../engine/match/log.ts';
import { eventsFor, upgraded } from '../../../engine/match/position.ts';
import type { History } from '../../../engine/match/record.ts';
import { partsOfPassage, sentences } from '../../../engine/phrases.ts';
import { say, t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { useLoaded } from '../../parts/loading.ts';
import type { Session } from '../../session/session.ts';
import { type Estimates, useEstimates } from './estimates.ts';

/** Of a card that is read out, only the title is given. */
function inShort({ translatable, text }: LogEntry): Phrase {
  const phrase = phraseOr(translatable, text);
  const title = partsOfPassage(phrase)?.title;
  return title ? say('lead-in', { title }) : phrase;
}

/** What happened in a swing. Of the steps of one walk, only the last is named. */
export function happenedIn(game: Game, { steps, state }: History, { from, to }: Swing, seat?: Seat): Phrase[] {
  return steps
    .slice(from.move, to.move)
    .flatMap((step) => eventsFor(step, seat))
    .filter(({ passing }, index, all) => !passing || all[index + 1]?.passing !== passing)
    .map((entry) => inShort(withMessage(game, state, entry)));
}

/** How it began and what came of it. The log has the rest. */
const abridged = (lines: Phrase[]): Phrase[] =>
  lines.length > 6 ? [...lines.slice(0, 3), '…', ...lines.slice(-2)] : lines;

interface Props {
  game: Game;
  history: History;
  seat: Seat;
  /** Goes to the position before the fall, from which it can be played differently. */
  onJump(move: number): void;
  withNames?(phrase: Phrase): Phrase;
}

export function TurningPoint({
  points,
  done,
  failure,
  game,
  history,
  seat,
  onJump,
  withNames = (phrase) => phrase,
}: Props & Estimates): ReactNode {
  const { steps } = history;
  const reached = points.at(-1)?.move ?? 0;
  if (failure) return <p>{t('chances-failed', { failure })}</p>;
  if (!done) return <p>{t('looking-for-slip', { share: reached / Math.max(1, steps.length) })}</p>;
  if (reached < steps.length) return <p>{t('end-not-judged')}</p>;
  const slip = turningPointIn(points);
  if (!slip) return <p>{t('no-slip')}</p>;
  const { from, to } = slip;
  const last = steps[to.move - 1];
  const wasGivenUp = last && 'gesture' in last;
  return (
    <>
      <p>
        <b>
          {wasGivenUp
            ? t('not-lost-yet', { chance: from.chance })
            : t('slipped-away', { move: to.move, from: from.chance, to: to.chance })}
        </b>{' '}
        {!wasGivenUp && words(withNames(sentences(...abridged(happenedIn(game, history, slip, seat)))))}
      </p>
      <Button onClick={() => onJump(from.move)}>{t('go-before-slip')}</Button>
    </>
  );
}

function TurningPointIn(props: Props): ReactNode {
  const estimates = useEstimates(props.history, props.seat);
  return <TurningPoint {...props} {...estimates} />;
}

/** For the room, once its game is lost. Without the record it says nothing, and leaves the ending as it is. */
export function TurningPointOfSession({
  session,
  ...props
}: Omit<Props, 'game' | 'history'> & { session: Session }): ReactNode {
  const { game } = session;
  const history = useLoaded(() =>
    session.record().then(
      (record) => upgraded(game, record),
      () => undefined,
    ),
  );
  if (!history) return null;
  return (
    <section aria-label={t('where-it-slipped')} className="slip">
      <TurningPointIn
        game={game}
        history={history}
        withNames={(phrase) => session.withNames?.(phrase) ?? phrase}
        {...props}
      />
    </section>
  );
}
