// What earlier releases stored. Never regenerate it.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const storedBytes = (path) => gunzipSync(readFileSync(`test/fixtures/${path}.gz`));
export const storedJson = (path) => JSON.parse(storedBytes(path));

/** The Tavern Turmoil matches of the first release. */
const FOLDER = 'test/fixtures/1/tavern-turmoil';

export const unpacked = (name) => storedBytes(`1/tavern-turmoil/${name}`);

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
