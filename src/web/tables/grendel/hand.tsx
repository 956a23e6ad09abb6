import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { sentences } from '../../../engine/phrases.ts';
import { cardsById } from '../../../games/grendel/card-lookup.ts';
import { type Card, HAND_LIMIT, mayUse } from '../../../games/grendel/cards.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import type { View } from '../../../games/grendel/view.ts';
import { cardName, effectOf } from '../../../games/grendel/words/names.ts';
import { CardRows } from '../../parts/card-rows.tsx';
import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { pictureOf } from './pictures.ts';
import { goingToStrike } from './shortcuts.ts';

const cornerOf = ({ kind, amount }: Card): string | number =>
  kind === 'bonus' || kind === 'hindrance' ? t('travel-change', { amount }) : amount || '';

function PlayingCard({ card, name, verb }: { card: Card; name: string; verb: string }): ReactNode {
  const seated = useSeated<View>();
  const shortcut = goingToStrike(seated, card);
  const says = sentences(
    say('about-card', { card: cardName(card), effect: effectOf(card) }),
    shortcut && say('touch-does', { action: shortcut.says }),
    card.kind === 'hindrance' && say('hindrance-setting'),
  );
  return (
    <Piece
      move={`${verb}:${card.id}`}
      shortcut={shortcut}
      says={words(says)}
      className={`card parchment ${card.user}-side ${mayUse(card, seated.view.seat) ? '' : 'foreign'}`}
      travels={travels(name, ['deck'], ['discards'])}
    >
      <span className="user">
        <span>{t('notation', { word: card.user })}</span>
        <b>{cornerOf(card)}</b>
      </span>
      <Icon path={pictureOf(card)} />
      <b className="title">{words(cardName(card))}</b>
      <span className="effect">{words(effectOf(card))}</span>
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
    <CardRows className={isDiscarding ? 'hand discarding' : 'hand'} label={t('your-hand')} places={HAND_LIMIT}>
      {cards.map((card, place) => (
        <PlayingCard key={nameAt(place)} name={nameAt(place)} card={card} verb={isDiscarding ? 'discard' : 'play'} />
      ))}
    </CardRows>
  );
}
