// All that must hold of a legend beyond the shape of its fields.

import { quote } from '../../../../engine/errors.ts';
import { FIRST_FAULT, FieldError, type FieldErrors, type Path } from '../../../../engine/files/field-errors.ts';
import { readFields } from '../../../../engine/files/validate.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { neighbours } from '../../base/board/graph.ts';
import { bookOf, facesOf, isLetter, partsWithPaths, piecesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { hasOwnStrength } from '../rules/foe-facts.ts';
import { checkChains } from './chains.ts';
import {
  type CardEntry,
  type Effects,
  type FoeEntry,
  type GoalEntry,
  type LegendFile,
  legendFormat,
  type Placement,
  type Trigger,
} from './format.ts';
import { withNamesChecked } from './references.ts';

/** In bytes of JSON. It travels with every position of an online match. */
const LARGEST = 100_000;

type Field = keyof (GoalEntry & Trigger);
type Verbs = Partial<Record<Field, { needs?: Field; allows?: Field[] }>>;

const DEEDS: Verbs = {
  deliver: { needs: 'to', allows: ['count'] },
  defeat: { allows: ['count', 'with'] },
  pay: { needs: 'at' },
  lead: { needs: 'to' },
};
const GOALS: Verbs = { ...DEEDS, visit: { allows: ['count', 'with'] }, hold: {} };
const TRIGGERS: Verbs = { enter: { allows: ['count', 'with'] }, ...DEEDS, sunrise: {}, met: {}, missed: {} };
const DETAILS: Field[] = ['to', 'at', 'count', 'with'];

function checkOneVerb(entry: GoalEntry & Trigger, verbs: Verbs, path: Path): void {
  const given = keysOf(verbs).filter((verb) => verb in entry);
  const [verb] = given;
  if (!verb) throw new FieldError(path, say('needs-a-deed', { fields: keysOf(verbs) }));
  if (given.length > 1) throw new FieldError(path, say('too-many-deeds', { fields: given }));
  const { needs, allows = [] } = verbs[verb] ?? {};
  if (needs && !(needs in entry)) throw new FieldError(path, say('deed-needs-space', { deed: verb, field: needs }));
  const strays = DETAILS.filter((field) => field in entry && field !== needs && !allows.includes(field));
  const [stray] = strays;
  if (stray) throw new FieldError([...path, stray], say('stray-fields', { fields: strays, deed: verb }));
  checkNoneTwice(entry.visit ?? entry.enter, [...path, verb]);
}

function checkNoneTwice(spaces: number[] | undefined, path: Path): void {
  const twice = spaces?.find((space, place) => spaces.indexOf(space) < place);
  if (twice !== undefined) throw new FieldError(path, say('space-twice', { space: twice }));
}

function checkPlacement(file: LegendFile, entry: Placement, path: Path): void {
  const isOwn = Boolean(entry.foe ?? entry.thing ?? entry.figure);
  if (isOwn && entry.space === undefined) throw new FieldError(path, say('placement-needs-space'));
  if (!isOwn && entry.space !== undefined) throw new FieldError(path, say('space-without-piece'));
  const pieces = piecesOf({ place: [entry] });
  if (pieces.length === 0) throw new FieldError(path, say('placement-needs-piece'));
  if (pieces.some(({ spot }) => typeof spot === 'object' && spot.roll && Object.keys(spot).length > 1))
    throw new FieldError(path, say('rolled-and-by-party'));
  const isUnique = entry.figure || (entry.foe && !file.foes?.[entry.foe]?.like);
  if (isUnique && [entry.space].flat().length > 1) throw new FieldError(path, say('only-one-of-it'));
}

function checkEffects(file: LegendFile, effects: Effects, path: Path, errors: FieldErrors): void {
  const { place = [], read = [], win, lose } = effects;
  const refuse = (field: keyof Effects, why: Phrase): void => errors.add(new FieldError([...path, field], why));
  for (const [index, entry] of place.entries()) {
    const at = [...path, 'place', index];
    errors.ifSound(at, () => checkPlacement(file, entry, at));
  }
  const variant = read.find((id) => !(id in file.cards));
  if (variant) refuse('read', say('reads-a-variant', { variant }));
  for (const field of ['win', 'lose'] as const)
    if (/^(true|false|yes|no|on|off)$/i.test(effects[field] ?? '')) refuse(field, say('ending-needs-words', { field }));
  if (win && lose) refuse('lose', say('wins-and-loses'));
}

/** With its keys spelled as `4` or `1-3`. */
function checkedRoll(roll: Record<string, Effects>, path: Path): Record<string, Effects> {
  const checked: Record<string, Effects> = {};
  for (const [written, effects] of Object.entries(roll)) {
    const key = written.replace(/\s*(to|\.\.|[-‐-―])\s*/, '-');
    const [low, high] = facesOf(key);
    if (!/^[1-6](-[1-6])?$/.test(key) || low > high)
      throw new FieldError([...path, written], say('not-on-a-die', { faces: quote(written) }));
    const overlap = Object.keys(checked).find((other) => facesOf(other)[0] <= high && facesOf(other)[1] >= low);
    if (overlap) throw new FieldError([...path, written], say('faces-overlap', { faces: key, other: overlap }));
    checked[key] = effects;
  }
  return checked;
}

function checkCard(file: LegendFile, id: string, card: CardEntry, errors: FieldErrors): void {
  const path = ['cards', id];
  const { when, roll } = card;
  if (when && isLetter(id)) errors.add(new FieldError([...path, 'when'], say('letter-with-trigger', { letter: id })));
  if (when) errors.ifSound([...path, 'when'], () => checkOneVerb(when, TRIGGERS, [...path, 'when']));
  if (roll) card.roll = errors.attempt(() => checkedRoll(roll, [...path, 'roll'])) ?? roll;
  for (const [effects, at] of partsWithPaths(id, card)) checkEffects(file, effects, at, errors);
}

function checkGoal(goal: GoalEntry, path: Path): void {
  checkOneVerb(goal, GOALS, path);
  if (goal.hold && goal.before)
    throw new FieldError([...path, 'before'], say('stray-fields', { fields: ['before'], deed: 'hold' }));
}

function checkFoe(foe: FoeEntry, path: Path, errors: FieldErrors): void {
  const { like, way, look, still, moves, hour, willpower } = foe;
  const refuseIf = (isWrong: unknown, field: keyof FoeEntry, why: Phrase): void => {
    if (isWrong) errors.add(new FieldError([...path, field], why));
  };
  refuseIf(!like && !hasOwnStrength(foe), 'strength', say('foe-needs-strength'));
  refuseIf(!like && !willpower, 'willpower', say('foe-needs-willpower'));
  refuseIf(like && way, 'way', say('foe-like-with-way'));
  refuseIf(like && look, 'look', say('foe-like-with-look'));
  refuseIf(still && way, 'still', say('foe-still-with-way'));
  refuseIf(moves && !way, 'moves', say('foe-needs-way'));
  refuseIf(hour && !way, 'hour', say('foe-needs-way'));
  refuseIf(hour && moves, 'hour', say('foe-moves-with-hour'));
  if (Array.isArray(way)) checkNoneTwice(way, [...path, 'way']);
}

function checkDoors({ things = {} }: LegendFile, errors: FieldErrors): void {
  const ends: number[] = [];
  for (const [id, { opens }] of Object.entries(things)) {
    const path = ['things', id, 'opens'];
    if (!opens || errors.has(path)) continue;
    if ([opens.from, ...neighbours(opens.from)].includes(opens.to))
      errors.add(new FieldError(path, say('door-needless')));
    if (ends.includes(opens.from) || ends.includes(opens.to)) errors.add(new FieldError(path, say('door-twice')));
    ends.push(opens.from, opens.to);
  }
}

function withinTheLimit(file: LegendFile): LegendFile {
  if (new TextEncoder().encode(JSON.stringify(file)).length <= LARGEST) return file;
  throw new FieldError([], say('legend-too-long', { kilobytes: LARGEST / 1000 }));
}

/** The legend in its plain form, if it has no fault. */
export function checkLegend(document: unknown, errors = FIRST_FAULT): LegendFile {
  const written = readFields(document, legendFormat, errors);
  const file = withinTheLimit(withNamesChecked(withinTheLimit(written), errors));
  for (const [id, card] of Object.entries(file.cards)) checkCard(file, id, card, errors);
  for (const [id, foe] of Object.entries(file.foes ?? {}))
    errors.ifSound(['foes', id], () => checkFoe(foe, ['foes', id], errors));
  for (const [place, goal] of file.goals.entries())
    errors.ifSound(['goals', place], () => checkGoal(goal, ['goals', place]));
  checkDoors(file, errors);
  // Chains are followed through the cards, so those must be sound. The goals play no part.
  errors.ifSound(['cards'], () => checkChains(bookOf({ ...file, goals: [] })));
  return file;
}
