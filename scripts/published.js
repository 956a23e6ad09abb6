// Writes the files that are published beside the code they come from. Tests check that they are current.
import { writeFileSync } from 'node:fs';
import { publishedSchemaOf } from '../dist/engine/files/schema.js';
import { legendFormat } from '../dist/games/andor/written-legends/file/format.js';
import { OUR_LEGENDS } from '../dist/games/andor/written-legends/ours/index.js';
import { scenarioFormat } from '../dist/games/classics/file/format.js';
import { scenarioText } from '../dist/games/classics/file/index.js';
import { OUR_FIGHTS } from '../dist/games/classics/scenarios/our-fights.js';
import { cardFile } from '../dist/games/grendel/card-file.js';
import { OUR_CARDS } from '../dist/games/valhalla/our-cards.js';

const writeSchema = (name, schema) =>
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);

writeSchema('scenario', publishedSchemaOf(scenarioFormat));
writeSchema('legend', publishedSchemaOf(legendFormat, 'ref'));
for (const [id, { text }] of Object.entries(OUR_LEGENDS)) writeFileSync(`examples/andor/${id}.yaml`, text);
writeFileSync('examples/valhalla/cards.csv', OUR_CARDS);
for (const [id, story] of Object.entries(OUR_FIGHTS))
  writeFileSync(`examples/classics/${id}.yaml`, scenarioText(story));
writeFileSync('examples/grendel/cards.csv', cardFile.write(cardFile.builtIn()));
