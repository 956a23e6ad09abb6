// Valhalla: a hall whose benches fill with the fallen, each in its player's colour.

import './hall.css';
import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { t } from '../../../../games/valhalla/messages/index.ts';
import { cardOf } from '../../../../games/valhalla/state.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { useSeated } from '../../table.ts';
import { paintingOf } from './pictures.ts';

const [FEWEST_COLUMNS, FEWEST_ROWS] = [5, 2];
/** Its width over its height. */
const SHAPE = 2.2;

export function Hall({ players }: Pick<View, 'players'>): ReactNode {
  const { view, looks } = useSeated<View>();
  const fallen = Object.entries(players).flatMap(([seat, { valhalla }]) =>
    valhalla.map((id, place) => ({ seat, id, key: `${seat}/${place}` })),
  );
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(fallen.length * SHAPE)));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(fallen.length / columns));
  return (
    <span className="great-hall">
      <b className="hall-roof">{t('title')}</b>
      <span className="hall-benches">
        <span style={{ '--columns': columns, '--rows': rows }}>
          {fallen.map(({ seat, id, key }) => (
            <span key={key} className="fallen" style={{ '--colour': looks[seat]?.colour }}>
              <span style={{ '--figure': `url(${paintingOf(id, cardOf(view, id)).figure})` }} />
            </span>
          ))}
          {range(fallen.length + 1, columns * rows).map((place) => (
            <span key={place} />
          ))}
        </span>
      </span>
    </span>
  );
}
