// Random scenario files that the game accepts: terrain, sleepers, wizards, goals and several sides.
import fc from 'fast-check';
import { ARMOURS, SHIELDS, WEAPONS } from '../../../src/games/classics/combat/arms.ts';
import { FORSWORN } from '../../../src/games/classics/file/format.ts';
import { classics } from '../../../src/games/classics/index.ts';
import { SPELLS } from '../../../src/games/classics/magic/book/index.ts';

const SIDES = ['red', 'blue', 'green', 'gold'];
const whole = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary, oneIn) => fc.oneof({ weight: oneIn - 1, arbitrary: fc.constant(undefined) }, arbitrary);
const some = (arbitrary, maxLength) => fc.array(arbitrary, { maxLength, size: 'max' });

/** On a board of 9 by 5 hexes. */
const hex = fc.tuple(whole(-3, 3), whole(-2, 2));
const lightWeapon = fc.constantFrom(...Object.keys(WEAPONS).filter((id) => (WEAPONS[id].st ?? 0) <= 12));

const figure = fc.record({
  st: whole(12, 24),
  dx: whole(6, 16),
  iq: whole(6, 16),
  ma: sometimes(whole(1, 12), 3),
  size: sometimes(fc.constantFrom(3, 4), 8),
  weapon: fc.option(lightWeapon, { nil: undefined, freq: 3 }),
  carries: sometimes(some(lightWeapon, 2), 2),
  armour: sometimes(fc.constantFrom(...Object.keys(ARMOURS)), 3),
  shield: sometimes(fc.constantFrom(...Object.keys(SHIELDS)), 3),
  spells: sometimes(fc.shuffledSubarray(SPELLS, { minLength: 1, maxLength: 6 }), 2),
  enters: sometimes(whole(1, 4), 8),
  asleep: sometimes(whole(0, 6), 8),
  morale: sometimes(whole(3, 18), 4),
  shots: sometimes(whole(1, 3), 6),
  never: sometimes(fc.subarray([...FORSWORN], { maxLength: 3 }), 6),
});

const goal = fc.oneof(
  fc.record({ reach: fc.record({ hexes: fc.tuple(hex), with: sometimes(fc.constant('the cup'), 2) }) }),
  fc.record({ survive: whole(1, 12) }),
  fc.record({ count: fc.constant('the tide') }),
  fc.record({ slay: fc.constant(['red 0', 'blue 0']) }),
);

const draft = fc.record({
  sides: fc.array(fc.array(figure, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 }),
  terrain: fc.uniqueArray(fc.tuple(hex, fc.constantFrom('wall', 'water', 'rough', 'door')), {
    selector: ([at]) => `${at}`,
    maxLength: 14,
    size: 'max',
  }),
  goals: some(goal, 3),
  cup: hex,
  sword: hex,
  drowning: sometimes(whole(1, 5), 3),
});

function scenarioOf({ sides, terrain, goals, cup, sword, drowning }) {
  const named = (figures, side) => figures.map((one, place) => ({ ...one, name: `${SIDES[side]} ${place}` }));
  const painted = (kind) => terrain.filter(([, its]) => its === kind).map(([at]) => at);
  const scenario = {
    board: { width: 9, height: 5 },
    terrain: Object.fromEntries(terrain.map(([, kind]) => [kind, painted(kind)])),
    sides: Object.fromEntries(sides.map((figures, side) => [SIDES[side], named(figures, side)])),
    lying: [
      { thing: 'the cup', at: cup },
      { weapon: 'shortsword', at: sword },
    ],
    counts: { 'the tide': { to: 30 } },
    goals: Object.fromEntries(goals.slice(0, sides.length).map((one, side) => [SIDES[side], [one]])),
    drowning,
  };
  return JSON.parse(JSON.stringify(scenario));
}

const isLegal = (custom) => classics.options.safeParse({ custom }).success;

export const randomFight = draft.map(scenarioOf).filter(isLegal);
