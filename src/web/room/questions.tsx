// What the room asks of the people at it, beside their moves.

import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import { listed } from '../../engine/words.ts';
import { Button } from '../parts/button.tsx';
import { Confirming, Dialog } from '../parts/dialog.tsx';
import { Die } from '../parts/die.tsx';
import { useTimeToSee } from '../parts/input-guard.ts';
import { ReleaseOffer } from '../parts/release-offer.tsx';
import type { Session, Snapshot } from '../session/session.ts';
import { Notice, PassingNotice } from '../tables/places.tsx';
import { Latest } from './log.tsx';

/** In milliseconds. Handing a device over takes longer, so an earlier touch must be the last player's. */
const TIME_TO_HAND_OVER = 800;

export function Cover({ name, log, onReady }: { name: string; log: readonly LogEntry[]; onReady(): void }): ReactNode {
  useTimeToSee(name, TIME_TO_HAND_OVER);
  return (
    <Dialog title={`Hand the device to ${name}`}>
      <Latest log={log} />
      <Button className="primary" onClick={onReady}>
        I am {name}: show my side
      </Button>
    </Dialog>
  );
}

type Asking = NonNullable<Snapshot['asking']>;

export function RealDie({ sides, die, rolled, onRolled }: Asking & { onRolled(face: number): void }): ReactNode {
  return (
    <Dialog title="What did you roll?">
      <p role="status">
        Roll a die for {die?.name ?? 'this move'}.{rolled.length > 0 && ` Entered so far: ${rolled.join(', ')}.`}
      </p>
      <div className="row faces">
        {range(1, sides).map((face) => (
          <Button key={face} onClick={() => onRolled(face)}>
            {sides === 6 ? <Die face={face} /> : face} {die?.faces?.[face - 1]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

interface Props {
  session: Session;
  snapshot: Snapshot;
}

const OwnDrawOffer = (): ReactNode => (
  <PassingNotice label="A draw" className="sudden" role="status">
    You have offered a draw.
  </PassingNotice>
);

function Standoff({ session, snapshot, seat, standoff }: Props & { seat: Seat; standoff: string }): ReactNode {
  useTimeToSee('standoff');
  return (
    <PassingNotice label="A standoff" className="sudden">
      <div className="row">
        <p>{standoff}</p>
        <Button disabled={snapshot.canOfferDraw === false} onClick={() => session.act({ seat, gesture: 'offer-draw' })}>
          Offer a draw
        </Button>
      </div>
    </PassingNotice>
  );
}

export function DrawOffer({ session, snapshot }: Props): ReactNode {
  const { drawOffers, mine, names, options, outcome, out } = snapshot;
  const seat = mine.find((one) => !drawOffers.includes(one) && !out.includes(one));
  useTimeToSee(drawOffers.join());
  if (outcome) return null;
  if (drawOffers.length === 0) {
    const standoff = session.game.standoff?.(snapshot.view);
    return standoff && seat && <Standoff {...{ session, snapshot, seat, standoff }} />;
  }
  if (!seat && mine.some((one) => drawOffers.includes(one))) return <OwnDrawOffer />;
  const name = (one: string): string => (!mine.includes(one) && names[one]) || session.game.seatName(one, options);
  return (
    <Notice label="A draw" className="request sudden" role="status">
      <div className="row">
        <p>A draw is offered by {listed(drawOffers.map(name))}.</p>
        {seat && (
          <>
            <Confirming
              label={mine.length > 1 ? `Accept as ${name(seat)}` : 'Accept'}
              title="Agree to a draw?"
              text="Once all have agreed, the game ends and nobody wins."
              yes="Agree to the draw"
              onYes={() => session.act({ seat, gesture: 'offer-draw' })}
            />
            <Button onClick={() => session.act({ seat, gesture: 'decline-draw' })}>Decline</Button>
          </>
        )}
      </div>
    </Notice>
  );
}

export function Trouble({ session, snapshot: { errorMessage, isStuck } }: Props): ReactNode {
  if (!errorMessage) return null;
  return (
    <Notice label="Trouble" className="danger" role="alert">
      <div className="row">
        <p>{errorMessage}</p>
        {isStuck && <ReleaseOffer />}
        {isStuck && <Button onClick={() => session.retry?.()}>Try again</Button>}
      </div>
    </Notice>
  );
}
