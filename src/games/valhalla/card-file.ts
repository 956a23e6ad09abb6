// A card list as a file, as a grid in the page, and as numbers for the lab.

import { cellsOf, csvOf } from '../../engine/files/csv.ts';
import { numbersIn } from '../../engine/files/numbers.ts';
import { CARD_LIST_LIMIT } from '../../engine/files/size-limits.ts';
import type { FileNumber, FileOption } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import { capital } from '../../engine/words.ts';
import { COLUMNS, checkCards, checkList, LIMITS, limitsOf, readCards, SHEET, unusedBeside } from './card-reader.ts';
import { type Card, EFFECTS, effectsFor, KINDS, type Kind, WEAPONS } from './cards.ts';
import { OUR_CARDS } from './our-cards.ts';

function rowOf({ kind, name, copies, clan, strength, weapons, glory, cost, effects }: Card): string[] {
  const ofA = (wanted: Kind, number: number): string => (kind === wanted ? `${number}` : '');
  const numbers = [ofA('warrior', strength), weapons.join(' '), ofA('warrior', glory), ofA('monster', cost)];
  const abilities = Object.entries(effects).map(([effect, amount]) => `${effect} ${amount}`);
  return [kind, name, `${copies}`, clan, ...numbers, abilities.join(' + ')];
}

const NUMBERS = {
  warrior: ['strength', 'glory', 'copies'],
  tactic: ['copies'],
  jarl: ['copies'],
  monster: ['cost', 'copies'],
} as const;

function numbersOf(cards: Card[]): FileNumber<Card[]>[] {
  const number = numbersIn(cards);
  return cards.flatMap(({ name, effects, ...card }, place) => [
    ...keysOf(effects).flatMap((key) => number(`${name}.${key}`, [place, 'effects', key], effects[key], limitsOf(key))),
    ...NUMBERS[card.kind].flatMap((key) => number(`${name}.${key}`, [place, key], card[key], LIMITS[key])),
  ]);
}

const effectsOn = (kind: Kind): string =>
  effectsFor(kind)
    .map((effect) => `“${effect} 2” is ${EFFECTS[effect].words(2)}`)
    .join('; ');

export const cardFile: FileOption<Card[]> = {
  name: 'cards',
  into: 'cards',
  ...CARD_LIST_LIMIT,
  extensions: ['.csv', '.tsv', '.txt'],
  check: checkList,
  checkContent: checkCards,
  readDraft: (text) => cellsOf(text, SHEET),
  write: (cards) => csvOf([[...COLUMNS], ...cards.map(rowOf)]),
  builtIn: () => readCards(OUR_CARDS),
  numbers: numbersOf,
  grid: {
    columns: [
      { name: 'kind', choices: Object.fromEntries(KINDS.map((kind) => [kind, capital(kind)])) },
      { name: 'name', width: 10 },
      { name: 'copies', isNumber: true },
      { name: 'clan', width: 6 },
      { name: 'strength', isNumber: true },
      { name: 'weapons', width: 9 },
      { name: 'glory', isNumber: true },
      { name: 'cost', isNumber: true },
      { name: 'effects', width: 13 },
    ],
    rowsOf: (cards) => cards.map(rowOf),
    unusedIn: ([kind = '']) => unusedBeside(kind),
    newRows: { 'Add a card': ['warrior', 'New card', '1', 'bear', '3', 'axe', '1', '', ''] },
    help: [
      `A warrior has strength, glory and 1 to 3 weapons out of ${WEAPONS.join(', ')}. A monster has a cost in cards. Effects are joined by +.`,
      `On a warrior: ${effectsOn('warrior')}.`,
      `On a tactic or a monster: ${effectsOn('tactic')}.`,
      'A jarl may also have sight (more cards to choose from), and plunder, hearth or skald (glory for each captured shield, own shield or clan).',
    ],
  },
};
