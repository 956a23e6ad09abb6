// A legend's cards, to be printed and cut out for a real table.

import { words } from '../../../engine/language/words.ts';
import { t } from '../../../games/andor/written-legends/messages/index.ts';
import { titleOf } from '../../../games/andor/written-legends/words/names.ts';
import './print.css';
import { type ReactNode, useState } from 'react';
import { soundContent } from '../../../engine/files/findings.ts';
import { legendFile } from '../../../games/andor/written-legends/file/index.ts';
import { bookOf } from '../../../games/andor/written-legends/legend-index.ts';
import { printedCards } from '../../../games/andor/written-legends/words/print.ts';
import { unpack } from '../../link-encoding.ts';
import { Button } from '../../parts/button.tsx';
import { CardFace } from '../../parts/cards.tsx';
import { Choice } from '../../parts/forms/fields.tsx';
import { useLoaded } from '../../parts/loading.ts';
import { Header, Waiting } from '../../parts/page.tsx';
import type { PageProps } from '../../route.ts';
import { partySizes } from '../../tables/andor/base/party-sizes.ts';

export default function PrintPage({ more: [packed = ''] }: PageProps): ReactNode {
  const book = useLoaded(async () => bookOf(soundContent(legendFile.checkContent((await unpack(packed)).content))));
  const [heroes, setHeroes] = useState('any');
  if (!book) return <Waiting />;
  return (
    <div className="printing">
      <Header title={words(titleOf(book))} />
      <section className="panel row" aria-label={t('printing')}>
        <h2>{t('printing-cards')}</h2>
        <Choice<string>
          label={t('printing-numbers-for')}
          value={heroes}
          onChange={setHeroes}
          choices={{ ...partySizes(), any: t('printing-any-party') }}
        />
        <Button className="primary" onClick={() => print()}>
          {t('printing-print')}
        </Button>
        <Button onClick={() => history.back()}>{t('printing-back')}</Button>
      </section>
      <main className="printed-cards">
        {printedCards({ book, heroes: Number(heroes) || undefined }).map((card) => (
          <article key={card.id} className="card-text" aria-label={words(card.title)}>
            <header>{words(card.when)}</header>
            <CardFace card={card} />
            <small>{words(titleOf(book))}</small>
          </article>
        ))}
      </main>
    </div>
  );
}
