// Finds English in a text that was worded in the pseudo-language, where no catalogue leaves a plain letter.
import { readdirSync, readFileSync } from 'node:fs';

const plainRuns = (text) => text.match(/[A-Za-z](?:[A-Za-z' -]*[A-Za-z])?/g) ?? [];

/** Dice such as 2d+1, and the letters of Andor's legend track, are notation. */
const isNotation = (run) => run.length === 1;

/** The runs of plain letters in these texts that are not from `usersText`. */
export function englishIn(texts, usersText = '') {
  const known = ` ${plainRuns(usersText.replace(/\s+/g, ' ')).join(' ')} `.toLowerCase();
  const isKnown = (run) => isNotation(run) || known.includes(` ${run.toLowerCase()} `);
  const areKnown = (run) => isKnown(run) || run.split(' ').every((word) => /^[A-Z]/.test(word) && isKnown(word));
  return [...new Set(texts)].flatMap((text) => {
    const english = plainRuns(text).filter((run) => !areKnown(run));
    return english.length > 0 ? `${english.join(', ')} in “${text.slice(0, 120)}”` : [];
  });
}

/** The texts of a YAML file without its keys and comments, which no player is shown. */
export const textsOfFile = (source) => source.replace(/^\s*#.*/gm, '').replace(/(?<=^ *|- |[{,] )[\w-]+:(?=\s)/gm, ';');

/** The texts of the files in a folder of `examples/`. */
export const textsOfExamples = (folder) =>
  readdirSync(`examples/${folder}`)
    .map((name) => textsOfFile(readFileSync(`examples/${folder}/${name}`, 'utf8')))
    .join(';');
