// All that must hold of a legend beyond the shape of its fields.
import { quote } from '../../../../engine/errors.ts';
import { FIRST_FAULT, FieldError, type FieldErrors, type Path } from '../../../../engine/files/field-errors.ts';
import { readFields } from '../../../../engine/files/validate.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { neighbours } from '../../base/board/graph.ts';
import { bookOf, facesOf, isLetter, partsWithPaths, piecesOf } from '../legend-index.ts';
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
  if (!verb) throw new FieldError(path, `Say one of: ${keysOf(verbs).join(', ')}.`);
  if (given.length > 1) throw new FieldError(path, `Say only one of ${listed(given)} here.`);
  const { needs, allows = [] } = verbs[verb] ?? {};
  if (needs && !(needs in entry)) throw new FieldError(path, `${verb} needs a space: add “${needs}”.`);
  const strays = DETAILS.filter((field) => field in entry && field !== needs && !allows.includes(field));
  const [stray] = strays;
  if (stray)
    throw new FieldError(
      [...path, stray],
      `${listed(strays)} ${strays.length > 1 ? 'mean' : 'means'} nothing beside ${verb}.`,
    );
  checkNoneTwice(entry.visit ?? entry.enter, [...path, verb]);
}

function checkNoneTwice(spaces: number[] | undefined, path: Path): void {
  const twice = spaces?.find((space, place) => spaces.indexOf(space) < place);
  if (twice !== undefined) throw new FieldError(path, `Space ${twice} is listed twice.`);
}

function checkPlacement(file: LegendFile, entry: Placement, path: Path): void {
  const isOwn = Boolean(entry.foe ?? entry.thing ?? entry.figure);
  if (isOwn && entry.space === undefined) throw new FieldError(path, 'Say where it goes: add “space”.');
  if (!isOwn && entry.space !== undefined)
    throw new FieldError(path, 'space goes with a foe, thing or figure. Write any other piece as { gor: 17 }.');
  const pieces = piecesOf({ place: [entry] });
  if (pieces.length === 0) throw new FieldError(path, 'Say what is placed, as in { gor: 17 }.');
  if (pieces.some(({ spot }) => typeof spot === 'object' && spot.roll && Object.keys(spot).length > 1))
    throw new FieldError(path, 'A space is either rolled or by the number of heroes.');
  const isUnique = entry.figure || (entry.foe && !file.foes?.[entry.foe]?.like);
  if (isUnique && [entry.space].flat().length > 1)
    throw new FieldError(path, 'There is only one of it. A foe can be on several spaces if it is “like” a creature.');
}

function checkEffects(file: LegendFile, effects: Effects, path: Path, errors: FieldErrors): void {
  const { place = [], read = [], win, lose } = effects;
  const refuse = (field: keyof Effects, why: string): void => errors.add(new FieldError([...path, field], why));
  for (const [index, entry] of place.entries()) {
    const at = [...path, 'place', index];
    errors.ifSound(at, () => checkPlacement(file, entry, at));
  }
  const variant = read.find((id) => !(id in file.cards));
  if (variant) refuse('read', `${variant} is a variant, and only its card can be read.`);
  for (const field of ['win', 'lose'] as const)
    if (/^(true|false|yes|no|on|off)$/i.test(effects[field] ?? ''))
      refuse(field, `Write the words with which the legend ends, or leave ${field} out.`);
  if (win && lose) refuse('lose', 'Say either win or lose.');
}

/** With its keys spelled as `4` or `1-3`. */
function checkedRoll(roll: Record<string, Effects>, path: Path): Record<string, Effects> {
  const checked: Record<string, Effects> = {};
  for (const [written, effects] of Object.entries(roll)) {
    const key = written.replace(/\s*(to|\.\.|[-‐-―])\s*/, '-');
    const [low, high] = facesOf(key);
    if (!/^[1-6](-[1-6])?$/.test(key) || low > high)
      throw new FieldError(
        [...path, written],
        `${quote(written)} is not on a die. Write 1 to 6, or a run such as 1-3.`,
      );
    const overlap = Object.keys(checked).find((other) => facesOf(other)[0] <= high && facesOf(other)[1] >= low);
    if (overlap) throw new FieldError([...path, written], `${key} shares a face with ${overlap}.`);
    checked[key] = effects;
  }
  return checked;
}

function checkCard(file: LegendFile, id: string, card: CardEntry, errors: FieldErrors): void {
  const path = ['cards', id];
  const { when, roll } = card;
  if (when && isLetter(id))
    errors.add(
      new FieldError([...path, 'when'], `Card ${id} is read at its letter. Give a card with “when” a longer name.`),
    );
  if (when) errors.ifSound([...path, 'when'], () => checkOneVerb(when, TRIGGERS, [...path, 'when']));
  if (roll) card.roll = errors.attempt(() => checkedRoll(roll, [...path, 'roll'])) ?? roll;
  for (const [effects, at] of partsWithPaths(id, card)) checkEffects(file, effects, at, errors);
}

function checkGoal(goal: GoalEntry, path: Path): void {
  checkOneVerb(goal, GOALS, path);
  if (goal.hold && goal.before) throw new FieldError([...path, 'before'], 'before means nothing beside hold.');
}

function checkFoe(foe: FoeEntry, path: Path, errors: FieldErrors): void {
  const { like, way, look, still, moves, hour, willpower } = foe;
  const refuseIf = (isWrong: unknown, field: keyof FoeEntry, why: string): void => {
    if (isWrong) errors.add(new FieldError([...path, field], why));
  };
  refuseIf(!like && !hasOwnStrength(foe), 'strength', 'Give it a strength, or make it “like” a creature.');
  refuseIf(!like && !willpower, 'willpower', 'Give it willpower from 1 to 20, or make it “like” a creature.');
  refuseIf(like && way, 'way', 'A foe that is “like” a creature follows the arrows as one. Remove like or way.');
  refuseIf(like && look, 'look', 'A foe that is “like” a creature looks like one. Remove like or look.');
  refuseIf(still && way, 'still', 'It cannot both stand still and have a way.');
  refuseIf(moves && !way, 'moves', 'Give it a way to move along: a list of spaces, or arrows.');
  refuseIf(hour && !way, 'hour', 'Give it a way to move along: a list of spaces, or arrows.');
  refuseIf(hour && moves, 'hour', 'Say either moves or hour.');
  if (Array.isArray(way)) checkNoneTwice(way, [...path, 'way']);
}

function checkDoors({ things = {} }: LegendFile, errors: FieldErrors): void {
  const ends: number[] = [];
  for (const [id, { opens }] of Object.entries(things)) {
    const path = ['things', id, 'opens'];
    if (!opens || errors.has(path)) continue;
    if ([opens.from, ...neighbours(opens.from)].includes(opens.to))
      errors.add(new FieldError(path, 'Anybody can take that step already.'));
    if (ends.includes(opens.from) || ends.includes(opens.to))
      errors.add(new FieldError(path, 'A space can have only one door.'));
    ends.push(opens.from, opens.to);
  }
}

function withinTheLimit(file: LegendFile): LegendFile {
  if (new TextEncoder().encode(JSON.stringify(file)).length <= LARGEST) return file;
  throw new FieldError([], `The legend is too long: the limit is ${LARGEST / 1000} kB without comments.`);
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
