// A card list as a file, and as a grid in the page.

import { cellsOf, csvOf } from '../../engine/files/csv.ts';
import { CARD_LIST_LIMIT } from '../../engine/files/size-limits.ts';
import type { FileOption } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { numbersOf } from './card-numbers.ts';
import { COLUMNS, checkCards, checkList, SHEET, TYPES, USERS, unusedBeside } from './card-reader.ts';
import { type Card, type CardList, type GrendelSeat, PRINTED_LIST, SEAT_NOTATION, TRACK } from './cards.ts';
import type { Messages } from './messages/index.ts';
import { say } from './messages/index.ts';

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
  ...Object.entries(hits).map(([seat, amount]) => [
    SEAT_NOTATION[seat as GrendelSeat],
    letterOf(seat),
    'H',
    `${amount}`,
    '',
    '',
  ]),
];

type Word = Messages['notation']['word'];
const choicesOf = (words: typeof USERS | typeof TYPES): Record<string, Phrase> =>
  Object.fromEntries(
    Object.entries(words).map(([letter, word]: [string, Word]) => [letter, say('notation', { word })]),
  );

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
      { name: 'name', label: say('column-name'), width: 10 },
      { name: 'user', label: say('column-user'), choices: { '': '', ...choicesOf(USERS) } },
      { name: 'type', label: say('column-type'), choices: choicesOf(TYPES) },
      { name: 'dam', label: say('column-dam'), isNumber: true },
      { name: 'notes', label: say('column-notes'), width: 11 },
      { name: 'copies', label: say('column-copies'), isNumber: true },
    ],
    rowsOf,
    unusedIn: ([, , type = '']) => unusedBeside(type),
    newRows: [
      { label: say('add-card'), cells: ['New card', 'E', 'A', '2', '', '1'] },
      { label: say('add-space'), cells: ['New space', '', 'S', '', 'Wild BD 1 GD 1', ''] },
      { label: say('add-hits'), cells: ['Hits', 'G', 'H', '20', '', ''] },
    ],
    help: [say('help-fighting'), say('help-travel'), say('help-track'), say('help-hits')],
  },
};
