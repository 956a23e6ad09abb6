// Reads a card list in the notation of the printed one.

import { z } from 'zod';
import { quote } from '../../engine/errors.ts';
import { cardsIn, type Row, readSheet, type SheetFormat, warnOfUnused, wholeIn } from '../../engine/files/csv.ts';
import { type Checked, checking, Fault, type Findings } from '../../engine/files/findings.ts';
import type { Limits } from '../../engine/files/numbers.ts';
import { whole } from '../../engine/files/schema.ts';
import { CARD_LIST_LIMIT, checkWithin } from '../../engine/files/size-limits.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { total } from '../../engine/lists.ts';
import { looseName, oneLine, slugWithMarks } from '../../engine/text.ts';
import { warningsOn } from './card-warnings.ts';
import { type Card, type CardList, KINDS, type Place, REGIONS, SEATS, TRACK, wounds } from './cards.ts';
import { say } from './messages/index.ts';
import { fighterName } from './words/names.ts';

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
    amount: whole(-LIMITS.amount[1], LIMITS.amount[1]),
    range: whole(...LIMITS.range),
    copies: whole(...LIMITS.copies),
  })
  .refine(({ id, name, kind, amount }) => id === slugWithMarks(name) && amount < 0 === (kind === 'hindrance'));

const placeFormat = z.strictObject({
  name: nameFormat,
  region: z.enum(REGIONS),
  draws: z.tuple([whole(...LIMITS.draws), whole(...LIMITS.draws)]),
});

/** A list as the options and the record hold it. Rows are counted first, since each may have its faults. */
const listFormat = z.strictObject({
  cards: z.array(z.unknown()).max(MOST_ROWS).pipe(z.array(cardFormat)),
  track: z.array(z.unknown()).max(MOST_SPACES).pipe(z.array(placeFormat)).optional(),
  hits: z.partialRecord(z.enum(SEATS), whole(...LIMITS.hits)).optional(),
});

/** Why a list cannot be played, if it cannot. */
function lackOf({ cards, track = TRACK }: CardList): Phrase | undefined {
  const size = total(cards, ({ copies }) => copies);
  if (new Set(cards.map(({ id }) => id)).size < cards.length) return say('same-names');
  if (size > MOST_CARDS) return say('deck-too-large', { size, most: MOST_CARDS });
  if (track.length < 2 || track.length > MOST_SPACES)
    return say('track-size', { most: MOST_SPACES, spaces: track.length });
  if (track.every(({ draws }) => total(draws) === 0)) return say('nobody-draws');
  const hasAWeapon = cards.some((card) => wounds(card) && card.copies > 0);
  return hasAWeapon ? undefined : say('no-weapon');
}

/** A cell holds a letter of the notation, or the word that it stands for. */
function wordMeant<Word extends string>(cell: string, words: Record<string, Word>): Word | undefined {
  const written = looseName(cell).replace('defense', 'defence').replace('both', 'either');
  return Object.entries(words).find(([letter, word]) => written === letter.toLowerCase() || written === word)?.[1];
}

const UNUSED: Partial<Record<string, Column[]>> = {
  travel: ['dam'],
  special: ['dam'],
  space: ['user', 'dam', 'copies'],
  hits: ['notes', 'copies'],
};

/** The columns that mean nothing beside what a cell of the column `type` says. */
export const unusedBeside = (type: string): Column[] => UNUSED[wordMeant(type, TYPES) ?? ''] ?? [];

function wordIn<Word extends string>({ cell, fault }: Row<Column>, column: Column, words: Record<string, Word>): Word {
  const found = wordMeant(cell(column), words);
  const choices = Object.entries(words).map(([letter, word]) => `${letter} (${word})`);
  if (!found) throw fault(column, say('not-a-choice', { value: quote(cell(column)), choices }));
  return found;
}

const notesIn = ({ cell }: Row<Column>): string => cell('notes').replace(/[‐-―−]/g, '-');

