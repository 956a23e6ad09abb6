// What lies between the fighters: the roll, the last card and the deck.

import './middle.css';
import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { lines } from '../../../engine/phrases.ts';
import { formatSum } from '../../../engine/sum.ts';
import { cardById } from '../../../games/grendel/card-lookup.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import { strideOf } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { cardNames } from '../../../games/grendel/words/in-play.ts';
import { travelSum } from '../../../games/grendel/words/sums.ts';
import { Die } from '../../parts/die.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { aboutCard, faceOf } from './card-face.ts';
import { fighterIn, LOOKS } from './looks.ts';

function LastCard({ id }: { id: string }): ReactNode {
  const { view, log } = useSeated<View>();
  const card = cardById(view, id);
  const { title, picture, colour } = faceOf(card);
  const by = log.findLast((entry) => entry.card === id)?.seat;
  const discards = cardNames(view, view.discards).map(words).sort();
  return (
    <Fact says={words(lines(aboutCard(card), say('discards', { discards })))}>
      <span key={id} className="last-card" style={{ '--colour': colour }} {...travels(id, [`${id}/0`, String(by)])}>
        <Icon path={picture} />
        <b>{title}</b>
      </span>
    </Fact>
  );
}

export function Middle(): ReactNode {
  const { view, log } = useSeated<View>();
  const stride = strideOf(view.roll);
  const last = view.discards.at(-1);
  return (
    <div className="duel-middle">
      <Fact says={t('about-roll', { sum: formatSum(travelSum(view)), stride })} className="travel-roll">
        <span style={{ '--die': LOOKS[fighterIn(view.mover, view)].colour }}>
          <Die key={log.findLastIndex(({ kind }) => kind === 'roll')} face={view.die} />
        </span>
        <span>
          {view.roll !== view.die && <b>{t('travel-change', { amount: view.roll - view.die })}</b>}
          {t('stride', { stride })}
        </span>
      </Fact>
      <span className="discard-pile" {...travels('discards')}>
        {last && <LastCard id={last} />}
        {view.attack && <b className="pending-blow">{cardById(view, view.attack).amount}</b>}
      </span>
      <Fact says={t('about-deck', { cards: view.deckSize })}>
        <b className="deck-pile" {...travels('deck')}>
          {view.deckSize}
        </b>
      </Fact>
    </div>
  );
}
