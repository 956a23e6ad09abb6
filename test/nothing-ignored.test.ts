// Every value in a user's file changes the game, or gets a warning or a fault. These tests are read off the formats,
// so they also try a column or a field that is added later.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { csvOf } from '../src/engine/files/csv.ts';
import { range } from '../src/engine/lists.ts';
import { legendFormat } from '../src/games/andor/written-legends/file/format.ts';
import { legendFile } from '../src/games/andor/written-legends/file/index.ts';
import { bookOf } from '../src/games/andor/written-legends/legend-index.ts';
import { printedCards } from '../src/games/andor/written-legends/words/print.ts';
import { scenarioFormat } from '../src/games/classics/file/format.ts';
import { scenarioFile } from '../src/games/classics/file/index.ts';
import { initialState } from '../src/games/classics/set-up.ts';
import { gameById } from '../src/games/index.ts';
import { checkFile } from '../src/index.ts';
import { shortOrLong } from './support/length.ts';

const json = (value) => JSON.stringify(value);

test.each(['grendel', 'valhalla'])('in a card list of %s, every cell of every kind of row counts or is named', (id) => {
  const { grid, builtIn, check } = gameById(id).file;
  const rows = [...grid.rowsOf(builtIn({})), ...grid.newRows.map(({ cells }) => cells).filter((row) => row[2] !== 'S')];
  const checked = (list) => check(csvOf([grid.columns.map(({ name }) => name), ...list]));
  const before = checked(rows);
  expect([...before.faults, ...before.warnings]).toEqual([]);
  const shapeOf = (row) => row.map((cell, column) => (grid.columns[column].choices ? cell : Boolean(cell))).join();
  for (const row of new Map(rows.map((one) => [shapeOf(one), one])).values())
    for (const [column, { name, choices }] of grid.columns.entries())
      for (const value of choices ? Object.keys(choices) : ['4', '-4', 'axe', `${row[column]} 4`]) {
        // The name of a row of hits is only a label.
        if (!value || value.trim() === row[column] || (name === 'name' && row[2] === 'H')) continue;
        const place = rows.indexOf(row);
        const { content, faults, warnings } = checked(rows.with(place, row.with(column, value)));
        const isNamed = faults.length > 0 || warnings.some((warning) => warning.row === place + 2);
        const counts = !grid.unusedIn(row).includes(name) && json(content) !== json(before.content);
        expect(isNamed || counts, `${value} as the ${name} of ${row}`).toBe(true);
      }
});

/** Two values that fit a JSON Schema, as far apart as it allows. */
function valuesFor(schema) {
  if (schema.anyOf) return valuesFor(schema.anyOf.find((form) => form.enum?.length !== 1));
  if (schema.enum) return [schema.enum[0], schema.enum.at(-1)];
  if (schema.type === 'boolean') return [true, false];
  if (schema.type === 'integer') return [Math.max(schema.minimum, 1), Math.min(schema.maximum, 12)];
  if (schema.type === 'string') return ['Hwæt', 'Lo'];
  if (schema.prefixItems)
    return [
      [1, 1],
      [2, 1],
    ];
  if (schema.type === 'array') return valuesFor(schema.items).map((item) => [item]);
  if (!schema.properties) return valuesFor(schema.additionalProperties).map((entry) => ({ extra: entry }));
  const keys = schema.required ?? Object.keys(schema.properties).slice(0, 1);
  return [0, 1].map((which) => Object.fromEntries(keys.map((key) => [key, valuesFor(schema.properties[key])[which]])));
}

/** Each field that the format allows in each group of the file, whether or not the file has it. */
function* fieldsOf(value, schema, path = []) {
  if (typeof value !== 'object') return;
  const form = schema.anyOf?.find(({ type }) => type === (Array.isArray(value) ? 'array' : 'object')) ?? schema;
  for (const [key, field] of Object.entries(form.properties ?? {})) yield { group: value, key, field, path };
  for (const [key, part] of Object.entries(value)) {
    const partForm = form.properties?.[key] ?? form.items ?? form.additionalProperties;
    if (partForm) yield* fieldsOf(part, partForm, [...path, form.properties ? key : '*']);
  }
}

/** The fields for which two values give the same game, and no fault or warning. */
function ignoredIn(document, format, file, gameOf) {
  const tried = new Set();
  return [...fieldsOf(document, z.toJSONSchema(format))].flatMap(({ group, key, field, path }) => {
    const name = `${[...path, key].join('.')} beside ${Object.keys(group).filter((other) => other !== key)}`;
    if (tried.has(name)) return [];
    tried.add(name);
    const before = group[key];
    const games = valuesFor(field).map((value) => {
      group[key] = value;
      const { content, warnings } = file.checkContent(document);
      return content && warnings.length === 0 ? json(gameOf(content)) : undefined;
    });
    if (before === undefined) delete group[key];
    else group[key] = before;
    return games[0] !== undefined && games[0] === games[1] ? name : [];
  });
}

const example = (path) => parse(readFileSync(`examples/${path}.yaml`, 'utf8'));

test('in a scenario, every field changes the fight that is set up', () => {
  expect(ignoredIn(example('classics/fleece'), scenarioFormat, scenarioFile, initialState)).toEqual([]);
});

test('in a legend, every field changes its cards, whose words are made from what the rules read', () => {
  const cardsOf = (legend) => range(2, 6).map((heroes) => printedCards({ book: bookOf(legend), heroes }));
  const legend = example(`andor/${shortOrLong('first-watch', 'tavern-tales')}`);
  // A picture shows on the map alone, and a goal's name is for other entries and the lab.
  const isNotInWords = (name) => /^(foes|figures)\.\*\.look |^things\.\*\.like |^goals\.\*\.name /.test(name);
  expect(ignoredIn(legend, legendFormat, legendFile, cardsOf).filter((name) => !isNotInWords(name))).toEqual([]);
});

test.each(
  ['classics', 'andor', 'grendel', 'valhalla'].flatMap((game) =>
    readdirSync(`examples/${game}`).map((name) => [game, name]),
  ),
)('our own %s/%s has no fault and no warning', (game, name) => {
  expect(checkFile(game, readFileSync(`examples/${game}/${name}`))).toMatchObject({ faults: [], warnings: [] });
});
