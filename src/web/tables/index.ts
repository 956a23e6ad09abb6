import { unknown } from '../../engine/errors.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { withCatalogues } from '../language/catalogues.ts';
import covers from '../lobby/covers.pictures.ts';
import { say } from '../messages/index.ts';
import type { TableModule } from './table.ts';

export interface Listing {
  id: string;
  title: Phrase;
  blurb: Phrase;
  players: Phrase;
  emblem: string;
  /** The address of the picture on its box. Without one, the box has the emblem. */
  cover?: string;
  colour: string;
  /** What its further lessons are called, by their ids. */
  moreLessons?: Record<string, Phrase>;
  load(): Promise<{ table: TableModule }>;
}

export const TABLES: Listing[] = [
  {
    id: 'grendel',
    title: say('grendel'),
    blurb: say('grendel-blurb'),
    players: say('grendel-players'),
    emblem: icon('claw-slashes'),
    cover: covers.grendel,
    colour: 'var(--moss)',
    load: () => import('./grendel/index.ts'),
  },
  {
    id: 'classics',
    title: say('classics'),
    blurb: say('classics-blurb'),
    players: say('classics-players'),
    emblem: icon('spartan-helmet'),
    cover: covers.classics,
    colour: 'var(--blood)',
    moreLessons: { magic: say('learn-magic') },
    load: () => import('./classics/index.ts'),
  },
  {
    id: 'tavern-turmoil',
    title: say('tavern-turmoil'),
    blurb: say('tavern-turmoil-blurb'),
    players: say('tavern-turmoil-players'),
    emblem: icon('beer-stein'),
    cover: covers['tavern-turmoil'],
    colour: '#94601a',
    load: () => import('./andor/tavern-turmoil/index.ts'),
  },
  {
    id: 'valhalla',
    title: say('valhalla'),
    blurb: say('valhalla-blurb'),
    players: say('valhalla-players'),
    emblem: icon('wolf-head'),
    cover: covers.valhalla,
    colour: 'var(--sea)',
    load: () => import('./valhalla/index.ts'),
  },
  {
    id: 'andor',
    title: say('andor'),
    blurb: say('andor-blurb'),
    players: say('andor-players'),
    emblem: icon('castle'),
    cover: covers.andor,
    colour: '#6a3a94',
    load: () => import('./andor/written-legends/index.ts'),
  },
];

export const GAME_IDS = TABLES.map(({ id }) => id);

export const listingOf = (id: string): Listing | undefined => TABLES.find((known) => known.id === id);

/** A game that this release lacks is called by its id. */
export const gameTitle = (id: string): string => words(listingOf(id)?.title ?? id);

export async function loadTable(id: string): Promise<TableModule> {
  const listing = listingOf(id);
  if (!listing) throw unknown('game', id, GAME_IDS);
  return (await withCatalogues(listing.load())).table;
}
