import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { botsAmong, type Player, Players } from '../lobby/players.tsx';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Confirm, Dialog } from '../parts/dialog.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert, ToolButton } from '../parts/page.tsx';
import { ReleaseOffer } from '../parts/release-offer.tsx';
import { nextRelease } from '../release.ts';
import { href } from '../route.ts';
import { exportRecord } from '../session/record-file.ts';
import type { Session, Snapshot } from '../session/session.ts';
import type { Scene } from '../stage/scene.ts';
import { useStore } from '../store.ts';
import { useSeated } from '../tables/table.ts';

interface Props {
  session: Session;
  snapshot: Snapshot;
}

function Reseat({ session, snapshot: { options, seats }, onClose }: Props & { onClose(): void }): ReactNode {
  const { game } = session;
  const [chosen, setChosen] = useState<Partial<Record<Seat, Player>>>(session.bots ?? {});
  const { looks } = useSeated();
  const playerAt = (seat: Seat): Player => chosen[seat] ?? 'person';
  const goOn = (): void => {
    session.reseat?.(botsAmong(seats, playerAt));
    onClose();
  };
  return (
    <Dialog title={t('who-plays')} onClose={onClose}>
      <Players
        rules={{ game, options, seats }}
        looks={looks}
        playerAt={playerAt}
        onChange={(seat, player) => setChosen({ ...chosen, [seat]: player })}
      />
      {game.hasSecrets(options) && <p>{t('takeover-sees-secrets')}</p>}
      <Button className="primary" onClick={goOn}>
        {t('play-on')}
      </Button>
    </Dialog>
  );
}

function whatResigningDoes({ game }: Session, { seats, out, options }: Snapshot, seat: Seat): string {
  const name = game.seatName(seat, options);
  if (game.cooperative) return t('resigning-for-party');
  if (seats.length - out.length > 2) return t('resigning-among-several', { name });
  return t('resigning', { name });
}

interface MenuProps extends Props {
  /** Those for which the bar has no room. */
  tools: ReactNode;
  lastScenes: readonly Scene[];
  children: ReactNode;
}

export function Menu({ session, snapshot, tools, lastScenes, children }: MenuProps): ReactNode {
  const [open, setOpen] = useState<'menu' | 'resign' | 'reseat'>();
  const [attempt, failure] = useAttempt();
  const hasRelease = useStore(nextRelease) !== undefined;
  const { game } = session;
  const { outcome, teaching, view, seats, mine, out, drawOffers, canOfferDraw = true, canResign = true } = snapshot;
  const seat = outcome ? undefined : [view.seat, ...mine].find((one) => one && !out.includes(one));
  const close = (): void => setOpen(undefined);
  const showAgain = (): void => {
    close();
    session.pace.queue.add(lastScenes);
  };
  const offerDraw = (by: Seat): void => {
    close();
    void session.act({ seat: by, gesture: 'offer-draw' });
  };
  return (
    <>
      <ToolButton label={t('menu')} path={icon('hamburger-menu')} badge={hasRelease} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title={t('this-game')} onClose={close}>
          <div className="column">
            {tools && <div className="row menu-tools">{tools}</div>}
            <ReleaseOffer />
            {lastScenes.length > 0 && <Button onClick={showAgain}>{t('show-again')}</Button>}
            {children}
            {session.reseat && !outcome && !teaching?.isScripted && (
              <Button onClick={() => setOpen('reseat')}>{t('change-who-plays')}</Button>
            )}
            {snapshot.canExport !== false && (
              <Button onClick={() => attempt(async () => exportRecord(await session.record(), session.bots))}>
                {t('export-record')}
              </Button>
            )}
            {seat && canResign && !game.cooperative && seats.length > 1 && drawOffers.length === 0 && (
              <Button disabled={!canOfferDraw} onClick={() => offerDraw(seat)}>
                {canOfferDraw ? t('offer-draw') : t('too-soon-for-draw')}
              </Button>
            )}
            {seat && canResign && <Button onClick={() => setOpen('resign')}>{t('resign')}</Button>}
            <a className="button" href={href()}>
              {t('back-to-lobby')}
            </a>
            <Alert>{failure}</Alert>
          </div>
        </Dialog>
      )}
      {open === 'reseat' && <Reseat session={session} snapshot={snapshot} onClose={close} />}
      {open === 'resign' && seat && (
        <Confirm
          title={t('confirm-resign')}
          text={whatResigningDoes(session, snapshot, seat)}
          yes={t('resign')}
          onYes={() => session.act({ seat, gesture: 'resign' })}
          onClose={close}
        />
      )}
    </>
  );
}
