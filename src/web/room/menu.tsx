import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { botsAmong, type Player, Players } from '../lobby/players.tsx';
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
      <button type="button" className="primary" onClick={goOn}>
        Play on
      </button>
    </Dialog>
  );
}

export function Menu({ session, snapshot }: Props): ReactNode {
  const [open, setOpen] = useState<'menu' | 'resign' | 'reseat'>();
  const [attempt, failure] = useAttempt();
  const hasRelease = useStore(nextRelease) !== undefined;
  const { game } = session;
  const { outcome, teaching, view, seats, options } = snapshot;
  const seat = outcome ? null : view.seat;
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
            {session.reseat && !outcome && !teaching?.isScripted && (
              <button type="button" onClick={() => setOpen('reseat')}>
                Change who plays
              </button>
            )}
            <button
              type="button"
              onClick={() => attempt(async () => exportRecord(await session.record(), session.bots))}
            >
              Export the record
            </button>
            {seat && !game.cooperative && seats.length > 1 && snapshot.drawOffers.length === 0 && (
              <button type="button" onClick={() => offerDraw(seat)}>
                Offer a draw
              </button>
            )}
            {seat && (
              <button type="button" onClick={() => setOpen('resign')}>
                Resign
              </button>
            )}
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
          text={`The game ends, and ${game.seatName(seat, options)} loses it.`}
          yes="Resign"
          onYes={() => session.act({ seat, gesture: 'resign' })}
          onClose={close}
        />
      )}
    </>
  );
}
