// Our own design, on the article's closing suggestion.
import { BOARDS } from '../boards.ts';
import { around, xOf } from '../hex.ts';
import type { FigureEntry } from '../scenario.ts';
import { type Figure, fights, figureAt, isOut, won } from '../state.ts';
import { type Classic, several } from './classic.ts';

/** The work that fells the bridge. The axes do a die of it each turn. */
export const TIMBER = 24;
export const ROMAN_BANK = -5;

const ROMAN: FigureEntry = {
  name: '',
  look: 'hoplite',
  st: 12,
  dx: 13,
  weapon: 'shortsword',
  carries: ['dagger'],
  armour: 'fitted-bronze',
  shield: 'large',
  facing: 0,
};

export const isByTheWater = ({ at }: Figure): boolean => around(at).some((hex) => BOARDS.bridge.water.includes(hex));

export const horatius: Classic = {
  title: 'Horatius at the bridge',
  goal: 'Rome wins when the bridge is cut. The Etruscans win if one of them reaches the west bank, or Horatius falls.',
  scenario: () => ({
    board: 'bridge',
    place: 'river',
    sides: {
      horatius: [
        { ...ROMAN, name: 'Horatius', st: 14, dx: 14, weapon: 'broadsword', at: [2, 0] },
        { ...ROMAN, name: 'Lartius', at: [3, -1] },
        { ...ROMAN, name: 'Herminius', at: [2, 1] },
      ],
      etruscans: several(5, {
        name: 'Etruscan',
        st: 12,
        dx: 12,
        weapon: 'broadsword',
        carries: ['dagger'],
        armour: 'leather',
        shield: 'small',
      }),
    },
  }),
  turnEnds({ state, table }) {
    const die = table.roll(6, { name: 'the axes' });
    state.marks.cut = Math.min(TIMBER, (state.marks.cut ?? 0) + die);
    table.tell?.({ kind: 'axes', die, text: `The axes bite ${die} deeper: ${state.marks.cut} of ${TIMBER}.` });
  },
  // Whoever is forced back with 3 hits at the water's edge can be thrown in.
  mayBeDrivenOff: (_, figure) => figure.turn.taken >= 3 && isByTheWater(figure),
  outcome(state) {
    if (isOut(figureAt(state, 0))) return won('etruscans', 'Horatius has fallen.');
    const etruscans = state.figures.filter((figure) => figure.home === 'etruscans' && fights(figure));
    if (etruscans.some(({ at }) => xOf(at) <= ROMAN_BANK))
      return won('etruscans', 'An Etruscan has crossed the Tiber.');
    if (etruscans.length === 0) return won('horatius', 'No Etruscan is left.');
    return state.marks.cut === TIMBER ? won('horatius', 'The bridge falls, and Rome is saved.') : undefined;
  },
  notes: ({ marks }) => [`The bridge: ${marks.cut ?? 0} of ${TIMBER} cut`],
};
