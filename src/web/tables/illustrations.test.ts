import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { importFromTable } from '../../../test/support/tables.ts';
import { words } from '../../engine/language/words.ts';
import { optionFields } from '../../engine/options.ts';
import { GAMES } from '../../games/index.ts';

vi.stubGlobal('icon', (name) => name);
const balance = readFileSync('docs/balance.md', 'utf8');

test.each(GAMES)('the set-up of $id pictures real options, with odds that were measured', async (game) => {
  const { illustrations } = await importFromTable(game, 'illustrations');
  for (const [option, pictures] of Object.entries(illustrations)) {
    const field = optionFields(game).find(({ name }) => name === option);
    expect(Object.keys(pictures).sort()).toEqual((field.choices ?? ['false', 'true']).toSorted());
    // A level's odds are rounded from the figures in its own rules.
    const odds = option === 'difficulty' ? [] : Object.values(pictures).flatMap((picture) => picture.odds ?? []);
    for (const text of odds.map(words)) expect(balance).toContain(`| ${text.match(/[\d.]+(%| of \d+)/)[0]} `);
  }
});
