import { best } from '../../../engine/lists.ts';
import { BOARDS } from '../board/boards.ts';
import { fits, gapTo, nearestPart } from '../board/bodies.ts';
import { directionTo, distance } from '../board/hex.ts';
import { figureEvent, rollIq } from '../combat/dexterity.ts';
import type { FigureEntry } from '../file/format.ts';
import {
  type Fight,
  type Figure,
  fights,
  figureAt,
  figureNamed,
  freshTurnState,
  isOut,
  type State,
  won,
} from '../state.ts';
import { type Classic, several } from './classic.ts';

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

/** He is at the dragon at once, with his blow still to strike. */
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
  table.tell?.(figureEvent(wiglaf, 'revenge', 'Wiglaf rushes in to avenge his king.'));
}

export const dragon: Classic = {
  title: 'Beowulf and the dragon',
  goal: 'The Geats win if the dragon dies, whoever is left. The dragon wins when no warrior is left.',
  scenario: ({ retinue }) => ({
    board: 'wizard',
    place: 'tower',
    sides: {
      beowulf: [
        KING,
        { ...KING, name: 'Wiglaf' },
        ...several(retinue ? 11 : 0, { ...KING, name: 'Geat', look: 'warrior', st: 12, dx: 12, iq: 8 }),
      ],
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
  }),
  setUp({ state }) {
    if (!state.marks.retinue) wiglafOf(state).status = 'away';
  },
  turnStarts(fight) {
    const { state, table } = fight;
    const wiglaf = wiglafOf(state);
    if (wiglaf.status === 'away') {
      const die = table.roll(6, { name: 'Wiglaf’s resolve' });
      if (die <= 2) wiglaf.status = 'entering';
      table.tell?.(
        figureEvent(
          wiglaf,
          die <= 2 ? 'resolve' : 'waver',
          `Wiglaf ${die <= 2 ? 'finds his courage' : 'wavers'} (a ${die}).`,
          { die },
        ),
      );
    }
    for (const geat of state.figures.slice(2, -1)) {
      if (!fights(geat) || geat.flight || rollIq(fight, geat, 'for courage')) continue;
      geat.flight = 'edge';
      table.tell?.(figureEvent(geat, 'panic', `${geat.name} panics.`));
    }
  },
  struck(fight, { target }) {
    const { status } = wiglafOf(fight.state);
    if (target.index === 0 && isOut(target) && (status === 'away' || status === 'entering')) avenge(fight);
  },
  outcome(state) {
    if (isOut(figureAt(state, state.figures.length - 1))) return won('beowulf', 'The dragon is slain.');
    return state.figures.every((figure) => figure.home === 'dragon' || isOut(figure))
      ? won('dragon', 'No warrior is left.')
      : undefined;
  },
  notes: (state) => (wiglafOf(state).status === 'away' ? ['Wiglaf comes on a 1 or 2'] : []),
};
