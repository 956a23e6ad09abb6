// Reads a card list as spreadsheets save it, and names the row and column of a fault.

import { z } from 'zod';
import { quote } from '../../engine/errors.ts';
import { cardsIn, type Row, readSheet, type SheetFormat, warnOfUnused, wholeIn } from '../../engine/files/csv.ts';
import { type Checked, checking, Fault, type Findings, soundContent } from '../../engine/files/findings.ts';
import { whole } from '../../engine/files/schema.ts';
import { CARD_LIST_LIMIT, checkWithin } from '../../engine/files/size-limits.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { keysOf, total } from '../../engine/lists.ts';
import { looseName, oneLine, slugOf, slugWithMarks } from '../../engine/text.ts';
import { type Card, EFFECTS, type Effect, effectsFor, FENRIR, GIANTS, KINDS, type Kind, WEAPONS } from './cards.ts';
import { say } from './messages/index.ts';

export const COLUMNS = ['kind', 'name', 'copies', 'clan', 'strength', 'weapons', 'glory', 'cost', 'effects'] as const;
type Column = (typeof COLUMNS)[number];

const MOST_ROWS = 500;
export const SHEET: SheetFormat<Column> = {
  columns: COLUMNS,
  optional: ['copies', 'cost'],
  synonyms: { copies: ['qty', 'qty.', 'quantity', 'count'] },
  mostRows: MOST_ROWS,
};
const FEWEST_CARDS = 19;
export const LIMITS = { copies: [1, 20], strength: [0, 30], glory: [0, 30], cost: [0, 5], effect: [1, 9] } as const;
const MOST_DICE_EFFECT = 3;

export const limitsOf = (effect: Effect): readonly [number, number] =>
  effect === 'die' || effect === 'sight' ? [1, MOST_DICE_EFFECT] : LIMITS.effect;

const nameFormat = z
  .string()
  .max(60)
  .refine((name) => name === oneLine(name));

/** A card as the options and the record hold it. */
const cardFormat = z.strictObject({
  kind: z.enum(KINDS),
  name: nameFormat,
  copies: whole(...LIMITS.copies),
  clan: nameFormat,
  strength: whole(...LIMITS.strength),
  weapons: z.array(z.enum(WEAPONS)).max(3),
  glory: whole(...LIMITS.glory),
  cost: whole(...LIMITS.cost),
  effects: z.partialRecord(z.enum(keysOf(EFFECTS)), whole(...LIMITS.effect)),
});

/** The cards' names in moves. Marks are kept only where they tell two cards apart, so that released ids stay. */
export function idsOf(cards: Card[]): string[] {
  const slugs = cards.map(({ name }) => slugOf(name));
  const shared = new Set(slugs.filter((slug, place) => slugs.indexOf(slug) < place));
  return cards.map(({ name }) => (shared.has(slugOf(name)) ? slugWithMarks(name) : slugOf(name)));
}

/** Why a set cannot be played by so many, if it cannot. */
export function lackOf(cards: Card[], players = 2): Phrase | undefined {
  const copies = (...kinds: Kind[]): number => total(cards, (card) => (kinds.includes(card.kind) ? card.copies : 0));
  const ids = idsOf(cards);
  if (ids.some((id, index) => id === '' || id === FENRIR || ids.indexOf(id) < index)) return say('same-names');
  if (copies('warrior') <= players || copies('warrior', 'tactic') < FEWEST_CARDS)
    return say('too-few-cards', { players, cards: FEWEST_CARDS, warriors: players + 1 });
  return copies('jarl') < players ? say('too-few-jarls', { players }) : undefined;
}

function meantAmong<Choice extends string>(word: string, choices: readonly Choice[]): Choice | undefined {
  const loose = looseName(word).replace('defense', 'defence');
  return choices.find((one) => loose === looseName(one) || loose === `${looseName(one)}s`);
}

function oneOf<Choice extends string>(
  row: Row<Column>,
  column: Column,
  word: string,
  choices: readonly Choice[],
): Choice {
  const choice = meantAmong(word, choices);
  if (!choice) throw row.fault(column, say('not-a-choice', { value: quote(word), choices }));
  return choice;
}

const OF_A_WARRIOR: Column[] = ['clan', 'strength', 'weapons', 'glory'];
const UNUSED: Record<Kind, Column[]> = {
  warrior: ['cost'],
  tactic: [...OF_A_WARRIOR, 'cost'],
  jarl: [...OF_A_WARRIOR, 'cost'],
  monster: OF_A_WARRIOR,
};

/** The columns that mean nothing beside what a cell of the column `kind` says. */
export function unusedBeside(written: string): Column[] {
  const kind = meantAmong(written, KINDS);
  return kind ? UNUSED[kind] : [];
}

