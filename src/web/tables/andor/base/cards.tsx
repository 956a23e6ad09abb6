// The way to a card in play.
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../../../parts/button.tsx';
import { CardsDialog } from '../../../parts/cards.tsx';
import { useSeated } from '../../table.ts';

export function CardLink({ card, ...button }: ButtonProps & { card: string }): ReactNode {
  const { game, view } = useSeated();
  const dialog = (close: () => void): ReactNode => <CardsDialog game={game} view={view} first={card} onClose={close} />;
  return <Button aria-haspopup="dialog" opens={dialog} {...button} />;
}
