import type { ReactNode } from 'react';
import { cardById, cardsById } from '../../../games/grendel/card-lookup.ts';
import { type Card, KINDS, mayUse } from '../../../games/grendel/cards.ts';
import { t } from '../../../games/grendel/messages/index.ts';
import type { View } from '../../../games/grendel/view.ts';
import { Hand } from '../cards/hand.tsx';
import { named } from '../cards/named.ts';
import { PlayingCard } from '../cards/playing-card.tsx';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { aboutCard, faceOf } from './card-face.ts';
import { goingToStrike } from './shortcuts.ts';

function HeldCard({ card, name }: { card: Card; name: string }): ReactNode {
  const seated = useSeated<View>();
  const verb = seated.moves.includes(`discard:${card.id}`) ? 'discard' : 'play';
  const shortcut = goingToStrike(seated, card);
  return (
    <PlayingCard
      face={faceOf(card)}
      says={aboutCard(card)}
      note={card.kind === 'hindrance' ? t('hindrance-setting') : undefined}
      move={`${verb}:${card.id}`}
      action={t('card-action', { verb })}
      shortcut={shortcut}
      className={`to-${verb} ${mayUse(card, seated.view.seat) ? '' : 'foreign'}`}
      travels={travels(name, ['deck'], ['discards'])}
    >
      {shortcut?.how}
    </PlayingCard>
  );
}

/** Weapons come first. The foe's cards come last, unless some card must be discarded. */
export function OwnHand(): ReactNode {
  const { view, moves } = useSeated<View>();
  const ofTheFoe = moves.some((move) => move.startsWith('discard:')) ? -1 : KINDS.length;
  const rankOf = (card: Card): number => (mayUse(card, view.seat) ? KINDS.indexOf(card.kind) : ofTheFoe);
  const cards = cardsById(view, view.hand).sort((a, b) => rankOf(a) - rankOf(b));
  return (
    <Hand label={t('your-hand')}>
      {named(cards.map(({ id }) => id)).map(([name, id]) => (
        <HeldCard key={name} name={name} card={cardById(view, id)} />
      ))}
    </Hand>
  );
}
