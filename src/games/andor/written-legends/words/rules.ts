// A legend's rules in words, made from the same data that they run on. Without `heroes`, they are for any party.

import { capital, listed } from '../../../../engine/words.ts';
import { GOODS } from '../../base/step.ts';
import { PLACES } from '../../base/words/names.ts';
import { amountWords } from '../amounts.ts';
import type { Spot } from '../file/fields.ts';
import type { Changes, Effects } from '../file/format.ts';
import { type Book, cardIn, type Goal, goalId, goalIn, type Piece, piecesOf } from '../legend-index.ts';
import type { Deed } from '../rules/deeds.ts';
import type { State } from '../state.ts';
import { baseNoun, cardName, pieceName, piecesName } from './names.ts';

export interface Reader {
  book: Book;
  heroes: number | undefined;
}

export const readerOf = (book: Book, { order }: Pick<State, 'order'>): Reader => ({ book, heroes: order.length });

export const placeWords = (space: number): string => (PLACES[space] ? `${space} (${PLACES[space]})` : `${space}`);

export function deedWords({ book, heroes }: Reader, deed: Deed): string {
  const along = 'along' in deed && deed.along ? ` with ${pieceName(book, deed.along)}` : '';
  const count = amountWords(('count' in deed && deed.count) || 1, heroes);
  switch (deed.kind) {
    case 'deliver':
      return `bring ${piecesName(book, deed.item, count)} to ${placeWords(deed.to)}`;
    case 'defeat':
      return `defeat ${piecesName(book, deed.foe, count)}${along && `${along} there`}`;
    case 'visit': {
      if (count === '1') return `enter ${listed(deed.spaces.map(placeWords), 'or')}${along}`;
      return `enter ${count === `${deed.spaces.length}` ? '' : `${count} of `}${listed(deed.spaces)}${along}`;
    }
    case 'pay':
      return `pay ${amountWords(deed.gold, heroes)} gold on ${placeWords(deed.at)}`;
    case 'lead':
      return `lead ${pieceName(book, deed.figure)} to ${placeWords(deed.to)}`;
    case 'hold':
      return `hold the castle until ${deed.until}`;
  }
}

export const goalTitle = (reader: Reader, { text, deed }: Goal): string =>
  text?.replace(/\.$/, '') ?? capital(deedWords(reader, deed));

export function goalRule(reader: Reader, { deed, after, before, optional, text }: Goal): string {
  const first = after.map((id) => `“${goalTitle(reader, goalIn(reader.book, id))}”`);
  return [
    optional ? 'Optional goal' : 'Goal',
    text ? ` “${text}”: ` : ': ',
    first.length > 0 ? `after ${listed(first)}, ` : '',
    deedWords(reader, deed),
    deed.kind === 'hold' ? '.' : ` before the narrator reaches ${before}.`,
  ].join('');
}

/** When a card that is on no letter is read. */
export function triggerRule(reader: Reader, id: string): string | undefined {
  const { book } = reader;
  const { when } = cardIn(book, id);
  if (!when) return undefined;
  const task = book.triggers.get(id);
  const goal = when.met ?? when.missed;
  const causes = [
    task && `when the heroes ${deedWords(reader, task.deed)}`,
    goal && `when “${goalTitle(reader, goalIn(book, goalId(goal)))}” is ${when.met ? 'met' : 'missed'}`,
    when.sunrise === 'every' ? 'at every sunrise' : `at the first sunrise from day ${when.sunrise} on`,
  ];
  return `Read this ${causes.find(Boolean)}${when.from ? `, once ${cardName(book, when.from)} has been read` : ''}.`;
}

function spotWords(spot: Spot, heroes: number | undefined): string {
  if (spot === 'here') return 'the space where this happens';
  if (spot === 'rolled') return 'a rolled space (one die for the tens, one for the ones)';
  if (typeof spot === 'object' && spot.roll) return `a space drawn from ${spot.roll.join(', ')}`;
  return amountWords(spot, heroes);
}

function placingRules({ book, heroes }: Reader, effects: Effects): string[] {
  const groups = new Map<string, Piece[]>();
  for (const piece of piecesOf(effects, heroes)) {
    const condition = heroes === undefined && piece.heroes > 2 ? `with ${piece.heroes} or more heroes, ` : '';
    const opening = capital(`${condition}${pieceName(book, piece.id)} comes onto`);
    groups.set(opening, [...(groups.get(opening) ?? []), piece]);
  }
  return [...groups].map(([opening, pieces]) => {
    const spots = pieces.map(({ spot }) => spotWords(spot, heroes));
    return `${opening} ${spots.length > 1 ? 'each of ' : ''}${listed(spots)}.`;
  });
}

function changeRules({ heroes }: Reader, changes: Changes | undefined, verb: 'gets' | 'loses'): string[] {
  const { shields, each } = changes ?? {};
  const goods = GOODS.flatMap((good) => (changes?.[good] ? `${amountWords(changes[good], heroes)} ${good}` : []));
  const shieldCount = shields && amountWords(shields, heroes);
  return [
    goods.length > 0
      ? `${each ? 'Each hero' : 'The party'} ${verb} ${listed(goods)}${each ? '' : ', shared out'}.`
      : [],
    shieldCount ? `The castle ${verb} ${shieldCount} shield${shieldCount === '1' ? '' : 's'}.` : [],
  ].flat();
}

const allOf = (book: Book, id: string): string =>
  [book.foes, book.things, book.figures].every((own) => !own.has(id)) ? `every ${baseNoun(id)}` : pieceName(book, id);

export function effectRules(reader: Reader, effects: Effects): string[] {
  const { book } = reader;
  const { remove = [], take, give, read = [], win, lose } = effects;
  const sentence = (opening: string, ids: string[], nameOf: (book: Book, id: string) => string): string[] =>
    ids.length > 0 ? [`${opening} ${listed(ids.map((id) => nameOf(book, id)))}.`] : [];
  return [
    sentence('Off the board goes', remove, allOf),
    placingRules(reader, effects),
    changeRules(reader, take, 'loses'),
    changeRules(reader, give, 'gets'),
    sentence('The party gets', give?.items ?? [], pieceName),
    sentence('Next comes', read, cardName),
    win ? `The legend is won: ${win}` : [],
    lose ? `The legend is lost: ${lose}` : [],
  ].flat();
}

/** The goals that a card or a variant brings into play. */
export const goalsBrought = (reader: Reader, id: string | undefined): string[] =>
  reader.book.goals.filter(({ from }) => from === id).map((goal) => goalRule(reader, goal));
