// Reads a card list in the notation of the printed one.
import { z } from 'zod';
import { quote, Refusal } from '../../engine/errors.ts';
import { total } from '../../engine/lists.ts';
import { type Row, readSheet, type SheetFormat, wholeIn } from '../../engine/sheet.ts';
import { looseName, oneLine, slugWithMarks } from '../../engine/text.ts';
import { type Card, type CardList, KINDS, type Place, REGIONS, SEATS, TRACK } from './cards.ts';

export const COLUMNS = ['name', 'user', 'type', 'dam', 'notes', 'copies'] as const;
type Column = (typeof COLUMNS)[number];

const MOST_ROWS = 500;
const MOST_CARDS = 1000;
const MOST_SPACES = 13;
export const LIMITS = {
  amount: [1, 20],
  range: [0, MOST_SPACES - 1],
  copies: [0, 50],
  draws: [0, 5],
  hits: [1, 200],
} as const;
export type Limits = readonly [number, number];

export const SHEET: SheetFormat<Column> = {
  columns: COLUMNS,
  optional: ['copies', 'notes'],
  synonyms: { dam: ['damage', 'dmg'], notes: ['note'], copies: ['qty', 'qty.', 'quantity', 'count'] },
  mostRows: MOST_ROWS,
};

export const USERS = { B: 'beowulf', G: 'grendel', E: 'either' } as const;
export const TYPES = {
  A: 'attack',
  D: 'defence',
  L: 'ally',
  T: 'travel',
  X: 'special',
  S: 'space',
  H: 'hits',
} as const;

const whole = ([min, max]: Limits): z.ZodInt => z.int().min(min).max(max);
const nameFormat = z
  .string()
  .max(60)
  .refine((name) => name === oneLine(name) && slugWithMarks(name) !== '');

const cardFormat = z
  .strictObject({
    id: z.string(),
    name: nameFormat,
    user: z.enum(Object.values(USERS)),
    kind: z.enum(KINDS),
    amount: whole([-LIMITS.amount[1], LIMITS.amount[1]]),
    range: whole(LIMITS.range),
    copies: whole(LIMITS.copies),
  })
  .refine(({ id, name, kind, amount }) => id === slugWithMarks(name) && amount < 0 === (kind === 'hindrance'));

const placeFormat = z.strictObject({
  name: nameFormat,
  region: z.enum(REGIONS),
  draws: z.tuple([whole(LIMITS.draws), whole(LIMITS.draws)]),
});

/** A list as the options and the record hold it. Rows are counted first, since each may have its faults. */
export const listFormat = z.strictObject({
  cards: z.array(z.unknown()).max(MOST_ROWS).pipe(z.array(cardFormat)),
  track: z.array(z.unknown()).max(MOST_SPACES).pipe(z.array(placeFormat)).optional(),
  hits: z.partialRecord(z.enum(SEATS), whole(LIMITS.hits)).optional(),
});

/** Why a list cannot be played, if it cannot. */
export function lackOf({ cards, track = TRACK }: CardList): string | undefined {
  const size = total(cards, ({ copies }) => copies);
  if (new Set(cards.map(({ id }) => id)).size < cards.length) return 'Each card needs a name of its own.';
  if (size > MOST_CARDS) return `The deck has ${size} cards; the limit is ${MOST_CARDS}.`;
  if (track.length < 2 || track.length > MOST_SPACES)
    return `A track has 2 to ${MOST_SPACES} spaces, not ${track.length}.`;
  if (track.every(({ draws }) => total(draws) === 0)) return 'Nobody draws a card on any space, so nobody could win.';
  const deals = ({ kind, amount, copies }: Card): boolean =>
    (kind === 'attack' || kind === 'ally') && amount * copies > 0;
  return cards.some(deals) ? undefined : 'No card deals damage, so nobody could win. Add one of type A or L.';
}

/** A cell holds a letter of the notation, or the word that it stands for. */
function wordIn<Word extends string>({ cell, fault }: Row<Column>, column: Column, words: Record<string, Word>): Word {
  const written = looseName(cell(column)).replace('defense', 'defence').replace('both', 'either');
  const found = Object.entries(words).find(([letter, word]) => written === letter.toLowerCase() || written === word);
  const choices = Object.entries(words).map(([letter, word]) => `${letter} (${word})`);
  if (!found) throw fault(column, `${quote(cell(column))} is not valid here. Choose from: ${choices.join(', ')}.`);
  return found[1];
}

/** The number that follows these words in the notes. */
function noted(row: Row<Column>, words: RegExp, limits: Limits): number | undefined {
  const [, text] = new RegExp(`\\b(?:${words.source})[\\s=:]*([-+]?[\\d.]*\\d)`, 'i').exec(row.cell('notes')) ?? [];
  return text === undefined ? undefined : wholeIn(row, 'notes', limits, text);
}

type Effect = Pick<Card, 'kind' | 'amount' | 'range'>;

function travelEffect(row: Row<Column>): Effect {
  const notes = row.cell('notes').replace(/[‐-―−]/g, '-');
  const [, sign, digits] = /([-+]|\bTR)\s*([\d.]*\d)/i.exec(notes) ?? [];
  if (digits === undefined) throw row.fault('notes', 'a travel card says what it does, as in "TR +2" or "TR -1".');
  if (sign !== '-' && /opponent|foe/i.test(notes))
    throw row.fault('notes', 'a card that is played on the opponent lowers the roll, as in "TR -1".');
  const amount = wholeIn(row, 'notes', LIMITS.amount, digits);
  return sign === '-' ? { kind: 'hindrance', amount: -amount, range: 0 } : { kind: 'bonus', amount, range: 0 };
}

