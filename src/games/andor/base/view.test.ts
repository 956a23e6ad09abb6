import { expect, test } from 'vitest';
import { Legend } from '../../../../test/support/games/legend.ts';
import { words } from '../../../engine/language/words.ts';

test.each([
  ['as it is', (view) => view],
  ['as JSON', (view) => JSON.parse(JSON.stringify(view))],
  ['in a worker', structuredClone],
])('a view has each goal in English, and its messages beside that: %s', (_, send) => {
  const { goals } = send(new Legend().view());
  expect(goals.map(({ text }) => text)).toContain('Defend the castle');
  for (const { text, progress, translatable } of goals) {
    expect(translatable.text).toHaveProperty('id');
    expect({ text, progress }).toEqual({ text: words(translatable.text), progress: words(translatable.progress) });
  }
});
