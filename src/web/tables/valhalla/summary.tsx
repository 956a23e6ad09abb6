import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { total } from '../../../engine/lists.ts';
import { eventOf } from '../../../engine/match/log.ts';
import type { ValhallaEvent } from '../../../games/valhalla/events.ts';
import { t } from '../../../games/valhalla/messages/index.ts';
import { seatOf } from '../../../games/valhalla/state.ts';
import { gloryOf, gloryTerms } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { sampleState } from '../../../games/valhalla/words/moves.ts';
import { Highlights, ScoreTable } from '../../stage/summary.tsx';
import { useSeated } from '../table.ts';
import { usePlayers } from './players.ts';

function GloryTable({ winners }: { winners: readonly Seat[] }): ReactNode {
  const { view, looks } = useSeated<View>();
  const { nameOf, isOut } = usePlayers();
  const state = sampleState(view);
  const players = state.players.map((player, index) => {
    const seat = seatOf(index);
    return { seat, isWinner: winners.includes(seat), terms: gloryTerms(state, player), glory: gloryOf(state, player) };
  });
  const earned = players.flatMap(({ terms }) => terms).filter(([amount]) => amount > 0);
  const sources = sure(players[0])
    .terms.map(([, source]) => source)
    .filter((source) => earned.some(([, from]) => from === source));
  const rankOf = ({ seat, isWinner }: (typeof players)[number]): number => (isOut(seat) ? -1 : Number(isWinner));
  const rows = players
    .toSorted((a, b) => rankOf(b) - rankOf(a) || b.glory - a.glory)
    .map(({ seat, isWinner, terms, glory }) => ({
      name: nameOf(seat),
      look: sure(looks[seat]),
      isWinner,
      cells: isOut(seat)
        ? [...sources.map(() => '–'), t('is-out')]
        : [
            ...terms.filter(([, source]) => sources.includes(source)).map(([amount]) => `★${amount}`),
            <b key="sum">{glory}</b>,
          ],
    }));
  return <ScoreTable headings={[...sources.map((source) => t(`heading-${source}`)), t('glory')]} rows={rows} />;
}

export function Summary({ winners }: { winners: readonly Seat[] }): ReactNode {
  const { view, log } = useSeated<View>();
  const clashes = log.map(eventOf<ValhallaEvent>).filter((event) => event?.kind === 'clash');
  const strongest = Math.max(0, ...clashes.flatMap(({ attack, defence }) => [attack.strength, defence.strength]));
  const fallen = total(Object.values(view.players), ({ valhalla }) => valhalla.length);
  return (
    <>
      <GloryTable winners={winners} />
      <Highlights
        highlights={[
          { picture: icon('crossed-swords'), value: clashes.length, label: t('summary-battles') },
          { picture: icon('battle-axe'), value: strongest, label: t('summary-strongest') },
          { picture: icon('winged-emblem'), value: fallen, label: t('summary-fallen') },
        ]}
      />
    </>
  );
}
