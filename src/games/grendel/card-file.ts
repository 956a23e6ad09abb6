// A card list as a file, and as a grid in the page.

import { cellsOf, csvOf } from '../../engine/files/csv.ts';
import { CARD_LIST_LIMIT } from '../../engine/files/size-limits.ts';
import type { FileOption } from '../../engine/game.ts';
import { capital } from '../../engine/words.ts';
import { numbersOf } from './card-numbers.ts';
import { COLUMNS, checkCards, checkList, SHEET, TYPES, USERS, unusedBeside } from './card-reader.ts';
import { type Card, type CardList, PRINTED_LIST, TRACK } from './cards.ts';

function notationOf({ kind, amount, range }: Card): [type: string, dam: string, notes: string] {
  const ranged = range > 0 ? `Range = ${range}` : '';
  switch (kind) {
    case 'attack':
      return ['A', `${amount}`, ranged];
    case 'ally':
      return ['L', `${amount}`, ranged];
    case 'defence':
      return ['D', `${amount}`, ''];
    case 'rout':
      return ['A', '0', `Foe discards ${amount} ${ranged}`.trim()];
    case 'bonus':
      return ['T', '', `TR +${amount}`];
    case 'hindrance':
      return ['T', '', `TR ${amount} on the foe`];
    case 'draw':
      return ['X', '', `Draw ${amount}`];
    case 'heal':
      return ['X', '', `Regain ${amount}`];
    case 'vision':
      return ['X', '', 'See the hand'];
  }
}

const letterOf = (user: string): string => user.charAt(0).toUpperCase();

const rowsOf = ({ cards, track = TRACK, hits = {} }: CardList): string[][] => [
  ...cards.map((card) => [card.name, letterOf(card.user), ...notationOf(card), `${card.copies}`]),
  ...track.map(({ name, region, draws }) => [name, '', 'S', '', `${region} BD ${draws[1]} GD ${draws[0]}`, '']),
  ...Object.entries(hits).map(([seat, amount]) => [capital(seat), letterOf(seat), 'H', `${amount}`, '', '']),
];

const lettered = (words: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(words).map(([letter, word]) => [letter, capital(word)]));

export const cardFile: FileOption<CardList> = {
  name: 'cards',
  into: 'cards',
  ...CARD_LIST_LIMIT,
  extensions: ['.csv', '.tsv', '.txt'],
  check: checkList,
  checkContent: checkCards,
  readDraft: (text) => cellsOf(text, SHEET),
  write: (list) => csvOf([[...COLUMNS], ...rowsOf(list)]),
  builtIn: () => PRINTED_LIST,
  numbers: numbersOf,
  grid: {
    columns: [
      { name: 'name', width: 10 },
      { name: 'user', choices: { '': '', ...lettered(USERS) } },
      { name: 'type', choices: lettered(TYPES) },
      { name: 'dam', isNumber: true },
      { name: 'notes', width: 11 },
      { name: 'copies', isNumber: true },
    ],
    rowsOf,
    unusedIn: ([, , type = '']) => unusedBeside(type),
    newRows: {
      'Add a card': ['New card', 'E', 'A', '2', '', '1'],
      'Add a space': ['New space', '', 'S', '', 'Wild BD 1 GD 1', ''],
      'Set a side’s hits': ['Hits', 'G', 'H', '20', '', ''],
    },
    help: [
      'An attack, defence or ally deals or stops its dam. The notes of an attack may say “Range = 1”, or with a dam of 0 “Foe discards 4”.',
      'Travel: “TR +2”, or “TR -1” for a card against the foe. Special: “Draw 3”, “Regain 2” or “See the hand”.',
      'Up to 13 spaces make the track, from Beowulf’s home to Grendel’s; copy one to put another beside it. “Dane BD 3 GD 1” is the region, and what Beowulf and Grendel draw.',
      'A row of the type Hits gives its user the hits in its dam. With 0 copies a card is left out.',
    ],
  },
};
