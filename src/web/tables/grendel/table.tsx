import './table.css';
import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { sumOf } from '../../../engine/sum.ts';
import { count, signed } from '../../../engine/words.ts';
import { type Card, cardById, effectOf, type GrendelSeat, mayUse } from '../../../games/grendel/cards.ts';
import { travelTerms } from '../../../games/grendel/events.ts';
import { FULL_HITS } from '../../../games/grendel/state.ts';
import { strideOf } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { nameIn } from '../../../games/grendel/words.ts';
import { Die } from '../../parts/die.tsx';
import { Fact, Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { MoveButton, Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { CARD_PICTURES, PAWNS } from './pictures.ts';
import { Track } from './track.tsx';

const USERS = { grendel: 'Grendel', beowulf: 'Beowulf', either: 'Either' };

function PlayingCard({ card, move, foreign }: { card: Card; move?: string; foreign?: boolean }): ReactNode {
  return (
    <Piece
      move={move}
      says={`${card.name}: ${effectOf(card)}.`}
      className={`card parchment ${card.user}-side ${foreign ? 'foreign' : ''}`}
    >
      <span className="user">
        {USERS[card.user]}
        <b>{card.kind === 'bonus' || card.kind === 'hindrance' ? signed(card.amount) : card.amount || ''}</b>
      </span>
      <Icon path={sure(CARD_PICTURES[card.id])} />
      <b>{card.name}</b>
      <span className="effect">{effectOf(card)}</span>
    </Piece>
  );
}

function Fighter({ seat }: { seat: GrendelSeat }): ReactNode {
  const { view, names } = useSeated<View>();
  return (
    <section
      className={`panel fighter ${seat}-side ${view.mover === seat ? 'moving' : ''}`}
      aria-label={nameIn(view, seat)}
    >
      <Icon path={PAWNS[seat]} />
      <div>
        <h2>{nameIn(view, seat)}</h2>
        <Meter label="Hits" value={view.hits[seat]} most={FULL_HITS} />
        <small>{[names[seat], count(view.handSize[seat], 'card')].filter(Boolean).join(' · ')}</small>
      </div>
    </section>
  );
}

function Middle(): ReactNode {
  const { view, log } = useSeated<View>();
  const discards = view.discards.map((id) => cardById(id).name).sort();
  const last = view.discards.at(-1);
  return (
    <div className="middle">
      <span className="row">
        <Die key={log.findLastIndex(({ kind }) => kind === 'roll')} face={view.die} />
        <span>
          Roll <Total sum={sumOf('Travel roll', travelTerms(view))} />: {count(strideOf(view.roll), 'space')}
        </span>
      </span>
      <span>
        <Fact says={`${count(view.deckSize, 'card')} in the deck.`}>
          <Icon path={icon('card-draw')} /> {view.deckSize}
        </Fact>{' '}
        <Fact says={`Discards: ${discards.join(', ') || 'none'}.`}>
          <Icon path={icon('card-discard')} /> {discards.length}
        </Fact>
      </span>
      {last && (
        <span key={last} className="last">
          <Icon path={sure(CARD_PICTURES[last])} />
          <span>
            <b>{cardById(last).name}</b>
            <small>{view.attack ? 'attacks now' : 'last card'}</small>
          </span>
        </span>
      )}
    </div>
  );
}

export function Table(): ReactNode {
  const { view, moves } = useSeated<View>();
  const discarding = moves.some((move) => move.startsWith('discard:'));
  const usable = (card: Card): number => Number(mayUse(card, view.seat));
  const hand = view.hand.map(cardById).sort((a, b) => usable(b) - usable(a) || a.kind.localeCompare(b.kind));
  return (
    <>
      <div className="fighters">
        <Fighter seat="beowulf" />
        <Fighter seat="grendel" />
      </div>
      <Track />
      <Middle />
      <div className="actions">
        {moves
          .filter((move) => move === 'pass' || move.startsWith('go:') || (discarding && move.startsWith('play:')))
          .map((move) => (
            <MoveButton key={move} move={move} className={move === 'pass' ? 'primary' : ''} />
          ))}
      </div>
      {view.seat && (
        <section className={discarding ? 'hand discarding' : 'hand'} aria-label="Your hand">
          {hand.map((card) => (
            <PlayingCard
              key={card.id}
              card={card}
              move={`${discarding ? 'discard' : 'play'}:${card.id}`}
              foreign={!usable(card)}
            />
          ))}
        </section>
      )}
      {view.seen.length > 0 && (
        <p className="row seen">
          Seen in the foe’s hand:
          {view.seen.map(cardById).map((card) => (
            <Fact key={card.id} says={`${card.name}: ${effectOf(card)}.`}>
              <Icon path={sure(CARD_PICTURES[card.id])} /> {card.name}
            </Fact>
          ))}
        </p>
      )}
    </>
  );
}
