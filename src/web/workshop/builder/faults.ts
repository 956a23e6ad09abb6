// A draft's fault, in the builder's words and not in a file's.
import { checkParsed, type FieldError } from '../../../engine/files/field-errors.ts';
import type { Checked } from '../../../engine/files/findings.ts';
import { capital } from '../../../engine/words.ts';
import type { Scenario } from '../../../games/classics/file/format.ts';
import { checkAndWarn } from '../../../games/classics/file/index.ts';

const FIELDS: Record<string, string> = { st: 'ST', dx: 'DX', iq: 'IQ', ma: 'MA', at: 'place', weakSpot: 'weak spot' };

function inWords({ sides }: Scenario, { path, message }: FieldError): string {
  const [part, name = '', place, field] = path.map(String);
  if (part === 'goals' && !place) return message;
  if (part === 'lying' || (part === 'sides' && !name)) return message;
  if (part === 'sides' && path.length === 2) return `${capital(name)} needs at least one figure.`;
  if (part === 'goals' && path.at(-1) === 'hexes' && message.includes('at least'))
    return `${capital(name)} must reach a flag, and has none. Put one on the map with the Flag tool.`;
  if (part === 'goals' && path.at(-1) === 'slay' && message.includes('at least'))
    return `Tick whom ${capital(name)} must slay.`;
  if (part === 'goals' && message.includes('exactly one')) return `Say to which turn ${capital(name)} must hold out.`;
  if (part === 'counts' && place) return `Say at which number ${name} is full, from 1 to 600.`;
  if (part === 'goals' && place) return `${capital(name)}’s goal ${Number(place) + 1}: ${message}`;
  if (part !== 'sides' || !place)
    return `${capital(path.filter((key) => typeof key === 'string').join(', '))}: ${message}`;
  const figure = sides[name]?.[Number(place)]?.name || 'A figure';
  return `${figure}${field ? `’s ${FIELDS[field] ?? field}` : ''}: ${message}`;
}

export const checkBuilt = (scenario: Scenario): Checked<Scenario> =>
  checkParsed(scenario, checkAndWarn, (error) => inWords(scenario, error));
