// The Tavern Turmoil matches that the first release stored. Never regenerate them.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const FOLDER = 'test/fixtures/1/tavern-turmoil';

export const unpacked = (name) => gunzipSync(readFileSync(`${FOLDER}/${name}.gz`));

const namesIn = (folder) => readdirSync(`${FOLDER}/${folder}`).map((file) => file.replace('.json.gz', ''));

/** Records cut at each question, foe, task and enemy, each named for where it was cut. */
export const CUT = namesIn('records');
export const cutRecord = (name) => JSON.parse(unpacked(`records/${name}.json`));

/** The nine won examples. */
export const WON = namesIn('won');
export const wonRecord = (name) => JSON.parse(unpacked(`won/${name}.json`));

/** The matches of the database, by the names of their records. */
export const STORED_MATCHES = JSON.parse(readFileSync(`${FOLDER}/database.json`, 'utf8'));

export const logOf = ({ setUp, steps }) => [setUp, ...steps].flatMap(({ events = [] }) => events);
