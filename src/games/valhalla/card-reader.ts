// Reads a card list as spreadsheets save it, and names the row and column of a fault.

import { z } from 'zod';
import { quote, Refusal } from '../../engine/errors.ts';
import { keysOf, total } from '../../engine/lists.ts';
import { type Row, readSheet, type SheetFormat, wholeIn } from '../../engine/sheet.ts';
import { looseName, oneLine, slugOf, slugWithMarks } from '../../engine/text.ts';
import { type Card, EFFECTS, type Effect, FENRIR, GIANTS, KINDS, type Kind, WEAPONS } from './cards.ts';

export const COLUMNS = ['kind', 'name', 'copies', 'clan', 'strength', 'weapons', 'glory', 'cost', 'effects'] as const;
type Column = (typeof COLUMNS)[number];

export const MOST_ROWS = 500;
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

const whole = ([min, max]: readonly [number, number]): z.ZodInt => z.int().min(min).max(max);

/** A card as the options and the record hold it. */
export const cardFormat = z.strictObject({
  kind: z.enum(KINDS),
  name: z
    .string()
    .max(60)
    .refine((name) => name === oneLine(name)),
  copies: whole(LIMITS.copies),
  clan: z
    .string()
    .max(60)
    .refine((name) => name === oneLine(name)),
  strength: whole(LIMITS.strength),
  weapons: z.array(z.enum(WEAPONS)).max(3),
  glory: whole(LIMITS.glory),
  cost: whole(LIMITS.cost),
  effects: z.partialRecord(z.enum(keysOf(EFFECTS)), whole(LIMITS.effect)),
});

/** The cards' names in moves. Marks are kept only where they tell two cards apart, so that released ids stay. */
export function idsOf(cards: Card[]): string[] {
  const slugs = cards.map(({ name }) => slugOf(name));
  const shared = new Set(slugs.filter((slug, place) => slugs.indexOf(slug) < place));
  return cards.map(({ name }) => (shared.has(slugOf(name)) ? slugWithMarks(name) : slugOf(name)));
}

/** Why a set cannot be played by so many, if it cannot. */
export function lackOf(cards: Card[], players = 2): string | undefined {
  const copies = (...kinds: Kind[]): number => total(cards, (card) => (kinds.includes(card.kind) ? card.copies : 0));
  const ids = idsOf(cards);
  if (ids.some((id, index) => id === '' || id === FENRIR || ids.indexOf(id) < index))
    return 'Each card needs a name of its own.';
  if (copies('warrior') <= players || copies('warrior', 'tactic') < FEWEST_CARDS)
    return `For ${players} players the set needs at least ${FEWEST_CARDS} warriors and tactics, ${players + 1} of them warriors.`;
  return copies('jarl') < players ? `For ${players} players the set needs at least ${players} jarls.` : undefined;
}

function cardFrom(row: Row<Column>): Card {
  const { cell, fault } = row;
  const oneOf = <Choice extends string>(column: Column, word: string, choices: readonly Choice[]): Choice => {
    const loose = looseName(word).replace('defense', 'defence');
    const choice = choices.find((one) => loose === looseName(one) || loose === `${looseName(one)}s`);
    if (!choice) throw fault(column, `${quote(word)} is not valid here. Choose from: ${choices.join(', ')}.`);
    return choice;
  };
  const number = (column: Column, text: string, limits: readonly [number, number]): number =>
    wholeIn(row, column, limits, text);
  const kind = oneOf('kind', cell('kind'), KINDS);
  const warrior = kind === 'warrior';
  for (const column of ['name', 'clan'] as const)
    if (cell(column).length > 60) throw fault(column, 'the limit is 60 characters.');
  if (slugOf(cell('name')) === '') throw fault('name', 'a card needs a name with a letter or a digit.');
  const weapons = warrior
    ? cell('weapons')
        .split(/[\s,;+/|]+/)
        .filter(Boolean)
        .map((word) => oneOf('weapons', word, WEAPONS))
    : [];
  if (warrior && (weapons.length < 1 || weapons.length > 3))
    throw fault('weapons', `a warrior needs 1 to 3 of: ${WEAPONS.join(', ')}.`);
  const effects: Card['effects'] = {};
  for (const part of cell('effects')
    .split(/[,;|]|\+(?!\s*\d)/)
    .filter((text) => text.trim())) {
    const [, word = '', amount = ''] = /^\s*(.*?)[\s:+]*(\d*)\s*$/.exec(part.slice(0, 80)) ?? [];
    const effect = oneOf(
      'effects',
      word,
      keysOf(EFFECTS).filter((one) => (EFFECTS[one].on as Kind[]).includes(kind)),
    );
    const limits = limitsOf(effect);
    const sum = (effects[effect] ?? 0) + number('effects', amount || '1', limits);
    if (sum > limits[1]) throw fault('effects', `${effect} adds up to ${sum}; the limit is ${limits[1]}.`);
    effects[effect] = sum;
  }
  if (!warrior && keysOf(effects).length === 0)
    throw fault('effects', `a ${kind} needs an effect, such as "attack 2".`);
  const clan = cell('clan').toLowerCase();
  return {
    kind,
    name: cell('name'),
    copies: number('copies', cell('copies') || '1', LIMITS.copies),
    clan: /^(frost.?)?giants?$/.test(clan) ? GIANTS : clan,
    strength: warrior ? number('strength', cell('strength'), LIMITS.strength) : 0,
    weapons,
    glory: warrior ? number('glory', cell('glory'), LIMITS.glory) : 0,
    cost: kind === 'monster' ? number('cost', cell('cost') || '0', LIMITS.cost) : 0,
    effects,
  };
}

export function readCards(text: string, warn?: (warning: string) => void): Card[] {
  const rowOf = new Map<string, number>();
  const cards = readSheet(text, SHEET, warn).flatMap((row) => {
    const { cell, fault } = row;
    const id = slugWithMarks(cell('name'));
    if (/^totals?$/i.test(cell('kind'))) return [];
    // Fenrir has rules of his own, and the option `fenrir` adds him.
    if (id === FENRIR && looseName(cell('kind')) === 'monster') return [];
    if (rowOf.has(id) || id === FENRIR)
      throw fault(
        'name',
        `${quote(cell('name'))} is taken${rowOf.has(id) ? ` by row ${rowOf.get(id)}` : ''}. Use the column copies, or another name.`,
      );
    rowOf.set(id, row.number);
    return cardFrom(row);
  });
  const lack = lackOf(cards);
  if (lack) throw new Refusal('bad-file', lack);
  return cards;
}