/** The number that follows these words in the notes. */
function noted(row: Row<Column>, words: RegExp, limits: Limits): number | undefined {
  const [, text] = new RegExp(`\\b(?:${words.source})[^\\p{L}\\d]*?([-+]?[\\d.]*\\d)`, 'iu').exec(notesIn(row)) ?? [];
  return text === undefined ? undefined : wholeIn(row, 'notes', limits, text);
}

type Effect = Pick<Card, 'kind' | 'amount' | 'range'>;

function travelEffect(row: Row<Column>): Effect {
  const notes = notesIn(row);
  const [, sign, digits] = /([-+]|\bTR)[\s=:]*([\d.]*\d)/i.exec(notes) ?? [];
  if (digits === undefined) throw row.fault('notes', say('travel-notes'));
  if (sign !== '-' && /opponent|foe/i.test(notes)) throw row.fault('notes', say('hindrance-notes'));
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
  if (!found || another) throw row.fault('notes', say('special-notes'));
  return { kind: found[0] as Card['kind'], amount: found[1] ?? 0, range: 0 };
}

function fightingEffect(row: Row<Column>, kind: 'attack' | 'defence' | 'ally'): Effect {
  const range = kind === 'defence' ? undefined : row.attempt(() => noted(row, /range/, LIMITS.range));
  const discards = kind === 'attack' ? noted(row, /discards?/, LIMITS.amount) : undefined;
  if (discards === undefined) return { kind, amount: wholeIn(row, 'dam', [0, LIMITS.amount[1]]), range: range ?? 0 };
  if (Number(row.cell('dam')) !== 0) throw row.fault('dam', say('rout-damage'));
  return { kind: 'rout', amount: discards, range: range ?? 0 };
}

function placeFrom(row: Row<Column>): Place {
  const [beowulf, grendel] = [/BD/, /GD/].map((words) => noted(row, words, LIMITS.draws));
  if (beowulf === undefined || grendel === undefined) throw row.fault('notes', say('space-notes'));
  const region = REGIONS.find((one) => new RegExp(`\\b${one}\\b`, 'i').test(row.cell('notes'))) ?? 'Wild';
  return { name: row.cell('name'), region, draws: [grendel, beowulf] };
}

const RANGE = 'range \\d+';
const OPPONENT = '(the )?(opponent|foe)';

/** What the note of each kind of row may say, each once, in lower case and with single spaces for its punctuation. */
const PHRASES: Record<Card['kind'] | 'space', string[]> = {
  attack: [RANGE],
  ally: [RANGE],
  defence: [],
  rout: [RANGE, `(${OPPONENT} )?discards? \\d+( cards?)?`],
  bonus: ['(tr |travel roll )?\\d+'],
  hindrance: ['(tr |travel roll )?\\d+', `(play )?on ${OPPONENT}`],
  draw: ['draws? \\d+( cards?)?'],
  heal: ['(gains? back|(re)?gains?|heals?) \\d+( lost)?( hits?)?'],
  vision: ['(look at|see) (the )?((opponent|foe) ?s )?hand'],
  space: [`(region )?(${REGIONS.join('|').toLowerCase()})`, 'bd \\d+', 'gd \\d+'],
};

function warnOfMore(row: Row<Column>, kind: keyof typeof PHRASES): void {
  const note = row.cell('notes');
  const lowerCase = notesIn(row).toLowerCase();
  const words = (lowerCase.match(/\p{L}+|\d+|[<>≤≥%]|(?<=\d)[-+]/gu) ?? []).join(' ');
  if (PHRASES[kind].reduce((rest, phrase) => rest.replace(new RegExp(phrase), ''), words).trim())
    row.warn('notes', say('notes-unread', { note: quote(note) }));
}

function checkName({ cell, fault }: Row<Column>): void {
  if (cell('name').length > 60) throw fault('name', say('too-long', { most: 60 }));
  if (slugWithMarks(cell('name')) === '') throw fault('name', say('needs-name'));
}

type Type = (typeof TYPES)[keyof typeof TYPES];

