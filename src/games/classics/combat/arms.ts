// Weapons and protection. Those marked as ours are not in the published tables.
export type Damage = readonly [dice: number, adds: number];

export interface Weapon {
  damage: Damage;
  /** The ST needed to wield it. */
  st?: number;
  throws?: boolean;
  shoots?: boolean;
  pole?: boolean;
  twoHands?: boolean;
  /** Its damage hand-to-hand, if it can be drawn there. */
  close?: Damage;
  /** Part of the body: it cannot be dropped or broken. */
  natural?: boolean;
  /** It does no harm except hand-to-hand, and there half its roll, rounded up. */
  feeble?: true;
  /** It does half its roll, rounded down. */
  broken?: true;
}

const WEAPON_TABLE = {
  dagger: { damage: [1, -1], throws: true, close: [1, 2] },
  rapier: { st: 9, damage: [1, 0] },
  club: { st: 9, damage: [1, 0], throws: true },
  hammer: { st: 10, damage: [1, 1], throws: true },
  cutlass: { st: 10, damage: [2, -2] },
  shortsword: { st: 11, damage: [2, -1] },
  mace: { st: 11, damage: [2, -1], throws: true },
  'small-axe': { st: 11, damage: [1, 2], throws: true },
  broadsword: { st: 12, damage: [2, 0] },
  morningstar: { st: 13, damage: [2, 1] },
  'two-handed-sword': { st: 14, damage: [3, -1], twoHands: true },
  battleaxe: { st: 15, damage: [3, 0], twoHands: true },
  javelin: { st: 9, damage: [1, -1], pole: true, throws: true },
  spear: { st: 11, damage: [1, 1], pole: true, throws: true },
  halberd: { st: 13, damage: [2, -1], pole: true, twoHands: true },
  'pike-axe': { st: 15, damage: [2, 2], pole: true, twoHands: true },
  sling: { damage: [1, -2], shoots: true },
  'small-bow': { st: 9, damage: [1, -1], shoots: true, twoHands: true },
  longbow: { st: 11, damage: [1, 2], shoots: true, twoHands: true },
  staff: { damage: [1, 0] },
  'giant-club': { st: 25, damage: [3, 3] },
  talons: { damage: [2, -2], natural: true, close: [2, -2] },
  claws: { damage: [1, -1], natural: true, close: [1, 2] },
  'small-claws': { damage: [1, 0], natural: true, close: [1, 0], feeble: true },
  // Ours: the swords on the hag's wall count as broadswords.
  'wall-sword': { st: 12, damage: [2, 0] },
  'magic-sword': { st: 12, damage: [2, 0] },
} as const satisfies Record<string, Weapon>;

/** The id of one of a scenario's own weapons or armours. */
type OwnId = string & { readonly isOwn: true };

export type WeaponId = keyof typeof WEAPON_TABLE | OwnId;
export const WEAPONS: Record<keyof typeof WEAPON_TABLE, Weapon> = WEAPON_TABLE;

const SWORDS_AND_CLUBS = [
  'rapier',
  'cutlass',
  'shortsword',
  'broadsword',
  'two-handed-sword',
  'club',
  'giant-club',
] as const;

const STUMPS: Record<string, Weapon> = Object.fromEntries(
  SWORDS_AND_CLUBS.map((id) => [`broken-${id}`, { ...WEAPONS[id], broken: true }]),
);

/** What is left of a weapon that a spell breaks. */
export const stumpOf = (id: WeaponId): WeaponId | null =>
  STUMPS[`broken-${id}`] ? (`broken-${id}` as WeaponId) : null;

/** A scenario's own, which go before built-in ones of the same id. */
export interface OwnArms {
  weapons: Record<string, Weapon>;
  armours: Record<string, Armour>;
}

interface Armed {
  weapon: WeaponId | null;
  arms?: OwnArms;
}

/** What a weapon is like in this figure's scenario. */
export const weaponOf = ({ arms }: Pick<Armed, 'arms'>, id: WeaponId): Weapon =>
  arms?.weapons[id] ?? WEAPONS[id as keyof typeof WEAPONS] ?? STUMPS[id];

export const heldBy = (figure: Armed): Weapon | undefined =>
  figure.weapon === null ? undefined : weaponOf(figure, figure.weapon);

/** The weapon in the hand, and then the spare ones. */
export const weaponsOf = ({ weapon, carried }: Armed & { carried: WeaponId[] }): WeaponId[] =>
  weapon ? [weapon, ...carried] : carried;

/** Or a sling. */
export const hasABow = (figure: Armed): boolean => heldBy(figure)?.shoots === true;

export const BREATH: Damage = [2, 0];
export const BREATH_COST = 3;

export interface Armour {
  stops: number;
  dx: number;
  /** The most that its wearer can move. */
  ma: number;
}

/** The `ma` of an own armour that slows nobody. It is stored, and JSON has no Infinity. */
export const UNHINDERED = 99;

export const ARMOURS = {
  none: { stops: 0, dx: 0, ma: Infinity },
  leather: { stops: 2, dx: -2, ma: 8 },
  chainmail: { stops: 3, dx: -4, ma: 6 },
  plate: { stops: 5, dx: -6, ma: 4 },
  hide: { stops: 3, dx: 0, ma: Infinity },
  'fitted-bronze': { stops: 3, dx: 0, ma: Infinity },
  'divine-plate': { stops: 5, dx: 0, ma: Infinity },
};
export type ArmourId = keyof typeof ARMOURS | OwnId;

export const armourOf = ({ armour, arms }: { armour: ArmourId; arms?: OwnArms }): Armour =>
  arms?.armours[armour] ?? ARMOURS[armour as keyof typeof ARMOURS];

export const LATER_CHAINMAIL_DX = -3;

export const SHIELDS = { none: { stops: 0, dx: 0 }, small: { stops: 1, dx: 0 }, large: { stops: 2, dx: -1 } };
export type ShieldId = keyof typeof SHIELDS;

const BARE_HANDS: [mostSt: number, Damage][] = [
  [8, [1, -4]],
  [10, [1, -3]],
  [12, [1, -2]],
  [14, [1, -1]],
  [16, [1, 0]],
  [20, [1, 1]],
  [24, [1, 2]],
  [30, [1, 3]],
];

export const GIANT_HANDS: Damage = [2, -1];

export const bareHands = (st: number): Damage => BARE_HANDS.find(([most]) => st <= most)?.[1] ?? [2, 1];

/** As a file writes it. */

export const diceOf = ([dice, adds]: Damage): string =>
  `${dice}d${adds > 0 ? `+${adds}` : adds < 0 ? `−${-adds}` : ''}`;
