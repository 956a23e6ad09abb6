import { unknown } from '../../engine/errors.ts';
import { withCatalogues } from '../language/catalogues.ts';
import type { TableModule } from './table.ts';

export interface Listing {
  id: string;
  title: string;
  blurb: string;
  players: string;
  emblem: string;
  /** What its further lessons are called, by their ids. */
  moreLessons?: Record<string, string>;
  load(): Promise<{ table: TableModule }>;
}

export const TABLES: Listing[] = [
  {
    id: 'grendel',
    title: 'Grendel & Beowulf',
    blurb: 'Hero and monster stalk each other from the hall to the pit, with one deck between them.',
    players: '2 players · 15 min',
    emblem: icon('claw-slashes'),
    load: () => import('./grendel/index.ts'),
  },
  {
    id: 'classics',
    title: 'Classics Simulated',
    blurb: 'Eleven fights on hexes, from Heorot to Troy, where footwork and spells decide.',
    players: '1–2 players · 15 min',
    emblem: icon('spartan-helmet'),
    moreLessons: { magic: 'Learn magic' },
    load: () => import('./classics/index.ts'),
  },
  {
    id: 'tavern-turmoil',
    title: 'Tavern Turmoil',
    blurb: 'A legend of Andor. Cure the innkeeper, mend her tavern and find out who put the Troll up to it.',
    players: '1–6 players, together · 90 min',
    emblem: icon('beer-stein'),
    load: () => import('./andor/tavern-turmoil/index.ts'),
  },
  {
    id: 'valhalla',
    title: 'Valhalla',
    blurb: 'Arm your warriors with the dice and send them to glory, while Fenrir changes sides.',
    players: '2–6 players · 25 min',
    emblem: icon('wolf-head'),
    load: () => import('./valhalla/index.ts'),
  },
  {
    id: 'andor',
    title: 'Legends of Andor',
    blurb: 'Learn Andor in a short first legend, raise a drowned bell, or play a legend that you have written.',
    players: '1–6 players, together · 20–90 min',
    emblem: icon('castle'),
    load: () => import('./andor/written-legends/index.ts'),
  },
];

export const GAME_IDS = TABLES.map(({ id }) => id);

/** A game that this release lacks is called by its id. */
export const gameTitle = (id: string): string => TABLES.find((known) => known.id === id)?.title ?? id;

export async function loadTable(id: string): Promise<TableModule> {
  const listing = TABLES.find((known) => known.id === id);
  if (!listing) throw unknown('game', id, GAME_IDS);
  return (await withCatalogues(listing.load())).table;
}
