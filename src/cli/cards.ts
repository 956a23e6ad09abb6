import { unknown } from '../engine/errors.ts';
import type { CardText } from '../engine/game.ts';

const bullets = (rules: string[]): string[] => rules.map((rule) => `  - ${rule}`);

/** The list of the cards in play, or with an id the whole of one. */
export function cardsText(cards: CardText[], wanted: string | undefined): string {
  if (cards.length === 0) return 'This game has no cards to read here.';
  if (wanted === undefined)
    return ['To read one, type:', ...cards.map(({ id, title }) => `  cards ${id.padEnd(20)} ${title}`)].join('\n');
  const card = cards.find(({ id }) => id === wanted);
  if (!card)
    throw unknown(
      'card',
      wanted,
      cards.map(({ id }) => id),
    );
  const { title, story, now, rules, parts = [] } = card;
  return [
    title,
    story ?? [],
    now ? `Now: ${now}` : [],
    bullets(rules),
    ...parts.map((part) => [part.title, ...bullets(part.rules)]),
  ]
    .flat()
    .join('\n');
}
