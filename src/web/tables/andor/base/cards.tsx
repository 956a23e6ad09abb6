// The way to a card in play.
import { type ReactNode, useState } from 'react';
import { Button } from '../../../parts/button.tsx';
import { CardsDialog } from '../../../parts/cards.tsx';
import { useSeated } from '../../table.ts';

interface Props {
  card: string;
  className?: string;
  children: ReactNode;
}

export function CardLink({ card, className, children }: Props): ReactNode {
  const { game, view } = useSeated();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <CardsDialog game={game} view={view} first={card} onClose={() => setOpen(false)} />}
    </>
  );
}
