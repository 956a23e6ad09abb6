// Random card lists that Valhalla accepts, with numbers from one end of their limits to the other.
import fc from 'fast-check';
import { lackOf, limitsOf } from '../../../src/games/valhalla/card-reader.ts';
import { EFFECTS, WEAPONS } from '../../../src/games/valhalla/cards.ts';

const whole = (min, max) => fc.integer({ min, max });

function effectsOn(kind, minLength) {
  const known = Object.keys(EFFECTS).filter((effect) => EFFECTS[effect].includes(kind));
  return fc
    .subarray(known, { minLength, maxLength: 3 })
    .chain((some) => fc.record(Object.fromEntries(some.map((effect) => [effect, whole(...limitsOf(effect))]))));
}

export const BLANK = { clan: '', strength: 0, weapons: [], glory: 0, cost: 0, effects: {} };

const cardsOf = (kind, fields, minLength) =>
  fc
    .array(fc.record({ copies: whole(1, 20), effects: effectsOn(kind, Number(kind !== 'warrior')), ...fields }), {
      minLength,
      maxLength: 6,
    })
    .map((cards) => cards.map((card, place) => ({ ...BLANK, kind, name: `${kind} ${place}`, ...card })));

const WARRIOR = {
  clan: fc.constantFrom('bear', 'wolf', 'frost giants', ''),
  strength: whole(0, 30),
  glory: whole(0, 30),
  weapons: fc.array(fc.constantFrom(...WEAPONS), { minLength: 1, maxLength: 3 }),
};

const cards = fc
  .tuple(
    cardsOf('warrior', WARRIOR, 1),
    cardsOf('tactic', {}, 0),
    cardsOf('jarl', {}, 1),
    cardsOf('monster', { cost: whole(0, 5) }, 0),
  )
  .map((kinds) => JSON.parse(JSON.stringify(kinds.flat())));

/** The options of a game with such a list. */
export const randomCardGame = fc
  .record({ cards, players: whole(2, 6), fenrir: fc.boolean(), fenrirFirst: fc.boolean() })
  .filter((options) => lackOf(options.cards, options.players) === undefined);
