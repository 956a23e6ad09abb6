import { type ReactNode, useState } from 'react';
import { Confirm, Dialog } from '../parts/dialog.tsx';
import { download } from '../parts/fields.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert, ToolButton } from '../parts/page.tsx';
import { href } from '../route.ts';
import type { Session, Snapshot } from '../session/session.ts';

export function Menu({ session, snapshot }: { session: Session; snapshot: Snapshot }): ReactNode {
  const [open, setOpen] = useState<'menu' | 'resign'>();
  const [attempt, failure] = useAttempt();
  const { game } = session;
  const seat = snapshot.outcome ? null : snapshot.view.seat;
  const close = (): void => setOpen(undefined);
  const exportRecord = async (): Promise<void> =>
    download(`${game.id}-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(await session.record()));
  return (
    <>
      <ToolButton label="Menu" path={icon('hamburger-menu')} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title="This game" onClose={close}>
          <div className="column">
            <button type="button" onClick={() => attempt(exportRecord)}>
              Export the record
            </button>
            {seat && !game.cooperative && snapshot.seats.length > 1 && (
              <button
                type="button"
                onClick={() => {
                  close();
                  void session.act({ seat, gesture: 'offer-draw' });
                }}
              >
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
      {open === 'resign' && seat && (
        <Confirm
          title="Resign?"
          text={`The game ends, and ${game.seatName(seat, snapshot.options)} loses it.`}
          yes="Resign"
          onYes={() => session.act({ seat, gesture: 'resign' })}
          onClose={close}
        />
      )}
    </>
  );
}
