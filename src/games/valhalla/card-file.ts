// A card list as a file, as a grid in the page, and as numbers for the lab.

import { cellsOf, csvOf } from '../../engine/files/csv.ts';
import { numbersIn } from '../../engine/files/numbers.ts';
import { CARD_LIST_LIMIT } from '../../engine/files/size-limits.ts';
import type { FileNumber, FileOption } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { keysOf } from '../../engine/lists.ts';
import { asLabel } from '../../engine/phrases.ts';
import { COLUMNS, checkCards, checkList, LIMITS, limitsOf, readCards, SHEET, unusedBeside } from './card-reader.ts';
import { type Card, effectsFor, KINDS, type Kind, WEAPONS } from './cards.ts';
import { say } from './messages/index.ts';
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

const examplesFor = (kind: Kind): Phrase[] =>
  effectsFor(kind).map((effect) =>
    say('effect-example', { notation: `${effect} 2`, meaning: say(`effect-${effect}`, { amount: 2 }) }),
  );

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
      {
        name: 'kind',
        label: say('column-kind'),
        choices: Object.fromEntries(KINDS.map((kind) => [kind, asLabel(say(`kind-${kind}`))])),
      },
      { name: 'name', label: say('column-name'), width: 10 },
      { name: 'copies', label: say('column-copies'), isNumber: true },
      { name: 'clan', label: say('column-clan'), width: 6 },
      { name: 'strength', label: say('column-strength'), isNumber: true },
      { name: 'weapons', label: say('column-weapons'), width: 9 },
      { name: 'glory', label: say('column-glory'), isNumber: true },
      { name: 'cost', label: say('column-cost'), isNumber: true },
      { name: 'effects', label: say('column-effects'), width: 13 },
    ],
    rowsOf: (cards) => cards.map(rowOf),
    unusedIn: ([kind = '']) => unusedBeside(kind),
    newRows: [{ label: say('add-card'), cells: ['warrior', 'New card', '1', 'bear', '3', 'axe', '1', '', ''] }],
    help: [
      say('help-cards', { weapons: WEAPONS }),
      say('help-warrior', { examples: examplesFor('warrior') }),
      say('help-tactic', { examples: examplesFor('tactic') }),
      say('help-jarl'),
    ],
  },
};
