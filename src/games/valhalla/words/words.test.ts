import { expect, test } from 'vitest';
import { withPlayerNames } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import { createMatch } from '../../../index.ts';
import { readCards } from '../card-reader.ts';
import { valhalla } from '../index.ts';
import { OUR_CARDS } from '../our-cards.ts';
import { nameOfCard } from './names.ts';

test('every card of ours has its name in the catalogue', () => {
  const cards = readCards(OUR_CARDS);
  expect(cards.map(nameOfCard).map(words)).toEqual(cards.map(({ name }) => name.replace("'", '’')));
});

test('a player’s name takes the place of the seat, and leaves a card of the same name alone', () => {
  const cards = OUR_CARDS.replace(/^jarl,.*\n/gm, '').concat('jarl,Player 1,2,,,,,,attack 1');
  const match = createMatch('valhalla', { seed: 1, options: { cards } });
  match.play('p1', 'jarl:player-1');
  const entry = match.log().at(-1);
  expect(entry.text).toBe('Player 1 follows Player 1.');
  expect(words(withPlayerNames(valhalla.describeEvent(entry, match.record().state), { p1: 'Ann' }))).toBe(
    'Ann follows Player 1.',
  );
});