function weaponsIn(row: Row<Column>): Card['weapons'] {
  const words = row
    .cell('weapons')
    .split(/[\s,;+/|]+/)
    .filter(Boolean);
  if (words.length < 1 || words.length > 3) throw row.fault('weapons', say('needs-weapons', { weapons: WEAPONS }));
  return words.map((word) => oneOf(row, 'weapons', word, WEAPONS));
}

function effectsIn(row: Row<Column>, kind: Kind): Card['effects'] {
  const effects: Card['effects'] = {};
  const parts = row
    .cell('effects')
    .split(/[,;|]|\+(?!\s*\d)/)
    .filter((text) => text.trim());
  for (const part of parts) {
    // All that follows the word is its number, so that a sign or a fraction is refused and not dropped.
    const [, word = '', amount = ''] = /^(.*\p{L})?[\s:]*(.*)$/u.exec(part.trim()) ?? [];
    const effect = oneOf(row, 'effects', word || part.trim(), effectsFor(kind));
    const limits = limitsOf(effect);
    const sum = (effects[effect] ?? 0) + wholeIn(row, 'effects', limits, amount.replace(/^\+\s*/, '') || '1');
    if (sum > limits[1]) throw row.fault('effects', say('effect-too-large', { effect, sum, most: limits[1] }));
    effects[effect] = sum;
  }
  if (kind !== 'warrior' && parts.length === 0)
    throw row.fault('effects', say('needs-effect', { kind: say(`kind-${kind}`) }));
  return effects;
}

function textIn({ cell, fault }: Row<Column>, column: Column): string {
  if (cell(column).length > 60) throw fault(column, say('too-long'));
  return cell(column);
}

/** A cell with a fault counts as empty. The list is then not played, but its other faults are found. */
function cardFrom(row: Row<Column>): Card {
  const { cell, attempt } = row;
  const number = (column: keyof typeof LIMITS & Column, usual = ''): number =>
    attempt(() => wholeIn(row, column, LIMITS[column], cell(column) || usual)) ?? 0;
  const copies = number('copies', '1');
  const kind = oneOf(row, 'kind', cell('kind'), KINDS);
  warnOfUnused(row, UNUSED[kind], say(`kind-${kind}`));
  const isWarrior = kind === 'warrior';
  const clan = (isWarrior && attempt(() => textIn(row, 'clan').toLowerCase())) || '';
  return {
    kind,
    name: cell('name'),
    copies,
    clan: /^(frost.?)?giants?$/.test(clan) ? GIANTS : clan,
    strength: isWarrior ? number('strength') : 0,
    weapons: (isWarrior && attempt(() => weaponsIn(row))) || [],
    glory: isWarrior ? number('glory') : 0,
    cost: kind === 'monster' ? number('cost', '0') : 0,
    effects: attempt(() => effectsIn(row, kind)) ?? {},
  };
}

/** `rowOf` holds the row of each name so far. */
function checkName(row: Row<Column>, rowOf: Map<string, number>): void {
  const name = textIn(row, 'name');
  const id = slugWithMarks(name);
  if (slugOf(name) === '') throw row.fault('name', say('needs-name'));
  if (id === FENRIR) throw row.fault('name', say('name-reserved', { name: quote(name) }));
  const earlier = rowOf.get(id);
  if (earlier) throw row.fault('name', say('name-taken', { name: quote(name), row: earlier }));
  rowOf.set(id, row.number);
}

const isFenrirs = ({ cell }: Row<Column>): boolean =>
  slugWithMarks(cell('name')) === FENRIR && looseName(cell('kind')) === 'monster';

function read(text: string, findings: Findings): Card[] {
  const rowOf = new Map<string, number>();
  const cards = readSheet(text, SHEET, findings).flatMap((row) => {
    if (/^totals?$/i.test(row.cell('kind'))) return [];
    if (isFenrirs(row)) {
      row.warn('name', say('fenrir-row'));
      return [];
    }
    row.attempt(() => checkName(row, rowOf));
    return row.attempt(() => cardFrom(row)) ?? [];
  });
  const lack = findings.faults.length === 0 && lackOf(cards);
  if (lack) throw new Fault(lack);
  return cards;
}

export const checkList = (text: string): Checked<Card[]> =>
  checkWithin(CARD_LIST_LIMIT, text, () => checking((findings) => read(text, findings)));

export const readCards = (text: string): Card[] => soundContent(checkList(text));

/** They are counted first, since each card that is looked at may have its faults. */
const CARDS = z.array(z.unknown()).max(MOST_ROWS).pipe(z.array(cardFormat));

/** The text of a card list, or the cards of a record. */
export function checkCards(given: unknown): Checked<Card[]> {
  if (typeof given === 'string') return checkList(given);
  return checking(() => {
    const cards = cardsIn(given, CARDS);
    const lack = lackOf(cards);
    if (lack) throw new Fault(lack);
    return cards;
  });
}
