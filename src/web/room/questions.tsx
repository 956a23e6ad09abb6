// What the room asks of the people at it, beside their moves.

import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { range } from '../../engine/lists.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import { sentences } from '../../engine/phrases.ts';
import { say, t } from '../messages/index.ts';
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

export function Cover({ name, log, onReady }: { name: Phrase; log: readonly LogEntry[]; onReady(): void }): ReactNode {
  useTimeToSee(words(name), TIME_TO_HAND_OVER);
  return (
    <Dialog title={t('hand-over', { name })}>
      <Latest log={log} lines={6} />
      <Button className="primary" onClick={onReady}>
        {t('show-my-side', { name })}
      </Button>
    </Dialog>
  );
}

type Asking = NonNullable<Snapshot['asking']>;

const faceName = (face: Phrase | number | undefined): ReactNode => (typeof face === 'object' ? words(face) : face);

export function RealDie({ sides, die, rolled, onRolled }: Asking & { onRolled(face: number): void }): ReactNode {
  return (
    <Dialog title={t('what-was-rolled')}>
      <p role="status">
        {words(
          sentences(
            die ? say('roll-for', { die: die.name }) : say('roll-for-move'),
            rolled.length > 0 && say('rolled-so-far', { rolled }),
          ),
        )}
      </p>
      <div className="row faces">
        {range(1, sides).map((face) => (
          <Button key={face} onClick={() => onRolled(face)}>
            {sides === 6 ? <Die face={face} /> : face} {faceName(die?.faces?.[face - 1])}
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
  <PassingNotice label={t('a-draw')} role="status">
    {t('you-offered-draw')}
  </PassingNotice>
);

function Standoff({ session, snapshot, seat, standoff }: Props & { seat: Seat; standoff: Phrase }): ReactNode {
  useTimeToSee('standoff');
  return (
    <PassingNotice label={t('a-standoff')}>
      <div className="row">
        <p>{words(standoff)}</p>
        <Button disabled={snapshot.canOfferDraw === false} onClick={() => session.act({ seat, gesture: 'offer-draw' })}>
          {t('offer-draw')}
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
  const name = (one: string): Phrase => (!mine.includes(one) && names[one]) || session.game.seatName(one, options);
  return (
    <Notice label={t('a-draw')} className="request" role="status">
      <div className="row">
        <p>{t('draw-offered-by', { names: drawOffers.map(name) })}</p>
        {seat && (
          <>
            <Confirming
              label={mine.length > 1 ? t('accept-as', { name: name(seat) }) : t('accept')}
              title={t('confirm-draw')}
              text={t('confirm-draw-text')}
              yes={t('agree-to-draw')}
              onYes={() => session.act({ seat, gesture: 'offer-draw' })}
            />
            <Button onClick={() => session.act({ seat, gesture: 'decline-draw' })}>{t('decline')}</Button>
          </>
        )}
      </div>
    </Notice>
  );
}

export function Trouble({ session, snapshot: { errorMessage, isStuck } }: Props): ReactNode {
  if (!errorMessage) return null;
  return (
    <Notice label={t('trouble')} className="danger" role="alert">
      <div className="row">
        <p>{errorMessage}</p>
        {isStuck && <ReleaseOffer />}
        {isStuck && <Button onClick={() => session.retry?.()}>{t('try-again')}</Button>}
      </div>
    </Notice>
  );
}
