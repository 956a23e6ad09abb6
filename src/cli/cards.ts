import { quote, Refusal } from '../engine/errors.ts';
import type { CardText } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { words } from '../engine/language/words.ts';
import { say, t } from './messages/index.ts';

const bullets = (rules: Phrase[]): string[] => rules.map((rule) => `  - ${words(rule)}`);

/** The list of the cards in play, or with an id the whole of one. */
export function cardsText(cards: CardText[], wanted: string | undefined): string {
  if (cards.length === 0) return t('no-cards');
  if (wanted === undefined)
    return [t('to-read-one'), ...cards.map(({ id, title }) => `  cards ${id.padEnd(20)} ${words(title)}`)].join('\n');
  const card = cards.find(({ id }) => id === wanted);
  if (!card)
    throw new Refusal('wrong-use', say('unknown-card', { card: quote(wanted), ids: cards.map(({ id }) => id) }));
  const { title, story, now, rules, parts = [] } = card;
  return [
    title,
    story ?? [],
    now ? t('card-now', { now }) : [],
    bullets(rules),
    ...parts.map((part) => [part.title, ...bullets(part.rules)]),
  ]
    .flat()
    .map(words)
    .join('\n');
}
