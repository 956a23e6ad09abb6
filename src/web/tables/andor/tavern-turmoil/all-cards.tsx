import { type ReactNode, useState } from 'react';
import { ALL_PAGES } from '../../../../games/andor/tavern-turmoil/legend.ts';
import { Button } from '../../../parts/button.tsx';
import { CardBrowser } from '../../../parts/cards.tsx';
import { Choice } from '../../../parts/forms/fields.tsx';
import { PARTIES } from '../base/party-sizes.ts';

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
        <Button className="primary" onClick={() => setWarned(true)}>
          Show me all the same
        </Button>
      </>
    );
  return (
    <>
      <Choice<string> label="With the numbers for" value={heroes} onChange={setHeroes} choices={PARTIES} />
      <CardBrowser cards={ALL_PAGES.map((page) => page(Number(heroes)))} />
    </>
  );
}
