// A scenario's own weapons and armours, and whether each figure can bear what it is given.
import { quote } from '../../engine/errors.ts';
import { looseName, slugWithMarks } from '../../engine/text.ts';
import { FieldError, type Path } from '../../engine/tidy.ts';
import { ARMOURS, type Armour, type Damage, type OwnArms, WEAPONS, type Weapon } from './arms.ts';
import type { FigureEntry, Scenario } from './scenario.ts';

/** More than any figure moves. JSON has no Infinity. */
const UNHINDERED = 99;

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
function withIds<Entry>(entries: Record<string, Entry>, field: string): Record<string, Entry> {
  const byId = new Map<string, Entry>();
  for (const [name, entry] of Object.entries(entries)) {
    const id = slugWithMarks(name);
    if (id === '' || id === 'none' || byId.has(id))
      throw new FieldError([field, name], 'Give this a name of its own, with a letter or a digit.');
    byId.set(id, entry);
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
function idAmong(ids: string[], written: string, path: Path): string {
  const word = looseName(slugWithMarks(written.normalize('NFKC')));
  const id = ids.find((one) => looseName(one) === word || OTHER_WORDS.get(one)?.includes(word));
  if (!id) throw new FieldError(path, `${quote(written)} is not known. Choose from: ${ids.join(', ')}.`);
  return id;
}

function checkStrength(entry: FigureEntry, weapons: Record<string, Weapon>, path: Path): void {
  const { name, st, weapon = 'none', carries = [], shield = 'none' } = entry;
  for (const arm of [weapon, ...carries]) {
    const needed = weapons[arm]?.st ?? 0;
    if (needed <= st) continue;
    const light = Object.entries(weapons).flatMap(([id, one]) => ((one.st ?? 0) <= st && !one.natural ? id : []));
    throw new FieldError(
      [...path, arm === weapon ? 'weapon' : 'carries'],
      `A ${arm} is too heavy: it needs ST ${needed}, and ${name} has ${st}. Choose from: ${light.join(', ')}.`,
    );
  }
  if (weapons[weapon]?.twoHands && shield !== 'none')
    throw new FieldError([...path, 'shield'], `A ${weapon} takes two hands, so the shield must be none.`);
}

/** The scenario with an id for every weapon and armour. Throws a FieldError. */
export function withArmsChecked(written: Scenario): Scenario {
  const scenario = {
    ...written,
    ...(written.weapons && { weapons: withIds(written.weapons, 'weapons') }),
    ...(written.armours && { armours: withIds(written.armours, 'armours') }),
  };
  const own = ownArmsOf(scenario);
  const weapons: Record<string, Weapon> = { ...WEAPONS, ...own?.weapons };
  const [weaponIds, armourIds] = [
    Object.keys({ ...own?.weapons, ...WEAPONS }),
    Object.keys({ ...own?.armours, ...ARMOURS }),
  ];
  const armed = (entry: FigureEntry, path: Path): FigureEntry => {
    const { weapon, carries, armour } = entry;
    const figure = {
      ...entry,
      ...(weapon && { weapon: idAmong([...weaponIds, 'none'], weapon, [...path, 'weapon']) }),
      ...(carries && { carries: carries.map((one, place) => idAmong(weaponIds, one, [...path, 'carries', place])) }),
      ...(armour && { armour: idAmong(armourIds, armour, [...path, 'armour']) }),
    };
    checkStrength(figure, weapons, path);
    return figure;
  };
  const sides = Object.entries(scenario.sides).map(([side, entries]) => [
    side,
    entries.map((entry, place) => armed(entry, ['sides', side, place])),
  ]);
  const lying = scenario.lying?.map((item, place) =>
    item.weapon ? { ...item, weapon: idAmong(weaponIds, item.weapon, ['lying', place, 'weapon']) } : item,
  );
  return { ...scenario, sides: Object.fromEntries(sides), ...(lying && { lying }) };
}
