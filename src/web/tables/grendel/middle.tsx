// What lies between the fighters: the roll, the last card and the deck.

import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { lines } from '../../../engine/phrases.ts';
import { formatSum } from '../../../engine/sum.ts';
import { cardById } from '../../../games/grendel/card-lookup.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import { strideOf } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { cardNames } from '../../../games/grendel/words/in-play.ts';
import { cardName, effectOf } from '../../../games/grendel/words/names.ts';
import { travelSum } from '../../../games/grendel/words/sums.ts';
import { Die } from '../../parts/die.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { pictureOf } from './pictures.ts';
import { foeOf } from './shortcuts.ts';

function LastCard({ id }: { id: string }): ReactNode {
  const { view, log } = useSeated<View>();
  const card = cardById(view, id);
  const by = log.findLast((entry) => entry.card === id)?.seat;
  const discards = cardNames(view, view.discards).map(words).sort();
  return (
    <Fact
      says={words(
        lines(say('about-card', { card: cardName(card), effect: effectOf(card) }), say('discards', { discards })),
      )}
    >
      <span key={id} className={`last parchment ${card.user}-side`} {...travels(id, [String(by)])}>
        <Icon path={pictureOf(card)} />
        <b>{words(cardName(card))}</b>
      </span>
    </Fact>
  );
}

export function Middle(): ReactNode {
  const { view, log } = useSeated<View>();
  const stride = strideOf(view.roll);
  const last = view.discards.at(-1);
  return (
    <div className="middle">
      <Fact says={t('about-roll', { sum: formatSum(travelSum(view)), stride })} className="roll">
        <span className={`${view.mover}-side`}>
          <Die key={log.findLastIndex(({ kind }) => kind === 'roll')} face={view.die} />
        </span>
        {t('stride', { stride })}
      </Fact>
      <span className="discards" {...travels('discards')}>
        {last && <LastCard id={last} />}
        {view.attack && (
          <b className="blow" {...travels('blow', [], [foeOf(view.mover)])}>
            {cardById(view, view.attack).amount}
          </b>
        )}
      </span>
      <Fact says={t('about-deck', { cards: view.deckSize })}>
        <span {...travels('deck')}>
          <Icon path={icon('card-draw')} /> {view.deckSize}
        </span>
      </Fact>
    </div>
  );
}
