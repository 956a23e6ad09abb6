// Random written legends, for property tests. They use few spaces and few names, so that their parts meet often.
import fc from 'fast-check';
import { FieldError } from '../../../src/engine/files/field-errors.ts';
import { checkLegend } from '../../../src/games/andor/written-legends/file/check.ts';
import { CREATURE_KINDS, DICE, TOKENS } from '../../../src/games/andor/written-legends/file/format.ts';

const oneOf = (list) => fc.constantFrom(...list);
const upTo = (min, max) => fc.integer({ min, max });
const someOf = (entry, minLength, maxLength) => fc.array(entry, { minLength, maxLength });

/** Each of the `optional` fields is there about once in `rarity` times. */
function fields(required, optional = {}, rarity = 3) {
  const rarely = (field) =>
    fc.oneof({ arbitrary: fc.constant(undefined), weight: rarity - 1 }, { arbitrary: field, weight: 1 });
  const all = {
    ...required,
    ...Object.fromEntries(Object.entries(optional).map(([name, field]) => [name, rarely(field)])),
  };
  return fc.record(all);
}

const named = (names, entry) => fc.record(Object.fromEntries(names.map((name) => [name, entry])));

const [FOES, THINGS, FIGURES] = [['chief', 'wyrm'], ['ring', 'child'], ['prince']];
/** A card reads only those after it, so no cards read one another in a circle. */
const NAMED_CARDS = ['ambush', 'bargain', 'curse'];
const GOAL_NAMES = ['first', 'second'];

/** The castle and the way to it, a well, a merchant, fog, a dead end, and the tower that has no way in. */
const space = oneOf([0, 2, 5, 6, 13, 14, 17, 18, 36, 37, 41, 72, 83]);
const spaces = fc.uniqueArray(space, { minLength: 1, maxLength: 3 });
const spot = fc.oneof(space, space, oneOf(['here', 'rolled']));
const letter = oneOf(['B', 'D', 'F', 'N']);

const placement = fc.oneof(
  ...[oneOf(CREATURE_KINDS), oneOf(TOKENS), oneOf(['boulder', 'farmer', 'gold', 'star-shield', 'hourglass'])].map(
    (kind) => fc.tuple(kind, someOf(spot, 1, 3)).map(([name, spots]) => ({ [name]: spots })),
  ),
  fields({ foe: oneOf(FOES), space: spot }),
  fields({ thing: oneOf(THINGS), space: someOf(spot, 1, 2) }),
  fields({ figure: oneOf(FIGURES), space: spot }),
);

const changes = {
  gold: upTo(0, 9),
  strength: upTo(0, 9),
  willpower: upTo(0, 30),
  shields: upTo(0, 3),
  each: fc.boolean(),
};

const effectsReading = (cards) => ({
  place: someOf(placement, 1, 4),
  remove: someOf(oneOf([...FOES, ...THINGS, ...FIGURES, 'gor', 'farmer', 'boulder']), 1, 2),
  take: fields({}, changes),
  give: fields(
    {},
    {
      ...changes,
      items: someOf(
        oneOf([...THINGS, 'helm', 'brew', 'shield', 'star-shield', 'flute', 'hourglass', 'wineskin']),
        1,
        4,
      ),
    },
  ),
  ...(cards.length > 0 && { read: someOf(oneOf(cards), 1, 1) }),
});

function deeds(more) {
  const counted = { count: upTo(1, 2), ...more };
  return [
    fields({ deliver: oneOf([...THINGS, 'farmer']), to: space }, counted),
    fields({ defeat: oneOf([...FOES, 'gor', 'creature']) }, { with: oneOf(THINGS), ...counted }),
    fields({ pay: upTo(1, 6), at: space }, more),
    fields({ lead: oneOf(FIGURES), to: space }, more),
  ];
}

const from = oneOf(NAMED_CARDS);

const trigger = fc.oneof(
  ...deeds({ from }),
  fields({ enter: spaces }, { from, with: oneOf(THINGS) }),
  fields({ sunrise: fc.oneof(fc.constant('every'), upTo(2, 4)) }, { from }),
  fields({ met: oneOf(GOAL_NAMES) }),
  fields({ missed: oneOf(GOAL_NAMES) }),
);

function card(mayRead, required = {}) {
  const effects = effectsReading(mayRead);
  const branch = (more) => fields(more, effects);
  return fields(
    required,
    {
      ...effects,
      roll: named(['1-2', '3-5'], branch({})),
      choose: someOf(branch({ answer: fc.constant('So be it') }), 2, 3),
    },
    3,
  );
}

const cards = fields(
  {
    A: fields(
      { place: someOf(placement, 3, 8) },
      {
        read: someOf(oneOf(NAMED_CARDS), 1, 1),
        give: effectsReading([]).give,
        variants: named(['east', 'west'], fields({}, effectsReading(NAMED_CARDS))),
      },
    ),
    ...Object.fromEntries(NAMED_CARDS.map((name, at) => [name, card(NAMED_CARDS.slice(at + 1), { when: trigger })])),
  },
  { B: card(NAMED_CARDS), D: card(NAMED_CARDS), N: card(NAMED_CARDS) },
);

function goal(name) {
  const terms = { before: letter, optional: fc.boolean(), after: someOf(oneOf(GOAL_NAMES), 1, 1), from };
  return fc
    .oneof(...deeds(terms), fields({ visit: spaces }, { with: oneOf(THINGS), ...terms }), fields({ hold: letter }))
    .map((entry) => ({ name, ...entry }));
}

const numbers = { dice: oneOf(DICE), reward: upTo(0, 6), mirrors: fc.boolean(), sameDay: fc.boolean() };
const ownNumbers = { strength: upTo(0, 20), willpower: upTo(1, 12) };
const way = fc.oneof(fc.constant('arrows'), spaces);

const foe = fc.oneof(
  fields({ like: oneOf(CREATURE_KINDS) }, { still: fc.boolean(), ...ownNumbers, ...numbers }),
  fields(ownNumbers, numbers),
  fields({ ...ownNumbers, way }, { moves: oneOf(['sunrise', 'letter']), ...numbers }),
  fields({ ...ownNumbers, way, hour: upTo(1, 10) }, numbers),
);

const thing = fields(
  { like: oneOf(['parchment', 'key', 'wineskin', 'herb', 'boulder', 'gem', 'farmer']) },
  { heavy: fc.boolean(), slow: fc.boolean(), frail: fc.boolean(), opens: fields({ from: space, to: oneOf([83, 37]) }) },
);

/** The checked file, or nothing for one that the format refuses. */
function checked(draft) {
  try {
    return checkLegend(JSON.parse(JSON.stringify(draft)));
  } catch (error) {
    if (error instanceof FieldError) return undefined;
    throw error;
  }
}

export const legalLegends = fields({
  cards,
  foes: named(FOES, foe),
  things: named(THINGS, thing),
  figures: named(FIGURES, fields({}, { helps: upTo(0, 5), moves: upTo(1, 4) }, 2)),
  goals: fc.tuple(...GOAL_NAMES.map(goal)),
  start: fields({}, { space, strength: upTo(1, 14), willpower: upTo(1, 20), gold: upTo(0, 9) }, 2),
  shields: upTo(0, 10),
})
  .map(checked)
  .filter(Boolean);
