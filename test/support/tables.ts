const OF_ANDOR = { 'tavern-turmoil': 'andor/tavern-turmoil', andor: 'andor/written-legends' };

/** Imports a file of a game's table. */
export const importFromTable = (game, file) =>
  import(/* @vite-ignore */ `../../src/web/tables/${OF_ANDOR[game.id] ?? game.id}/${file}.ts`);
