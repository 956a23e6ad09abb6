import './card.css';
import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import { labels, listOf } from '../../../../engine/phrases.ts';
import type { Card } from '../../../../games/valhalla/cards.ts';
import { say } from '../../../../games/valhalla/messages/index.ts';
import { cardOf } from '../../../../games/valhalla/state.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { clanName, effectsOf, nameOfCard, rulesOf } from '../../../../games/valhalla/words/names.ts';
import { CardFace, type Face } from '../../cards/face.tsx';
import type { Travels } from '../../motion.tsx';
import { useSeated } from '../../table.ts';
import { type Arming, Weapons } from './dice.tsx';
import { isOwnClan, lookOfCard, paintingOf } from './pictures.ts';

export const sortOf = ({ clan, kind }: Card): string => words(clan ? clanName(clan) : say(`kind-${kind}`));

/** A clan without a picture of its own is named with the rule, since a small card leaves out its kind. */
function ruleOf(card: Card): string {
  if (card.kind === 'monster') return words(rulesOf(card));
  const effects = effectsOf(card);
  return words(labels(isOwnClan(card.clan) && card.clan, effects.length > 0 && listOf(effects)));
}

export function faceOf(view: Pick<View, 'options'>, id: string, arming?: Arming): Face {
  const card = cardOf(view, id);
  return {
    ...lookOfCard(view.options, card),
    ...paintingOf(id, card),
    title: words(nameOfCard(card)),
    kind: sortOf(card),
    rule: ruleOf(card),
    ...(card.kind === 'warrior' && {
      corner: card.strength,
      farCorner: `★${card.glory}`,
      symbols: <Weapons weapons={card.weapons} arming={arming} />,
    }),
  };
}

export interface CardProps {
  id: string;
  arming?: Arming | undefined;
  travels?: Travels;
}

export const classOf = (arming: Arming | undefined): string => (arming ? 'war-card armed' : 'war-card');

/** A card that is part of something larger. */
export const CardPicture = ({ id, arming, travels }: CardProps): ReactNode => (
  <span className={classOf(arming)} {...travels}>
    <CardFace face={faceOf(useSeated<View>().view, id, arming)} />
  </span>
);
