// The table answers for a player only where no other answer could be better.
import { expect, test } from 'vitest';
import { Stage } from '../../../test/support/games/stage.ts';
import { range } from '../../engine/lists.ts';
import { CARDS, indexOf, mayUse } from './cards.ts';
import { grendel } from './index.ts';

function position(card, fields, options = {}) {
  const stage = new Stage(grendel, options);
  Object.assign(stage.state, { hands: [[indexOf('claws')], [indexOf(card)]], ...fields });
  return stage;
}
const answerOf = (stage) => grendel.autoMove(stage.view(), stage.moves, true);

/** What a move leaves of all that matters, apart from the card that was spent. */
function after(card, fields, move) {
  const stage = position(card, fields).play(move);
  const { hits, space } = stage.state;
  return { hits, space, spacesInReach: stage.moves.filter((one) => one.startsWith('go:')) };
}

test('a hindrance is passed over exactly where it leaves the foe the same spaces', () => {
  for (const { id } of CARDS.filter(({ kind }) => kind === 'hindrance'))
    for (const grendelAt of range(1, 13))
      for (const die of range(1, 6)) {
        const fields = { mover: 0, phase: 'hinder', die, space: [grendelAt, 5] };
        const isSame = JSON.stringify(after(id, fields, `play:${id}`)) === JSON.stringify(after(id, fields, 'pass'));
        expect(answerOf(position(id, fields)), `${id} on a ${die} at ${grendelAt}`).toBe(isSame ? 'pass' : undefined);
      }
});

test('of all the cards that can be played, only healing at full hits is passed over in one’s own turn', () => {
  for (const card of CARDS.filter((one) => mayUse(one, 'beowulf')))
    for (const phase of ['travel', 'attack'])
      for (const hits of [19, 20]) {
        const stage = position(card.id, { mover: 1, phase, space: [5 + card.range, 5], hits: [20, hits] });
        const hasAChoice = stage.moves.length > 1 && !(card.kind === 'heal' && hits === 20);
        expect(answerOf(stage), `${card.id} in ${phase} with ${hits} hits`).toBe(hasAChoice ? undefined : 'pass');
      }
});

test('under sloth, healing at full hits is offered, since one card fewer saves a hit', () => {
  const hand = ['heal', 'claws', 'bite', 'maul', 'rocks', 'boulder', 'ogres', 'horror'].map(indexOf);
  const stage = position('heal', { mover: 1, phase: 'attack', hands: [[], hand] }, { sloth: true });
  expect(answerOf(stage)).toBeUndefined();
  expect(stage.play('play:heal').play('pass').view().hits.beowulf).toBe(20);
});
