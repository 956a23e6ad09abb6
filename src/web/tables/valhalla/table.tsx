import art from './art/art.pictures.ts';
import './table.css';
import { type ReactNode, useMemo } from 'react';
import { t } from '../../../games/valhalla/messages/index.ts';
import { cardOf, present, seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { sampleState } from '../../../games/valhalla/words/moves.ts';
import { useLayout } from '../../parts/screen.ts';
import { Hand } from '../cards/hand.tsx';
import { named } from '../cards/named.ts';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { Trays } from './battle.tsx';
import { OwnCamp, RivalCamp } from './camp.tsx';
import { Choices } from './choices.tsx';
import { Middle } from './middle.tsx';
import { TouchedCard } from './pieces/touched-card.tsx';
import { PlayersSheet } from './players-sheet.tsx';

const Offer = ({ cards, className }: { cards: string[]; className: string }): ReactNode => (
  <div className={className}>
    <Hand label={t('to-choose-from')}>
      {named(cards).map(([name, id]) => (
        <TouchedCard
          key={name}
          id={id}
          verbs={['keep', 'jarl', 'draft']}
          travels={travels(`choice/${name}`, ['deck'])}
        />
      ))}
    </Hand>
  </div>
);

function OwnHand(): ReactNode {
  const { view } = useSeated<View>();
  const isTactic = (id: string): boolean => cardOf(view, id).kind === 'tactic';
  const cards = view.hand.toSorted((a, b) => Number(isTactic(a)) - Number(isTactic(b)));
  const goesTo = view.battle ? [`${view.seat}-banner`] : [present(view)?.kind === 'upkeep' ? 'lair' : 'deck'];
  return (
    <div className="hand-place">
      <Hand label={t('your-hand')}>
        {named(cards).map(([name, id]) => (
          <TouchedCard
            key={name}
            id={id}
            verbs={[isTactic(id) ? 'tactic' : 'play', 'discard', 'feed']}
            travels={travels(`hand/${name}`, [`choice/${id}/0`, 'deck'], goesTo)}
          />
        ))}
      </Hand>
    </div>
  );
}

/** On a phone, one's own battle needs the room of those who have no part in it. */
function rivalsOf({ seat, players, battle }: View, isPhone: boolean): string[] {
  const fighting = battle?.hosts.map(({ player }) => seatOf(player)) ?? [];
  const isOwnBattle = fighting.length > 1 && fighting.includes(seat ?? '');
  return (isPhone && isOwnBattle ? fighting : Object.keys(players)).filter((other) => other !== seat);
}

export function Table(): ReactNode {
  const { view } = useSeated<View>();
  const state = useMemo(() => sampleState(view), [view]);
  const rivals = rivalsOf(view, useLayout() !== 'wide');
  const offered = view.drawn.length > 0 ? view.drawn : view.offer;
  // Jarls and first warriors are chosen before there is a hand, and lie in its place.
  const isSettingUp = view.offer.length > 0;

  function middle(): ReactNode {
    if (view.battle) return <Trays state={state} battle={view.battle} />;
    return offered.length > 0 && !isSettingUp ? <Offer cards={offered} className="drawn-cards" /> : <Middle />;
  }

  return (
    <div
      className={`war-table ${view.seat ? '' : 'watched'} ${isSettingUp ? 'setting-up' : ''}`}
      style={{ '--oak': `url(${art.table})` }}
    >
      <div className="rivals">
        {rivals.map((seat) => (
          <RivalCamp key={seat} seat={seat} />
        ))}
      </div>
      {middle()}
      {view.seat && <OwnCamp seat={view.seat} />}
      {isSettingUp ? <Offer cards={offered} className="hand-place" /> : view.seat && <OwnHand />}
      <Choices state={state} />
      <PlayersSheet state={state} />
    </div>
  );
}