function typeOf(row: Row<Column>): Type {
  if (row.cell('notes').length > 200) throw row.fault('notes', say('too-long', { most: 200 }));
  const type = wordIn(row, 'type', TYPES);
  warnOfUnused(row, unusedBeside(type), say('row-of-type', { type }));
  return type;
}

function effectOf(row: Row<Column>, type: Exclude<Type, 'space' | 'hits'>): Effect {
  const effect =
    type === 'travel' ? travelEffect(row) : type === 'special' ? specialEffect(row) : fightingEffect(row, type);
  warnOfMore(row, effect.kind);
  if (effect.amount === 0 && effect.kind !== 'vision') row.warn('dam', say('does-nothing'));
  return effect;
}

/** A list as far as it has been read. */
interface Reading {
  cards: Card[];
  track: Place[];
  hits: NonNullable<CardList['hits']>;
  /** By a card's id. */
  rows: Map<string, Row<Column>>;
}

function readCard(row: Row<Column>, type: Exclude<Type, 'space' | 'hits'> | undefined, { cards, rows }: Reading): void {
  const name = row.cell('name');
  const id = slugWithMarks(name);
  row.attempt(() => {
    const taken = id && rows.get(id)?.number;
    if (taken) throw row.fault('name', say('name-taken', { name: quote(name), row: taken }));
    rows.set(id, row);
  });
  // A row of an unknown type may be a space, which has no user.
  const user = type || row.cell('user') ? row.attempt(() => wordIn(row, 'user', USERS)) : undefined;
  const effect = type && row.attempt(() => effectOf(row, type));
  const copies = row.attempt(() => wholeIn(row, 'copies', LIMITS.copies, row.cell('copies') || '1'));
  if (user && effect && copies !== undefined) cards.push({ id, name, user, ...effect, copies });
}

function readHits(row: Row<Column>, { hits }: Reading): void {
  const user = row.attempt(() => wordIn(row, 'user', USERS));
  const amount = wholeIn(row, 'dam', LIMITS.hits);
  for (const seat of SEATS.filter((one) => user === one || user === 'either')) {
    if (hits[seat]) row.warn('dam', say('hits-twice', { hits: hits[seat], name: fighterName(seat) }));
    hits[seat] = amount;
  }
}

function readRow(row: Row<Column>, reading: Reading): void {
  row.attempt(() => checkName(row));
  const type = row.attempt(() => typeOf(row));
  if (type === 'space') {
    reading.track.push(placeFrom(row));
    warnOfMore(row, type);
  } else if (type === 'hits') readHits(row, reading);
  else readCard(row, type, reading);
}

function read(text: string, findings: Findings): CardList | undefined {
  const reading: Reading = { cards: [], track: [], hits: {}, rows: new Map() };
  for (const row of readSheet(text, SHEET, findings))
    if (!/^totals?$/i.test(row.cell('name')) || row.cell('type')) row.attempt(() => readRow(row, reading));
  if (findings.faults.length > 0) return undefined;
  const { cards, track, hits, rows } = reading;
  const list = { cards, ...(track.length > 0 && { track }), ...(Object.keys(hits).length > 0 && { hits }) };
  const lack = lackOf(list);
  if (lack) throw new Fault(lack);
  for (const { card, message } of warningsOn(list))
    if (card) rows.get(card.id)?.warn('notes', message);
    else findings.warnings.push({ message });
  return list;
}

export const checkList = (text: string): Checked<CardList> =>
  checkWithin(CARD_LIST_LIMIT, text, () => checking((findings) => read(text, findings)));

/** The text of a card list, or the cards of a record. */
export function checkCards(given: unknown): Checked<CardList> {
  if (typeof given === 'string') return checkList(given);
  return checking(({ warnings }) => {
    const list = cardsIn(given, listFormat);
    const lack = lackOf(list);
    if (lack) throw new Fault(lack);
    warnings.push(...warningsOn(list).map(({ message }) => ({ message })));
    return list;
  });
}
