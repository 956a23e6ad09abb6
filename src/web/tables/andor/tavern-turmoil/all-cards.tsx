import { type ReactNode, useState } from 'react';
import { ALL_PAGES } from '../../../../games/andor/tavern-turmoil/legend.ts';
import { t } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import { Button } from '../../../parts/button.tsx';
import { CardBrowser } from '../../../parts/cards.tsx';
import { Choice } from '../../../parts/forms/fields.tsx';
import { partySizes } from '../base/party-sizes.ts';

export function AllCards(): ReactNode {
  const [warned, setWarned] = useState(false);
  const [heroes, setHeroes] = useState('4');
  if (!warned)
    return (
      <>
        <p>
          <b>{t('spoilers-title')}</b> {t('spoilers')}
        </p>
        <Button className="primary" onClick={() => setWarned(true)}>
          {t('spoilers-show')}
        </Button>
      </>
    );
  return (
    <>
      <Choice<string> label={t('numbers-for')} value={heroes} onChange={setHeroes} choices={partySizes()} />
      <CardBrowser cards={ALL_PAGES.map((page) => page(Number(heroes)))} />
    </>
  );
}
