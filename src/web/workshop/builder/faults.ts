// A draft's fault, in the builder's words and not in a file's.

import { checkParsed, type FieldError } from '../../../engine/files/field-errors.ts';
import type { Checked } from '../../../engine/files/findings.ts';
import { limitsOf } from '../../../engine/files/schema.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { listOf } from '../../../engine/phrases.ts';
import type { Scenario } from '../../../games/classics/file/format.ts';
import { countFormat } from '../../../games/classics/file/format.ts';
import { GOAL_KINDS } from '../../../games/classics/file/goals.ts';
import { checkAndWarn } from '../../../games/classics/file/index.ts';
import type { Messages } from './messages/index.ts';
import { say } from './messages/index.ts';

type FieldName = Extract<keyof Messages, `field-${string}`>;

/** The fields that the builder can change, by their keys in a file. */
const FIELDS = new Map<string, FieldName>(
  [
    ...(['name', 'st', 'dx', 'iq', 'ma', 'weapon', 'carries', 'armour', 'shield', 'spells', 'at'] as const),
    ...(['enters', 'asleep', 'morale', 'shots', 'never', 'damage', 'stops'] as const),
    ...(['title', 'story', 'board', 'terrain', 'entrances', 'weapons', 'armours', 'counts', 'drowning'] as const),
  ].map((key): [string, FieldName] => [key, `field-${key}`]),
).set('weakSpot', 'field-weak-spot');

function fieldInWords(key: string): Phrase {
  const id = FIELDS.get(key);
  return id ? say(id) : key;
}

/** A goal that the author has only begun is not wrong, but unfinished. */
function faultOfGoal({ goals }: Scenario, side: string, place: number, { path, phrase: fault }: FieldError): Phrase {
  const goal = goals?.[side]?.[place] ?? {};
  if (path.at(-1) === 'hexes' && goal.reach?.hexes.length === 0) return say('needs-flag', { side });
  if (path.at(-1) === 'slay' && goal.slay?.length === 0) return say('needs-quarry', { side });
  if (GOAL_KINDS.every((kind) => goal[kind] === undefined)) return say('needs-turn', { side });
  return say('in-goal', { side, number: place + 1, fault });
}

function faultOfFigure({ sides }: Scenario, { path, phrase: fault }: FieldError): Phrase {
  const [, side, place, field] = path.map(String);
  if (!side) return fault;
  if (!place) return say('needs-figure', { side });
  const figure = sides[side]?.[Number(place)]?.name || say('unnamed-figure');
  return field
    ? say('in-field-of-figure', { figure, field: fieldInWords(field), fault })
    : say('in-figure', { figure, fault });
}

function inWords(scenario: Scenario, error: FieldError): Phrase {
  const { path, phrase: fault } = error;
  const [part, name = '', place] = path.map(String);
  if (part === 'sides') return faultOfFigure(scenario, error);
  if (part === 'goals' && place) return faultOfGoal(scenario, name, Number(place), error);
  if (part === 'goals' || part === 'lying') return fault;
  if (part === 'counts' && place) {
    const [min, max] = limitsOf(countFormat.shape.to);
    return say('needs-full-count', { count: name, min, max });
  }
  // The second key is the author's own name for a weapon, an armour, a count or a side.
  const keys = path.flatMap((key, depth) => (typeof key !== 'string' ? [] : depth === 1 ? key : fieldInWords(key)));
  return say('in-part', { path: listOf(keys, 'commas'), fault });
}

export const checkBuilt = (scenario: Scenario): Checked<Scenario> =>
  checkParsed(scenario, checkAndWarn, (error) => inWords(scenario, error));
