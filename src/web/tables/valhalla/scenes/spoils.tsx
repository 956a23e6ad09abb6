// What a victory brings: warriors rise to Valhalla, and a shield changes hands.

import './spoils.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { t } from '../../../../games/valhalla/messages/index.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { Cue } from '../../../stage/parts.tsx';
import { named } from '../../cards/named.ts';
import { useSeated } from '../../table.ts';
import { CardPicture } from '../pieces/card.tsx';
import { Hall } from '../pieces/hall.tsx';
import { Shields } from '../pieces/shields.tsx';
import { usePlayers } from '../players.ts';

interface Props {
  seat: Seat;
  cards: string[];
  glory: number;
  /** As they stand afterwards. */
  players: View['players'];
  /** Who has lost a shield to the seat. */
  loser?: Seat | undefined;
}

function ShieldTaken({ seat, loser, players }: Pick<Props, 'seat' | 'players'> & { loser: Seat }): ReactNode {
  const { looks } = useSeated<View>();
  const { nameOf } = usePlayers();
  const left = players[loser]?.shields ?? 0;
  return (
    <Cue at={0.3} className="shield-taken">
      <span>
        <Shields seat={loser} left={left} />
        <b>→</b>
        <span className="war-shield" style={{ '--colour': looks[loser]?.colour }} />
      </span>
      {t('shield-taken', { name: nameOf(seat), foe: nameOf(loser), shields: left })}
    </Cue>
  );
}

export function Spoils({ seat, cards, glory, players, loser }: Props): ReactNode {
  const { nameOf } = usePlayers();
  return (
    <div className="spoils">
      <div className="spoils-hall">
        <Hall players={players} />
      </div>
      <div className="ascending">
        {named(cards).map(([name, id]) => (
          <CardPicture key={name} id={id} arming={{}} />
        ))}
      </div>
      <h2>{t('ascent', { name: nameOf(seat), warriors: cards.length, glory })}</h2>
      {loser && <ShieldTaken seat={seat} loser={loser} players={players} />}
    </div>
  );
}
