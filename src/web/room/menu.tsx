import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { botsAmong, type Player, Players } from '../lobby/players.tsx';
import { Button } from '../parts/button.tsx';
import { Confirm, Dialog } from '../parts/dialog.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert, ToolButton } from '../parts/page.tsx';
import { ReleaseOffer } from '../parts/release-offer.tsx';
import { nextRelease } from '../release.ts';
import { href } from '../route.ts';
import { exportRecord } from '../session/record-file.ts';
import type { Session, Snapshot } from '../session/session.ts';
import { useStore } from '../store.ts';

interface Props {
  session: Session;
  snapshot: Snapshot;
}

function Reseat({ session, snapshot: { options, seats }, onClose }: Props & { onClose(): void }): ReactNode {
  const { game } = session;
  const [chosen, setChosen] = useState<Partial<Record<Seat, Player>>>(session.bots ?? {});
  const playerAt = (seat: Seat): Player => chosen[seat] ?? 'person';
  const goOn = (): void => {
    session.reseat?.(botsAmong(seats, playerAt));
    onClose();
  };
  return (
    <Dialog title="Who plays" onClose={onClose}>
      <Players
        rules={{ game, options, seats }}
        playerAt={playerAt}
        onChange={(seat, player) => setChosen({ ...chosen, [seat]: player })}
      />
      {game.hasSecrets(options) && <p>Whoever takes over a seat sees its secrets.</p>}
      <Button className="primary" onClick={goOn}>
        Play on
      </Button>
    </Dialog>
  );
}

function whatResigningDoes({ game }: Session, { seats, out, options }: Snapshot, seat: Seat): string {
  const name = game.seatName(seat, options);
  if (game.cooperative) return 'The game ends, and the whole party loses it.';
  if (seats.length - out.length > 2) return `${name} is out of the game, and the others play on.`;
  return `The game ends, and ${name} loses it.`;
}

export function Menu({ session, snapshot, children }: Props & { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<'menu' | 'resign' | 'reseat'>();
  const [attempt, failure] = useAttempt();
  const hasRelease = useStore(nextRelease) !== undefined;
  const { game } = session;
  const { outcome, teaching, view, seats, mine, out, drawOffers, canOfferDraw = true, canResign = true } = snapshot;
  const seat = outcome ? undefined : [view.seat, ...mine].find((one) => one && !out.includes(one));
  const close = (): void => setOpen(undefined);
  const offerDraw = (by: Seat): void => {
    close();
    void session.act({ seat: by, gesture: 'offer-draw' });
  };
  return (
    <>
      <ToolButton label="Menu" path={icon('hamburger-menu')} badge={hasRelease} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title="This game" onClose={close}>
          <div className="column">
            <ReleaseOffer />
            {children}
            {session.reseat && !outcome && !teaching?.isScripted && (
              <Button onClick={() => setOpen('reseat')}>Change who plays</Button>
            )}
            {snapshot.canExport !== false && (
              <Button onClick={() => attempt(async () => exportRecord(await session.record(), session.bots))}>
                Export the record
              </Button>
            )}
            {seat && canResign && !game.cooperative && seats.length > 1 && drawOffers.length === 0 && (
              <Button disabled={!canOfferDraw} onClick={() => offerDraw(seat)}>
                {canOfferDraw ? 'Offer a draw' : 'Too soon to offer a draw again'}
              </Button>
            )}
            {seat && canResign && <Button onClick={() => setOpen('resign')}>Resign</Button>}
            <a className="button" href={href()}>
              Back to the lobby
            </a>
            <Alert>{failure}</Alert>
          </div>
        </Dialog>
      )}
      {open === 'reseat' && <Reseat session={session} snapshot={snapshot} onClose={close} />}
      {open === 'resign' && seat && (
        <Confirm
          title="Resign?"
          text={whatResigningDoes(session, snapshot, seat)}
          yes="Resign"
          onYes={() => session.act({ seat, gesture: 'resign' })}
          onClose={close}
        />
      )}
    </>
  );
}
