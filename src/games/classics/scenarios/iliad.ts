// Achilles and Hector before Troy.

import type { FigureEntry } from '../file/format.ts';
import { say } from '../messages/index.ts';
import { type BuiltInFight, several } from './built-in.ts';
import { iliadRules } from './iliad-rules.ts';

const ARMS: Partial<FigureEntry> = {
  look: 'hoplite',
  iq: 13,
  weapon: 'spear',
  carries: ['spear', 'dagger'],
  shield: 'large',
};
const WARRIOR: FigureEntry = {
  name: '',
  st: 12,
  dx: 12,
  iq: 8,
  weapon: 'spear',
  carries: ['dagger'],
  armour: 'chainmail',
  shield: 'large',
};

export const iliad: BuiltInFight = {
  summary: say('how-to-win-iliad'),
  scenario: (variants) => ({
    title: 'Achilles and Hector',
    board: 'wizard',
    place: 'plain',
    sides: {
      achilles: [
        { ...ARMS, name: 'Achilles', st: 16, dx: 13, ma: 10, armour: 'divine-plate' },
        ...several(variants.warriors, { ...WARRIOR, name: 'Greek' }),
      ],
      hector: [
        { ...ARMS, name: 'Hector', st: 14, dx: 12, ma: 12, armour: 'fitted-bronze' },
        ...several(variants.warriors, { ...WARRIOR, name: 'Trojan' }),
      ],
    },
    rules: iliadRules(variants),
    goals: { achilles: [{ slay: ['Hector'] }], hector: [{ slay: ['Achilles'] }] },
  }),
};
