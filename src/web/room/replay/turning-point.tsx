// Shows the turning point of a lost game: where the chance of winning fell.
import type { ReactNode } from 'react';
import { type Swing, turningPointIn } from '../../../bots/win-chances.ts';
import type { Seat } from '../../../engine/game.ts';
import { eventsFor } from '../../../engine/match/position.ts';
import type { History, Step } from '../../../engine/match/record.ts';
import { percent } from '../../../engine/words.ts';
import { Button } from '../../parts/button.tsx';
import { useLoaded } from '../../parts/loading.ts';
import type { Session } from '../../session/session.ts';
import { PassingNotice } from '../../tables/places.tsx';
import { type Estimates, useEstimates } from './estimates.ts';

/** Of a longer entry, such as a card's story, only the first sentence is given. */
const LONGEST = 120;

/** What happened in a swing. Of the steps of one walk, only the last is named. */
export function happenedIn(steps: Step[], { from, to }: Swing, seat?: Seat): string[] {
  return steps
    .slice(from.move, to.move)
    .flatMap((step) => eventsFor(step, seat))
    .filter(({ passing }, index, all) => !passing || all[index + 1]?.passing !== passing)
    .map(({ text }) => (text.length > LONGEST ? text.replace(/\. .*/s, '.') : text));
}

/** How it began and what came of it. The log has the rest. */
const abridged = (lines: string[]): string[] =>
  lines.length > 6 ? [...lines.slice(0, 3), '…', ...lines.slice(-2)] : lines;

interface Props {
  steps: Step[];
  seat: Seat;
  /** Goes to the position before the fall, from which it can be played differently. */
  onJump(move: number): void;
  withNames?(text: string): string;
}

export function TurningPoint({
  points,
  done,
  failure,
  steps,
  seat,
  onJump,
  withNames = String,
}: Props & Estimates): ReactNode {
  const reached = points.at(-1)?.move ?? 0;
  if (failure) return <p>The chances could not be worked out: {failure}</p>;
  if (!done) return <p>Looking for where the game slipped away… {percent(reached / Math.max(1, steps.length))}</p>;
  if (reached < steps.length) return <p>Today’s rules play this game differently, so its end cannot be judged.</p>;
  const slip = turningPointIn(points);
  if (!slip) return <p>No one move lost this game: the bots see no sharp fall in the chances.</p>;
  const { from, to } = slip;
  const last = steps[to.move - 1];
  const wasGivenUp = last && 'gesture' in last;
  return (
    <>
      <p>
        <b>
          {wasGivenUp
            ? `It was not lost yet: the bots still saw a chance of ${percent(from.chance)}.`
            : `It slipped away at move ${to.move}, from ${percent(from.chance)} to ${percent(to.chance)}.`}
        </b>{' '}
        {!wasGivenUp && withNames(abridged(happenedIn(steps, slip, seat)).join(' '))}
      </p>
      <Button onClick={() => onJump(from.move)}>Go to just before it</Button>
    </>
  );
}

function TurningPointIn({ history, ...props }: Omit<Props, 'steps'> & { history: History }): ReactNode {
  const estimates = useEstimates(history, props.seat);
  return <TurningPoint {...props} {...estimates} steps={history.steps} />;
}

/** For the room, once its game is lost. Without the record it says nothing, and leaves the ending as it is. */
export function TurningPointNotice({ session, ...props }: Omit<Props, 'steps'> & { session: Session }): ReactNode {
  const history = useLoaded(() => session.record().catch(() => undefined));
  if (!history) return null;
  return (
    <PassingNotice label="Where it slipped away" className="slip">
      <TurningPointIn history={history} withNames={(text) => session.withNames?.(text) ?? text} {...props} />
    </PassingNotice>
  );
}
