// The ways to the cards: those in play from the table, and all of them from the rules.
import { type ReactNode, useState } from 'react';
import { ALL_PAGES } from '../../../games/tavern-turmoil/legend.ts';
import { CardBrowser, CardsDialog } from '../../parts/cards.tsx';
import { Choice } from '../../parts/fields.tsx';
import { useSeated } from '../table.ts';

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
      <button type="button" className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && <CardsDialog game={game} view={view} first={card} onClose={() => setOpen(false)} />}
    </>
  );
}

const PARTIES = { 2: '2 heroes', 3: '3 heroes', 4: '4 heroes', 5: '5 heroes', 6: '6 heroes' };

export function AllCards(): ReactNode {
  const [warned, setWarned] = useState(false);
  const [heroes, setHeroes] = useState('4');
  if (!warned)
    return (
      <>
        <p>
          <b>Spoilers ahead.</b> These cards tell the whole story: every task, what waits at each letter, and all nine
          final enemies. You need none of them to play. Each card can be read at the table from the moment it is in
          play.
        </p>
        <button type="button" className="primary" onClick={() => setWarned(true)}>
          Show me all the same
        </button>
      </>
    );
  return (
    <>
      <Choice<string> label="With the numbers for" value={heroes} onChange={setHeroes} choices={PARTIES} />
      <CardBrowser cards={ALL_PAGES.map((page) => page(Number(heroes)))} />
    </>
  );
}
