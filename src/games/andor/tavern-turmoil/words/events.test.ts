// The facts of the legend's own events.
import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { queue } from '../../base/agenda.ts';
import { COMBAT_NUMBERS, THOUGHT_NUMBERS } from '../ids.ts';

const told = (legend, kind) => legend.told.findLast((event) => event.kind === kind);

function questioned(thought, ...dice) {
  const legend = new Legend({ enemy: 'korat' }).tamed().where({ narrator: 'H' });
  legend.set('warrior', { space: legend.at('drunken-troll'), strength: 14 });
  const question = (context) => queue(context, { kind: 'dressing-down', who: 'warrior' });
  return legend.does(question, drawn(THOUGHT_NUMBERS[thought]), ...dice);
}

test('the Troll’s card, its die and the enemy whom he names', () => {
  const legend = questioned('hurled-barrel', 2);
  expect(told(legend, 'troll-questioned')).toMatchObject({ hero: 'warrior', thought: 'hurled-barrel', isStory: true });
  expect(told(legend, 'die-rolled')).toMatchObject({ hero: 'warrior', die: 2 });
  expect(told(legend, 'troll-talked')).toMatchObject({ enemy: 'korat' });
});

test('a round of the drinking game has both rolls, both sums and the score', () => {
  const legend = questioned('drinking-game', 6, 6, 1, 1, 2, 3, 6, 6, 1, 1, 2, 4);
  expect(told(legend, 'drinking-round')).toMatchObject({
    dice: [6, 6, 1],
    trollDice: [1, 2, 4],
    sums: [{ total: 19 }, { total: 14 }],
    won: 2,
    lost: 0,
    text: 'Warrior rolls 6, 6 and 1 for 19, and the Drunken Troll 1, 2 and 4 for 14. It stands 2 to 0.',
  });
});

test('Irlok drinks, and loses a star', () => {
  const legend = new Legend({ enemy: 'irlok' }).revealed().narrates('I');
  expect(told(legend, 'irlok-drank')).toMatchObject({ space: 47 });
  expect(told(legend, 'star-lost')).toMatchObject({
    creature: 'troll',
    stars: 3,
    text: 'Irlok loses the Troll’s star.',
  });
});

test('a round against Irlok names its card', () => {
  const legend = new Legend({ enemy: 'irlok' }).revealed().set('warrior', { space: 56 });
  legend.play('fight:irlok', drawn(COMBAT_NUMBERS.dogged));
  expect(told(legend, 'combat-drawn')).toMatchObject({ combat: 'dogged', card: 'heavy-combat' });
});
