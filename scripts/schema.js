// Writes the published JSON Schema of a scenario file. A test checks that it is current.
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { scenarioFormat } from '../dist/games/classics/scenario.js';

writeFileSync('schemas/scenario.schema.json', `${JSON.stringify(z.toJSONSchema(scenarioFormat), null, 2)}\n`);
