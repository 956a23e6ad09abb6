import type { ReactNode } from 'react';
import type { Move } from '../../../../engine/game.ts';
import { type Messages, t } from '../../../../games/valhalla/messages/index.ts';
import { cardOf } from '../../../../games/valhalla/state.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { nameOfCard, rulesOf } from '../../../../games/valhalla/words/names.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { useSeated } from '../../table.ts';

import { type CardProps, classOf, faceOf, sortOf } from './card.tsx';

export type Verb = Messages['card-action']['verb'];

const LOSING: Verb[] = ['discard', 'feed', 'sacrifice', 'replace'];

/** `verbs` are what a touch may do with it; the first explains why it cannot. */
export function TouchedCard({ id, verbs = [], arming, travels }: CardProps & { verbs?: Verb[] }): ReactNode {
  const { view, moves } = useSeated<View>();
  const card = cardOf(view, id);
  const moveFor = (verb: Verb): Move => (verb === 'unleash' ? verb : `${verb}:${id}`);
  const verb = verbs.find((one) => moves.includes(moveFor(one))) ?? verbs[0];
  return (
    <PlayingCard
      face={faceOf(view, id, arming)}
      says={t('about-card', { card: nameOfCard(card), sort: sortOf(card), rules: rulesOf(card) })}
      note={arming && t('is-armed')}
      move={verb && moveFor(verb)}
      action={verb && t('card-action', { verb })}
      isHarmless={verb === 'arm' || verb === 'disarm'}
      className={`${classOf(arming)} ${verb && LOSING.includes(verb) ? 'at-stake' : ''}`}
      travels={travels}
    />
  );
}
