// The names of figures, sides, arms and spells. Those that we give are found in the catalogue by their ids, and those
// from a user's file stay as they were written.

import { getOrMake } from '../../../engine/cache.ts';
import { sure } from '../../../engine/errors.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { asLabel } from '../../../engine/phrases.ts';
import { COMPASS } from '../board/hex.ts';
import type { Damage, OwnArms } from '../combat/arms.ts';
import type { Figure, SpellId } from '../figure.ts';
import type { Messages } from '../messages/index.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { figureAt, UNTITLED } from '../state.ts';

type After<Prefix extends string, Id> = Id extends `${Prefix}-${infer Rest}` ? Rest : never;

/** The ids that have a name in the catalogue, as `spell-trip` is the name of `trip`. */
export type Named<Prefix extends string> = After<Prefix, keyof Messages>;

/** All that is needed to tell our fights from a user's. */
type Source = Pick<State, 'scenario'>;

export const isOurs = ({ scenario }: Source): boolean => scenario !== 'custom';

export const fightName = (id: string): Message => say(`fight-${id as Named<'fight'>}`);

export function titleOf(state: State): Phrase {
  if (isOurs(state)) return fightName(state.scenario);
  return state.title === UNTITLED ? say('untitled') : state.title;
}

export const sideName = (source: Source, side: string): Phrase =>
  isOurs(source) ? say(`side-${side as Named<'side'>}`) : asLabel(side);

export const formName = (form: string): Message => say(`figure-${form as Named<'figure'>}`);

const OUR_NAMES = new Map<string, Message>();

/** An id such as `geat-3` or `wolf-2` has a kind of figure and a number. A message's id can have no accents. */
function ourName(id: string): Message {
  const [kind = id, number] = id.split(/-(?=\d+$)/);
  const name = formName(kind.normalize('NFD').replace(/\p{M}/gu, ''));
  return number ? say('numbered', { name, number: Number(number) }) : name;
}

/** A being's name follows from its form alone, so it does not tell whether the being is real. */
export const nameOf = (source: Source, { id, name, being }: Pick<Figure, 'id' | 'name' | 'being'>): Phrase =>
  being || isOurs(source) ? getOrMake(OUR_NAMES, id, ourName) : name;

/** Also for a being that has vanished, and for the sleeper who has turned out to be Beowulf. */
export function nameById(state: State, id: string): Phrase {
  const figure = state.figures.find((one) => one.id === id);
  return figure ? nameOf(state, figure) : getOrMake(OUR_NAMES, id, ourName);
}

export const namesAt = (state: State, indexes: number[]): Phrase[] =>
  indexes.map((index) => nameOf(state, figureAt(state, index)));

/** The name of a weapon or an armour from a user's file, which keeps only its id. */
export const ownArmName = (id: string): string => id.replaceAll('-', ' ');

export const ourWeaponName = (id: string): Message => say(`weapon-${id as Named<'weapon'>}`);

export const ourArmourName = (id: string): Message => say(`armour-${id as Named<'armour'>}`);

/** Every figure of a file has all of that file's arms. */
const isOwn = (state: State, kind: keyof OwnArms, id: string): boolean =>
  !isOurs(state) && Object.hasOwn(state.figures[0]?.arms?.[kind] ?? {}, id);

export const weaponName = (state: State, id: string): Phrase =>
  isOwn(state, 'weapons', id) ? ownArmName(id) : ourWeaponName(id);

export const armourName = (state: State, id: string): Phrase =>
  isOwn(state, 'armours', id) ? ownArmName(id) : ourArmourName(id);

/** A weapon, a shield or both. */
export const armsNames = (state: State, weapon: string | null, shield: boolean): Phrase[] => [
  ...(weapon ? [weaponName(state, weapon)] : []),
  ...(shield ? [say('shield')] : []),
];

/** Of our fights, only one has a thing, and only one has a count. */
export const thingName = (source: Source, thing: string): Phrase => (isOurs(source) ? say('golden-fleece') : thing);
export const countName = (source: Source, count: string): Phrase => (isOurs(source) ? say('the-axes') : count);

export const spellName = (id: SpellId): Message => say(`spell-${id as Named<'spell'>}`);

/** For an effect that a special rule caused. One that a spell caused has the name of that spell. */
export const effectName = (kind: string): Message => say(`effect-${kind as Named<'effect'>}`);

export const actionName = (verb: string): Message => say(`action-${verb as Named<'action'>}`);

export const directionName = (direction: number): Message => say(`direction-${sure(COMPASS[direction])}`);

export const damageInWords = ([dice, adds]: Damage): Message => say('damage-dice', { dice, adds });
