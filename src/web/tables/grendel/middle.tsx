// What lies between the fighters: the roll, the last card and the deck.

import type { ReactNode } from 'react';
import { formatSum, sumOf } from '../../../engine/sum.ts';
import { count } from '../../../engine/words.ts';
import { cardById } from '../../../games/grendel/card-lookup.ts';
import { effectOf } from '../../../games/grendel/cards.ts';
import { travelTerms } from '../../../games/grendel/events.ts';
import { strideOf } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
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
  const discards = view.discards.map((one) => cardById(view, one).name).sort();
  return (
    <Fact says={`${card.name}: ${effectOf(card)}.\nDiscards: ${discards.join(', ')}.`}>
      <span key={id} className={`last parchment ${card.user}-side`} {...travels(id, [String(by)])}>
        <Icon path={pictureOf(card)} />
        <b>{card.name}</b>
      </span>
    </Fact>
  );
}

export function Middle(): ReactNode {
  const { view, log } = useSeated<View>();
  const stride = count(strideOf(view.roll), 'space');
  const last = view.discards.at(-1);
  return (
    <div className="middle">
      <Fact
        says={`Travel roll: ${formatSum(sumOf('', travelTerms(view)))}, which is worth ${stride}.`}
        className="roll"
      >
        <span className={`${view.mover}-side`}>
          <Die key={log.findLastIndex(({ kind }) => kind === 'roll')} face={view.die} />
        </span>
        {stride}
      </Fact>
      <span className="discards" {...travels('discards')}>
        {last && <LastCard id={last} />}
        {view.attack && (
          <b className="blow" {...travels('blow', [], [foeOf(view.mover)])}>
            {cardById(view, view.attack).amount}
          </b>
        )}
      </span>
      <Fact says={`${count(view.deckSize, 'card')} in the deck.`}>
        <span {...travels('deck')}>
          <Icon path={icon('card-draw')} /> {view.deckSize}
        </span>
      </Fact>
    </div>
  );
}