function specialEffect(row: Row<Column>): Effect {
  const amounts = {
    draw: noted(row, /draws?/, LIMITS.amount),
    heal: noted(row, /gains? back|(?:re)?gains?|heals?/, LIMITS.amount),
    vision: /\b(look|see)\b/i.test(row.cell('notes')) ? 0 : undefined,
  };
  const [found, another] = Object.entries(amounts).filter(([, amount]) => amount !== undefined);
  if (!found || another)
    throw row.fault('notes', 'a special card does one of "Draw 3 cards", "Gain back 2 hits" and "Look at the hand".');
  return { kind: found[0] as Card['kind'], amount: found[1] ?? 0, range: 0 };
}

function fightingEffect(row: Row<Column>, kind: 'attack' | 'defence' | 'ally'): Effect {
  const range = kind === 'defence' ? undefined : noted(row, /range/, LIMITS.range);
  const discards = kind === 'attack' ? noted(row, /discards?/, LIMITS.amount) : undefined;
  if (discards === undefined) return { kind, amount: wholeIn(row, 'dam', [0, LIMITS.amount[1]]), range: range ?? 0 };
  if (Number(row.cell('dam')) !== 0)
    throw row.fault('dam', 'a card that makes the foe discard deals no damage. Write 0.');
  return { kind: 'rout', amount: discards, range: range ?? 0 };
}

function placeFrom(row: Row<Column>): Place {
  const [beowulf, grendel] = [/BD/, /GD/].map((words) => noted(row, words, LIMITS.draws));
  if (beowulf === undefined || grendel === undefined)
    throw row.fault('notes', 'a space says what Beowulf and Grendel draw there, as in "Dane BD 3 GD 1".');
  const region = REGIONS.find((one) => new RegExp(`\\b${one}\\b`, 'i').test(row.cell('notes'))) ?? 'Wild';
  return { name: row.cell('name'), region, draws: [grendel, beowulf] };
}

const RANGE = 'range \\d+';
const OPPONENT = '(the )?(opponent|foe)';

/** All that the note of each kind of row may say, in lower case and with single spaces for its punctuation. */
const PHRASES: Record<Card['kind'] | 'space', string> = {
  attack: RANGE,
  ally: RANGE,
  defence: '',
  rout: `${RANGE}|(${OPPONENT} )?discards? \\d+( cards?)?`,
  bonus: '(tr |travel roll )?\\d+',
  hindrance: `(tr |travel roll )?\\d+|(play )?on ${OPPONENT}`,
  draw: 'draws? \\d+( cards?)?',
  heal: '(gains? back|(re)?gains?|heals?) \\d+( lost)?( hits?)?',
  vision: `(look at|see) (the )?((opponent|foe) ?s )?hand`,
  space: `(region )?(${REGIONS.join('|').toLowerCase()})|[bg]d \\d+`,
};

function warnOfMore(row: Row<Column>, kind: keyof typeof PHRASES, warn: (warning: string) => void): void {
  const note = row.cell('notes');
  const words = note.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  if (words.join(' ').replace(new RegExp(PHRASES[kind], 'g'), '').trim())
    warn(`Row ${row.number}: not all of the note ${quote(note)} is understood, and the rest is left out.`);
}

function checkCells({ cell, fault }: Row<Column>): void {
  if (cell('name').length > 60) throw fault('name', 'the limit is 60 characters.');
  if (cell('notes').length > 200) throw fault('notes', 'the limit is 200 characters.');
  if (slugWithMarks(cell('name')) === '') throw fault('name', 'a row needs a name with a letter or a digit.');
}

export function readList(text: string, warn: (warning: string) => void = () => undefined): CardList {
  const [cards, track]: [Card[], Place[]] = [[], []];
  const hits: NonNullable<CardList['hits']> = {};
  const rowOf = new Map<string, number>();
  for (const row of readSheet(text, SHEET, warn)) {
    const name = row.cell('name');
    if (/^totals?$/i.test(name) && !row.cell('type')) continue;
    checkCells(row);
    const type = wordIn(row, 'type', TYPES);
    if (type === 'space') {
      track.push(placeFrom(row));
      warnOfMore(row, type, warn);
      continue;
    }
    const user = wordIn(row, 'user', USERS);
    if (type === 'hits') {
      for (const seat of user === 'either' ? SEATS : [user]) hits[seat] = wholeIn(row, 'dam', LIMITS.hits);
      continue;
    }
    const id = slugWithMarks(name);
    if (rowOf.has(id))
      throw row.fault(
        'name',
        `${quote(name)} is taken by row ${rowOf.get(id)}. Use the column copies, or another name.`,
      );
    rowOf.set(id, row.number);
    const effect =
      type === 'travel' ? travelEffect(row) : type === 'special' ? specialEffect(row) : fightingEffect(row, type);
    warnOfMore(row, effect.kind, warn);
    cards.push({ id, name, user, ...effect, copies: wholeIn(row, 'copies', LIMITS.copies, row.cell('copies') || '1') });
  }
  const list = { cards, ...(track.length > 0 && { track }), ...(Object.keys(hits).length > 0 && { hits }) };
  const lack = lackOf(list);
  if (lack) throw new Refusal('bad-file', lack);
  return list;
}
