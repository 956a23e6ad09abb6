import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { total } from '../../../engine/lists.ts';
import { eventOf } from '../../../engine/match/log.ts';
import type { GrendelSeat } from '../../../games/grendel/cards.ts';
import type { GrendelEvent } from '../../../games/grendel/events.ts';
import { t } from '../../../games/grendel/messages/index.ts';
import type { View } from '../../../games/grendel/view.ts';
import { nameIn } from '../../../games/grendel/words/in-play.ts';
import { Highlights, type ScoreRow, ScoreTable } from '../../stage/summary.tsx';
import { useSeated } from '../table.ts';
import { fighterIn, LOOKS } from './looks.ts';

export function Summary({ winners }: { winners: readonly Seat[] }): ReactNode {
  const { view, log } = useSeated<View>();
  const events = log.flatMap((entry) => eventOf<GrendelEvent>(entry) ?? []);
  const wounds = events.filter((event) => event.kind === 'wound');
  // The table is of the last duel, and the figures under it of the whole game.
  const lastDuel = events.slice(events.findIndex(({ kind }) => kind === 'mother') + 1);
  function rowOf(seat: GrendelSeat): ScoreRow {
    const blows = lastDuel.filter((event) => event.kind === 'wound').filter((wound) => wound.seat !== seat);
    return {
      name: words(nameIn(view, seat)),
      look: LOOKS[fighterIn(seat, view)],
      cells: [Math.max(0, view.hits[seat]), blows.length, total(blows, ({ damage }) => damage)],
      isWinner: winners.includes(seat),
    };
  }
  return (
    <>
      <ScoreTable
        headings={[t('summary-hits'), t('summary-attacks'), t('summary-damage')]}
        rows={[rowOf('beowulf'), rowOf('grendel')]}
      />
      <Highlights
        highlights={[
          {
            picture: icon('sands-of-time'),
            value: log.filter(({ kind }) => kind === 'turn').length,
            label: t('summary-turns'),
          },
          {
            picture: icon('battle-axe'),
            value: Math.max(0, ...wounds.map(({ damage }) => damage)),
            label: t('summary-hardest'),
          },
          {
            picture: icon('viking-shield'),
            value: wounds.filter(({ damage }) => damage === 0).length,
            label: t('summary-parried'),
          },
        ]}
      />
    </>
  );
}
