// Reading a user's file in a test.

import { readFileSync } from 'node:fs';
import { soundContent } from '../../src/engine/files/findings.ts';
import { words } from '../../src/engine/language/words.ts';

/** Throws its faults. */
export const contentIn = (file, text) => soundContent(file.check(String(text)));

export const warningsIn = (file, text) => file.check(String(text)).warnings.map(({ message }) => words(message));

/** Łuk and Pięść, as Polish Excel saves them. */
export const POLISH_DECK = Buffer.from(
  'name;user;type;dam;notes;copies\r\n\xa3uk;B;A;2;;9\r\nPi\xea\x9c\xe6;G;A;3;;9\r\n',
  'latin1',
);

export const PICTURE = readFileSync('src/web/public/emblem-192.png');
