// What the room asks of the people at it, beside their moves.
import type { ReactNode } from 'react';
import { range } from '../../engine/lists.ts';
import type { LogEntry } from '../../engine/position.ts';
import { listed } from '../../engine/words.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Die } from '../parts/die.tsx';
import type { Session, Snapshot } from '../session/session.ts';
import { Latest } from './log.tsx';

export function Cover({ name, log, onReady }: { name: string; log: readonly LogEntry[]; onReady(): void }): ReactNode {
  return (
    <Dialog title={`Hand the device to ${name}`}>
      <Latest log={log} length={5} />
      <button type="button" className="primary" onClick={onReady}>
        I am {name}: show my side
      </button>
    </Dialog>
  );
}

export function RealDie({
  asking: { sides, die, rolled },
  onRolled,
}: {
  asking: NonNullable<Snapshot['asking']>;
  onRolled(face: number): void;
}): ReactNode {
  return (
    <Dialog title="What did you roll?">
      <p role="status">
        Roll a die for {die?.name ?? 'this move'}.{rolled.length > 0 && ` Entered so far: ${rolled.join(', ')}.`}
      </p>
      <div className="row faces">
        {range(1, sides).map((face) => (
          <button key={face} type="button" onClick={() => onRolled(face)}>
            {sides === 6 ? <Die face={face} /> : face} {die?.faces?.[face - 1]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function DrawOffer({ session, snapshot }: { session: Session; snapshot: Snapshot }): ReactNode {
  const { drawOffers, mine, options, outcome } = snapshot;
  const seat = mine.find((one) => !drawOffers.includes(one));
  if (drawOffers.length === 0 || outcome) return null;
  const name = (one: string): string => session.game.seatName(one, options);
  return (
    <div className="notice parchment row" role="status">
      A draw is offered by {listed(drawOffers.map(name))}.
      {seat && (
        <>
          <button type="button" onClick={() => session.act({ seat, gesture: 'offer-draw' })}>
            Accept as {name(seat)}
          </button>
          <button type="button" onClick={() => session.act({ seat, gesture: 'decline-draw' })}>
            Decline
          </button>
        </>
      )}
    </div>
  );
}
