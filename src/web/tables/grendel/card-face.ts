import { words } from '../../../engine/language/words.ts';
import type { Card } from '../../../games/grendel/cards.ts';
import { t } from '../../../games/grendel/messages/index.ts';
import { cardName, effectOf } from '../../../games/grendel/words/names.ts';
import type { Face } from '../cards/face.tsx';
import art from './art/art.pictures.ts';
import { LOOKS } from './looks.ts';
import { figureOf, pictureOf, tintOf } from './pictures.ts';

const OF_EITHER_SIDE = '#7a5218';

function cornerOf({ kind, amount }: Card): string | number | undefined {
  if (kind === 'vision') return undefined;
  return kind === 'bonus' || kind === 'hindrance' ? t('travel-change', { amount }) : amount;
}

export const faceOf = (card: Card): Face => ({
  title: words(cardName(card)),
  kind: t('card-user', { user: card.user }),
  picture: pictureOf(card),
  tint: tintOf(card),
  land: art[`${card.user}-land`],
  figure: figureOf(card),
  colour: card.user === 'either' ? OF_EITHER_SIDE : LOOKS[card.user].colour,
  corner: cornerOf(card),
  rule: words(effectOf(card)),
});

export const aboutCard = (card: Card): string => t('about-card', { card: cardName(card), effect: effectOf(card) });
