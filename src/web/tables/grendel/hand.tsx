import type { ReactNode } from 'react';
import { signed } from '../../../engine/words.ts';
import { cardsById } from '../../../games/grendel/card-lookup.ts';
import { type Card, effectOf, HAND_LIMIT, mayUse } from '../../../games/grendel/cards.ts';
import type { View } from '../../../games/grendel/view.ts';
import { CardRows } from '../../parts/card-rows.tsx';
import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { pictureOf } from './pictures.ts';
import { goingToStrike } from './shortcuts.ts';

const USERS = { grendel: 'Grendel', beowulf: 'Beowulf', either: 'Either' };

const cornerOf = ({ kind, amount }: Card): string | number =>
  kind === 'bonus' || kind === 'hindrance' ? signed(amount) : amount || '';

function PlayingCard({ card, name, verb }: { card: Card; name: string; verb: string }): ReactNode {
  const seated = useSeated<View>();
  const shortcut = goingToStrike(seated, card);
  const says = [
    `${card.name}: ${effectOf(card)}.`,
    shortcut && `A touch: ${shortcut.says}.`,
    card.kind === 'hindrance' && 'The settings say when you are asked about it.',
  ];
  return (
    <Piece
      move={`${verb}:${card.id}`}
      shortcut={shortcut}
      says={says.filter(Boolean).join(' ')}
      className={`card parchment ${card.user}-side ${mayUse(card, seated.view.seat) ? '' : 'foreign'}`}
      travels={travels(name, ['deck'], ['discards'])}
    >
      <span className="user">
        <span>{USERS[card.user]}</span>
        <b>{cornerOf(card)}</b>
      </span>
      <Icon path={pictureOf(card)} />
      <b className="title">{card.name}</b>
      <span className="effect">{effectOf(card)}</span>
      {shortcut && <span className="from">{shortcut.how}</span>}
    </Piece>
  );
}

export function Hand(): ReactNode {
  const { view, moves } = useSeated<View>();
  const isDiscarding = moves.some((move) => move.startsWith('discard:'));
  const usable = (card: Card): number => Number(mayUse(card, view.seat));
  const cards = cardsById(view, view.hand).sort((a, b) => usable(b) - usable(a) || a.kind.localeCompare(b.kind));
  /** Copies of a card are told apart by a number. */
  const nameAt = (place: number): string => {
    const earlier = cards.slice(0, place).filter((card) => card === cards[place]).length;
    return `${cards[place]?.id}${earlier > 0 ? ` ${earlier}` : ''}`;
  };
  return (
    <CardRows className={isDiscarding ? 'hand discarding' : 'hand'} label="Your hand" places={HAND_LIMIT}>
      {cards.map((card, place) => (
        <PlayingCard key={nameAt(place)} name={nameAt(place)} card={card} verb={isDiscarding ? 'discard' : 'play'} />
      ))}
    </CardRows>
  );
}
