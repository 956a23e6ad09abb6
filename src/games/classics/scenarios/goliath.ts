// Our own design, on the article's closing suggestion.
import { gapTo } from '../bodies.ts';
import { figureEvent } from '../dexterity.ts';
import { takeOut } from '../injury.ts';
import { type Figure, fights, figureAt, isOut, type State, won } from '../state.ts';
import type { Classic } from './classic.ts';

const STONES = 5;

/** The highest roll to hit that finds the brow. */
export const browAt = (gap: number): number => Math.max(4, 9 - Math.floor(gap / 3));
const giantOf = (state: State): Figure => figureAt(state, 1);

export const goliath: Classic = {
  title: 'David and Goliath',
  goal: 'David has five stones to find Goliath’s brow: a roll of 9 or less within 2 hexes, and 1 less for each 3 hexes more.',
  scenario: () => ({
    board: 'wizard',
    place: 'valley',
    sides: {
      david: [{ name: 'David', look: 'shepherd', st: 9, dx: 14, iq: 14, ma: 12, weapon: 'sling', carries: ['club'] }],
      goliath: [
        {
          name: 'Goliath',
          look: 'hoplite',
          st: 18,
          dx: 12,
          weapon: 'spear',
          carries: ['broadsword'],
          armour: 'chainmail',
        },
        { name: 'Shield-bearer', st: 10, dx: 10, armour: 'chainmail', shield: 'large' },
      ],
    },
  }),
  setUp({ state }) {
    state.marks.stones = STONES;
  },
  // Goliath is too proud to dodge, and his bearer only carries the shield.
  actions: ({ state }, figure, usual) =>
    figure.index === 2
      ? []
      : usual.filter((move) =>
          figure === giantOf(state) ? move !== 'dodge' : state.marks.stones || !move.startsWith('shoot'),
        ),
  acts({ state }, _, move) {
    if (move.startsWith('shoot:')) state.marks.stones = (state.marks.stones ?? 0) - 1;
    return false;
  },
  struck(fight, { attacker, target, mode, roll }) {
    if (
      mode !== 'shoot' ||
      target !== giantOf(fight.state) ||
      !fights(target) ||
      roll > browAt(gapTo(target, attacker.at))
    )
      return;
    fight.table.tell?.(figureEvent(target, 'brow', 'The stone finds the bare brow under the helmet.'));
    takeOut(fight, target, 'unconscious', 'falls on his face');
  },
  turnEnds({ state }) {
    if (state.marks.stones === 0) state.marks.routed = 1;
  },
  outcome(state) {
    if (isOut(giantOf(state))) return won('david', 'Goliath has fallen.');
    if (isOut(figureAt(state, 0))) return won('goliath', 'David has fallen.');
    return state.marks.routed ? won('goliath', 'The last stone is spent, and David must run.') : undefined;
  },
  notes: (state) => [
    `Stones: ${state.marks.stones}`,
    `From here the brow takes ${browAt(gapTo(giantOf(state), figureAt(state, 0).at))} or less`,
  ],
};
