// All of a legend's cards, for a real table. Each says at its head when it is read, so that none gives another away.
import type { CardText } from '../../../../engine/game.ts';
import { listed } from '../../../../engine/words.ts';
import { LETTERS } from '../../base/pieces.ts';
import { cardIn, isLetter } from '../legend-index.ts';
import { cardName, variantTitle } from './names.ts';
import { cardPage, overview, piecePages } from './pages.ts';
import { effectRules, goalsBrought, type Reader, triggerRule } from './rules.ts';

export type PrintedCard = CardText & { when: string };

function withVariants(reader: Reader, id: string): PrintedCard[] {
  const { book } = reader;
  const otherwise = isLetter(id)
    ? `Read this when the narrator reaches ${id}.`
    : 'Read this when another card says so.';
  const variants = Object.entries(cardIn(book, id).variants ?? {});
  return [
    { ...cardPage(reader, id, []), when: triggerRule(reader, id) ?? otherwise },
    ...variants.map(([variant, effects], place) => ({
      id: `variant-${variant}`,
      group: 'The story',
      when: `Variant ${place + 1} of ${variants.length} for ${cardName(book, id)}.`,
      title: variantTitle(variant, effects),
      ...(effects.text && { story: effects.text }),
      rules: [...goalsBrought(reader, variant), ...effectRules(reader, effects)],
    })),
  ];
}

export function printedCards(reader: Reader): PrintedCard[] {
  const { cards, file } = reader.book;
  const letters = LETTERS.filter((letter) => cards.has(letter));
  const others = [...cards.keys()].filter((id) => !isLetter(id));
  const setUp = [
    letters.length > 0 ? `Mark the letters that have cards: ${listed(letters)}.` : [],
    others.length > 0 ? 'Lay out the other cards so that only the line at their head shows.' : [],
  ].flat();
  const printed = [
    { ...overview(reader, setUp), when: 'Read this first.' },
    ...[...letters, ...others].flatMap((id) => withVariants(reader, id)),
    ...piecePages(reader).map(([, page]) => ({ ...page, when: 'Read this when it comes into play.' })),
  ];
  if (file.victory) {
    const when = 'Read this when the legend is won.';
    printed.push({ id: 'victory', group: 'The story', when, title: 'Victory', story: file.victory, rules: [] });
  }
  return printed;
}
