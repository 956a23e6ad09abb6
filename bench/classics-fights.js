// The Classics fights that the benchmarks play.
import { readFileSync } from 'node:fs';
import { FIGHTS } from '../dist/games/classics/scenarios/index.js';
import { checkFile } from '../dist/index.js';

/** The options that play one of the example files. */
export const exampleFight = (name) =>
  checkFile('classics', readFileSync(new URL(`../examples/classics/${name}.yaml`, import.meta.url))).options;

export const BUILT_IN_FIGHTS = [
  ...Object.keys(FIGHTS).map((scenario) => ({ scenario })),
  { scenario: 'hag', monsters: true },
  { scenario: 'dragon', retinue: true },
  { scenario: 'iliad', warriors: 4 },
  { scenario: 'iliad', warriors: 4, panic: true, dread: true },
];
