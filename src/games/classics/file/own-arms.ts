// A scenario's own weapons and armours, and whether each figure can bear what it is given.

import { quote } from '../../../engine/errors.ts';
import { FieldError, type FieldErrors, type Path } from '../../../engine/files/field-errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { sentences } from '../../../engine/phrases.ts';
import { looseName, slugWithMarks } from '../../../engine/text.ts';
import { ARMOURS, type Armour, type Damage, type OwnArms, UNHINDERED, WEAPONS, type Weapon } from '../combat/arms.ts';
import { say } from '../messages/index.ts';
import { ourWeaponName, ownArmName } from '../words/names.ts';
import type { FigureEntry, Scenario } from './format.ts';

export function damageFrom(text: string): Damage {
  const [, dice = '1', sign = '+', adds = '0'] = /^(\d) ?d6?(?: ?(\S) ?(\d+))?$/i.exec(text) ?? [];
  return [Number(dice), sign === '+' ? Number(adds) : 0 - Number(adds)];
}

const mapped = <From, To>(entries: Record<string, From>, to: (entry: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(entries).map(([id, entry]) => [id, to(entry)]));

export function ownArmsOf({ weapons, armours }: Scenario): OwnArms | undefined {
  if (!weapons && !armours) return undefined;
  return {
    weapons: mapped(weapons ?? {}, ({ damage, ...more }) => ({
      ...more,
      damage: damageFrom(damage),
      ...(more.natural && { close: damageFrom(damage) }),
    })) as Record<string, Weapon>,
    armours: mapped(armours ?? {}, ({ stops, dx = 0, ma = UNHINDERED }): Armour => ({ stops, dx, ma })),
  };
}

/** Names become ids as moves write them. */
function withIds<Entry>(entries: Record<string, Entry>, field: string, errors: FieldErrors): Record<string, Entry> {
  const byId = new Map<string, Entry>();
  for (const [name, entry] of Object.entries(entries)) {
    const id = slugWithMarks(name);
    if (id === '' || id === 'none' || byId.has(id)) errors.add(new FieldError([field, name], say('fault-arm-name')));
    else byId.set(id, entry);
  }
  return Object.fromEntries(byId);
}

/** Other words for built-in arms, without case, spaces or dashes. */
const OTHER_WORDS = new Map([
  ['none', ['noweapon', 'unarmed', 'barehands', 'noarmor', 'noarmour']],
  ['leather', ['leatherarmor', 'leatherarmour']],
  ['chainmail', ['chain', 'mail']],
  ['plate', ['platearmor', 'platearmour', 'platemail']],
]);

/** The first of the ids that is meant. */
export function idMeant(ids: string[], written: string): string | undefined {
  const loose = (name: string): string => looseName(slugWithMarks(name.normalize('NFKC')));
  const word = loose(written);
  return ids.find((one) => loose(one) === word || OTHER_WORDS.get(one)?.includes(word));
}

function idAmong(ids: string[], written: string, path: Path): string {
  const id = idMeant(ids, written);
  if (!id)
    throw new FieldError(
      path,
      sentences(say('fault-unknown-arm', { name: quote(written) }), say('choose-from', { choices: ids })),
    );
  return id;
}

function checkStrength(entry: FigureEntry, weapons: Record<string, Weapon>, path: Path, errors: FieldErrors): void {
  const nameOf = (id: string): Phrase =>
    weapons[id] === WEAPONS[id as keyof typeof WEAPONS] ? ourWeaponName(id) : ownArmName(id);
  const { name, st, weapon = 'none', carries = [], shield = 'none' } = entry;
  for (const arm of [weapon, ...carries]) {
    const needed = weapons[arm]?.st ?? 0;
    if (needed <= st) continue;
    const light = Object.entries(weapons).flatMap(([id, one]) => ((one.st ?? 0) <= st && !one.natural ? id : []));
    const why = sentences(
      say('fault-too-heavy', { weapon: nameOf(arm), needed, figure: name, st }),
      say('choose-from', { choices: light }),
    );
    errors.add(new FieldError([...path, arm === weapon ? 'weapon' : 'carries'], why));
  }
  if (weapons[weapon]?.twoHands && shield !== 'none')
    errors.add(new FieldError([...path, 'shield'], say('fault-two-hands', { weapon: nameOf(weapon) })));
}

/** The scenario with an id for every weapon and armour. One that is not known counts as none. */
export function withArmsChecked(written: Scenario, errors: FieldErrors): Scenario {
  const scenario = {
    ...written,
    ...(written.weapons && { weapons: withIds(written.weapons, 'weapons', errors) }),
    ...(written.armours && { armours: withIds(written.armours, 'armours', errors) }),
  };
  const own = ownArmsOf(scenario);
  const weapons: Record<string, Weapon> = { ...WEAPONS, ...own?.weapons };
  const weaponIds = Object.keys({ ...own?.weapons, ...WEAPONS });
  const armourIds = Object.keys({ ...own?.armours, ...ARMOURS });
  const known = (ids: string[], name: string, path: Path): string | undefined =>
    errors.attempt(() => idAmong(ids, name, path));
  const armed = (entry: FigureEntry, path: Path): FigureEntry => {
    const { weapon, carries, armour } = entry;
    const figure = {
      ...entry,
      ...(weapon && { weapon: known([...weaponIds, 'none'], weapon, [...path, 'weapon']) ?? 'none' }),
      ...(carries && {
        carries: carries.flatMap((one, place) => known(weaponIds, one, [...path, 'carries', place]) ?? []),
      }),
      ...(armour && { armour: known(armourIds, armour, [...path, 'armour']) ?? 'none' }),
    };
    checkStrength(figure, weapons, path, errors);
    return figure;
  };
  const sides = Object.entries(scenario.sides).map(([side, entries]) => [
    side,
    entries.map((entry, place) => armed(entry, ['sides', side, place])),
  ]);
  const lying = scenario.lying?.map((item, place) =>
    item.weapon ? { ...item, weapon: known(weaponIds, item.weapon, ['lying', place, 'weapon']) } : item,
  );
  return { ...scenario, sides: Object.fromEntries(sides), ...(lying && { lying }) };
}
