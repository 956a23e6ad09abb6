// The beings that a spell can summon, or show as an image or an illusion.
import { sure } from '../../../engine/errors.ts';
import { total } from '../../../engine/lists.ts';
import { directionTo, type Hex } from '../board/hex.ts';
import { type ArmourId, type Damage, type OwnArms, UNHINDERED, type WeaponId } from '../combat/arms.ts';
import { copyFigure, type Figure, freshTurnState } from '../figure.ts';
import type { State } from '../state.ts';

interface Form extends Pick<Figure, 'st' | 'dx' | 'iq' | 'ma' | 'look' | 'name'> {
  size?: 3 | 4;
  animal?: true;
  weapon: [name: string, Damage];
  /** It holds its weapon, and can lose it. */
  isArmed?: true;
  hide?: number;
}

export const FORMS: Record<string, Form> = {
  wolf: { name: 'Wolf', st: 10, dx: 14, iq: 6, ma: 12, weapon: ['bite', [1, 1]], hide: 1, look: 'wolf', animal: true },
  myrmidon: {
    name: 'Myrmidon',
    st: 12,
    dx: 12,
    iq: 8,
    ma: 10,
    weapon: ['broadsword', [2, 0]],
    isArmed: true,
    look: 'hoplite',
  },
  bear: { name: 'Bear', st: 30, dx: 11, iq: 6, ma: 8, weapon: ['paws', [2, 2]], hide: 2, look: 'bear', animal: true },
  gargoyle: { name: 'Gargoyle', st: 20, dx: 11, iq: 8, ma: 8, weapon: ['fists', [2, 0]], hide: 3, look: 'gargoyle' },
  giant: {
    name: 'Giant',
    st: 30,
    dx: 9,
    iq: 8,
    ma: 10,
    size: 3,
    weapon: ['giant-club', [3, 3]],
    isArmed: true,
    look: 'giant',
  },
  dragon: {
    name: 'Dragon',
    st: 30,
    dx: 13,
    iq: 16,
    ma: 6,
    size: 4,
    weapon: ['talons', [2, -2]],
    hide: 3,
    look: 'dragon',
  },
};

/** Beings of a form are numbered through the whole fight. */
function freeName({ figures, vanished }: State, form: string): { id: string; name: string } {
  const plain = sure(FORMS[form]).name;
  const earlier = (vanished?.[form] ?? 0) + total(figures, ({ id, being }) => Number((being?.form ?? id) === form));
  for (let number = earlier + 1; ; number++) {
    const [id, name] = number === 1 ? [form, plain] : [`${form}-${number}`, `${plain} ${number}`];
    if (!figures.some((other) => other.id === id || other.name.toLowerCase() === name.toLowerCase()))
      return { id, name };
  }
}

/** Its master's own weapons are among its arms, since it may find one lying. */
function armsOf({ weapon: [name, damage], isArmed, hide }: Form, master: Figure): OwnArms {
  const weapons = { ...master.arms?.weapons };
  weapons[name] = isArmed ? { damage } : { damage, close: damage, natural: true };
  return { weapons, armours: hide ? { hide: { stops: hide, dx: 0, ma: UNHINDERED } } : {} };
}

/** As it would appear on a hex, looking away from its master. It does nothing in its first turn. */
export function beingOf(state: State, master: Figure, form: string, at: Hex): Figure {
  const numbers = sure(FORMS[form]);
  const { st, dx, iq, ma, look, animal, weapon, hide, size = 1 } = numbers;
  const { id, name } = freeName(state, form);
  return copyFigure({
    index: state.figures.length + total(Object.values(state.vanished ?? {})),
    id,
    name,
    look,
    side: master.home,
    home: master.home,
    st,
    dx,
    iq,
    ma,
    size,
    hits: 0,
    weapon: weapon[0] as WeaponId,
    carried: [],
    armour: (hide ? 'hide' : 'none') as ArmourId,
    shield: 'none',
    spells: [],
    arms: armsOf(numbers, master),
    at,
    facing: directionTo(master.at, at),
    status: 'fighting',
    posture: 'standing',
    flight: null,
    reeling: false,
    effects: [],
    turn: { ...freshTurnState(at), moved: 0, acted: true },
    being: { master: master.index, form },
    animal,
  });
}
