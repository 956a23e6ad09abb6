import { unknown } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { tavernTurmoil } from './andor/tavern-turmoil/index.ts';
import { andor } from './andor/written-legends/index.ts';
import { classics } from './classics/index.ts';
import { grendel } from './grendel/index.ts';
import { valhalla } from './valhalla/index.ts';

const byId = {
  grendel,
  classics,
  'tavern-turmoil': tavernTurmoil,
  valhalla,
  andor,
};

export type GameId = keyof typeof byId;
export type ViewOf<Id extends GameId> = ReturnType<(typeof byId)[Id]['view']>;

export const GAMES: readonly Game[] = Object.values(byId);

export function gameById(id: unknown): Game {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw unknown('game', id, Object.keys(byId));
  return game;
}
