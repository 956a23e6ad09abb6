import './banner.css';
import type { ReactNode } from 'react';
import { sure } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { t } from '../../../../games/valhalla/messages/index.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { Change } from '../../../parts/change.tsx';
import { Icon } from '../../../parts/icon.tsx';
import { travels } from '../../motion.tsx';
import { useSeated } from '../../table.ts';
import { usePlayers } from '../players.ts';
import { Shields } from './shields.tsx';

export function JarlsBanner({ seat }: { seat: Seat }): ReactNode {
  const { view, looks } = useSeated<View>();
  const { nameOf, isOut } = usePlayers();
  const { glory, shields } = sure(view.players[seat]);
  return (
    <span className="jarls-banner" {...travels(`${seat}-banner`)}>
      <span className="cloth">
        <b className="cloth-name">{nameOf(seat)}</b>
        <Icon path={isOut(seat) ? icon('broken-shield') : sure(looks[seat]).picture} />
        <b className="cloth-glory">{isOut(seat) ? t('is-out') : `★${glory}`}</b>
      </span>
      <Change value={glory} />
      {!isOut(seat) && <Shields seat={seat} left={shields} />}
    </span>
  );
}
