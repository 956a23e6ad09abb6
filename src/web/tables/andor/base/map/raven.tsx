// The raven flies to a token anywhere on the map, so the map shows those spaces only once he has been called.

import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { Button } from '../../../../parts/button.tsx';
import { type Seated, useSeated } from '../../../table.ts';

export const flightsIn = ({ movesBySeat }: Seated): Move[] =>
  (movesBySeat.tracker ?? []).filter((move) => move.startsWith('raven:'));

export function CallTheRaven({ onCall }: { onCall(): void }): ReactNode {
  const flights = flightsIn(useSeated());
  if (flights.length === 0) return null;
  return (
    <Button data-seat="tracker" data-leads={flights.join(' ')} onClick={onCall}>
      {t('call-raven')}
    </Button>
  );
}

export const RavenPanel = ({ onClose }: { onClose(): void }): ReactNode => (
  <>
    <p>{t('raven-called')}</p>
    <Button onClick={onClose}>{t('cancel-raven')}</Button>
  </>
);
