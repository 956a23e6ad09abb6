// The old king faces the dragon. Of his men, only Wiglaf finds the courage to help.

import { best } from '../../../engine/lists.ts';
import { BOARDS } from '../board/boards.ts';
import { fits, gapTo, nearestPart } from '../board/bodies.ts';
import { directionTo, distance } from '../board/hex.ts';
import { rollIq } from '../combat/dexterity.ts';
import { panic } from '../combat/injury.ts';
import { type Fight, ruleState, type SpecialRule } from '../context.ts';
import { type Figure, fights, freshTurnState, isOut } from '../figure.ts';
import type { FigureEntry } from '../file/format.ts';
import { say } from '../messages/index.ts';
import { figureAt, figureNamed, type State } from '../state.ts';
import { type BuiltInFight, several } from './built-in.ts';

const KING: FigureEntry = {
  name: 'Beowulf',
  look: 'hero',
  st: 13,
  dx: 13,
  iq: 12,
  weapon: 'broadsword',
  carries: ['dagger'],
  armour: 'chainmail',
  shield: 'large',
};

const wiglafOf = (state: State): Figure => figureAt(state, 1);

/** Wiglaf appears beside the dragon, and may still attack in this turn. */
function avenge({ state, table }: Fight): void {
  const [wiglaf, dragon] = [wiglafOf(state), figureNamed(state, 'dragon')];
  const open = BOARDS[state.board].hexes.filter((hex) => fits(state, wiglaf, hex, 0));
  const at = best(open, (hex) => -100 * gapTo(dragon, hex) - distance(hex, wiglaf.at));
  Object.assign(wiglaf, {
    status: 'fighting',
    at,
    facing: directionTo(at, nearestPart(dragon, at)),
    turn: { ...freshTurnState(at), moved: 0 },
  });
  table.tell?.({ kind: 'revenge', figure: wiglaf.id, at, facing: wiglaf.facing });
}

/** Wiglaf stays away until a die shows `comesOn` or less, or until Beowulf falls. */
const wiglafsResolve: SpecialRule<{ comesOn: number }> = {
  id: 'wiglafsResolve',
  start: { comesOn: 2 },
  numbers: { subject: 'Wiglaf', limits: { comesOn: [0, 6] } },
  setUp({ state }) {
    wiglafOf(state).status = 'away';
  },
  turnStarts({ state, table }) {
    const wiglaf = wiglafOf(state);
    if (wiglaf.status !== 'away') return;
    const die = table.roll(6, { name: say('die-resolve') });
    const comes = die <= ruleState(state, wiglafsResolve).comesOn;
    if (comes) wiglaf.status = 'entering';
    table.tell?.({ kind: 'resolve', figure: wiglaf.id, die, works: comes });
  },
  struck(fight, { target }) {
    const { status } = wiglafOf(fight.state);
    if (target.id === 'beowulf' && isOut(target) && (status === 'away' || status === 'entering')) avenge(fight);
  },
  notes: (state) =>
    wiglafOf(state).status === 'away' ? [say('note-wiglaf', { most: ruleState(state, wiglafsResolve).comesOn })] : [],
};

/** Each turn, every warrior but the two heroes rolls against his IQ or flees. */
const waveringRetinue: SpecialRule = {
  id: 'waveringRetinue',
  turnStarts(fight) {
    for (const geat of fight.state.figures.slice(2, -1))
      if (fights(geat) && !geat.flight && !rollIq(fight, geat, 'courage')) panic(fight, geat, 'edge');
  },
};

export const dragon: BuiltInFight = {
  summary: say('how-to-win-dragon'),
  scenario({ retinue }) {
    const warriors = several(retinue ? 11 : 0, { ...KING, name: 'Geat', look: 'warrior', st: 12, dx: 12, iq: 8 });
    const geats = [KING, { ...KING, name: 'Wiglaf' }, ...warriors];
    return {
      title: 'Beowulf and the dragon',
      board: 'wizard',
      place: 'tower',
      sides: {
        beowulf: geats,
        dragon: [
          {
            name: 'Dragon',
            st: 30,
            dx: 13,
            iq: 16,
            ma: 6,
            size: 4,
            weapon: 'talons',
            armour: 'hide',
            at: [8, 0],
            facing: 3,
          },
        ],
      },
      rules: [retinue ? waveringRetinue : wiglafsResolve],
      goals: {
        beowulf: [{ slay: ['Dragon'] }],
        dragon: [{ slay: geats.map(({ name }) => name) }],
      },
    };
  },
};
