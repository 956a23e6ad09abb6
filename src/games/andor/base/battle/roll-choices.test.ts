// A shortcut never hides a better move. For every roll, the best that the offered moves reach is compared with the
// best that the rules allow, which is worked out here from the rules alone.

import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { shortOrLong } from '../../../../../test/support/length.ts';
import { words } from '../../../../engine/language/words.ts';
import { copy, range, total } from '../../../../engine/lists.ts';
import { amountOf } from '../../../../engine/sum.ts';
import { COMBAT_NUMBERS } from '../../tavern-turmoil/ids.ts';
import { contextFor } from '../../tavern-turmoil/rules.ts';
import { present } from '../state.ts';
import { heroTerms } from './value.ts';

const [HELM, BREW] = [{ kind: 'helm' }, { kind: 'brew', uses: 2 }];
const FACES = range(1, 6);

/** Every roll of so many dice. Their order means nothing. */
const rollsOf = (count, lowest = 1) =>
  count === 0 ? [[]] : range(lowest, 6).flatMap((face) => rollsOf(count - 1, face).map((rest) => [face, ...rest]));

/** The hero is about to roll, as the only fighter or after the wizard, against a Troll or one of Irlok's cards. */
function before({ hero = 'warrior', count, items = [], wizard = false, markus = false, card }) {
  const legend = new Legend({ heroes: [hero, 'wizard'], enemy: 'irlok', helpers: 'aehm' }).revealed();
  while (legend.asking === 'wings') legend.play('decline');
  const space = card ? 56 : 17;
  const willpower = hero === 'tracker' ? 7 : { 2: 5, 3: 7, 4: 14 }[count];
  legend.where({ fog: [], creatures: [{ kind: 'troll', space: 17 }] }).set('wizard', { space: wizard ? space : 83 });
  if (markus) legend.state.marks.markus = { usedThisRound: false };
  // The herb keeps the question open, so that the battle value can be read before the foe rolls.
  legend.set(hero, { space, willpower, items: [...copy(items), { kind: 'herb', value: 3 }] });
  const target = card ? 'irlok' : 17;
  const script = card ? drawn(COMBAT_NUMBERS[card]) : [];
  const start = copy(legend.turnOf(wizard ? 'wizard' : hero).state);
  return (dice) => {
    legend.state = copy(start);
    if (!wizard) return legend.play(`fight:${target}`, ...script, ...dice);
    legend.plays(`fight:${target}`, `invite:${hero}`);
    // The wizard rolls a 6 and keeps it. Where two dice count, she rolls it twice.
    const hers = card === 'clinging' ? [6, 6] : [6];
    const asks = markus || card === 'dogged';
    legend.play('join', ...script, ...hers, ...(asks ? [] : dice));
    return asks ? legend.play('keep', ...dice) : legend;
  };
}

/** What dice add by the rules. On the dogged card that is less the smallest die, the wizard's 6 included. */
function worthByTheRules(dice, { items = [], card, wizard }, isBrewed) {
  const hasHelm = items.includes(HELM) && !isBrewed && card !== 'diving';
  const sets = FACES.map((face) => dice.filter((die) => die === face)).filter((set) => set.length > 0);
  const sorted = (hasHelm ? sets.map((set) => total(set)) : [...dice]).sort((a, b) => b - a);
  const times = isBrewed ? 2 : 1;
  if (card === 'diving') return times * sorted[1];
  if (card === 'clinging') return times * sorted[0] + (sorted.length > 1 ? sorted.at(-1) : 0);
  const best = times * sorted[0];
  if (card !== 'dogged') return best;
  const face = hasHelm ? sets.findLast((set) => total(set) === best)[0] : sorted[0];
  return best - (wizard && face === 6 ? 6 : times * face);
}

const turn = (dice, at) => dice.with(at, 7 - dice[at]);
const average = (numbers) => total(numbers) / numbers.length;

/** The chance to reach a value, with every use of the allowed verbs that the rules permit. */
function bestByTheRules(dice, setting, verbs, value, isJustRolled = true) {
  const worths = [false, ...(verbs.includes('brew') ? [true] : [])].map((brew) => worthByTheRules(dice, setting, brew));
  const options = [Number(Math.max(...worths) >= value)];
  for (const verb of verbs.filter((one) => one !== 'brew' && (one !== 'turn' || isJustRolled))) {
    const spent = ['flip', 'reroll'].includes(verb) ? ['flip', 'reroll'] : [verb];
    const rest = verbs.filter((other) => !spent.includes(other));
    for (const at of dice.keys())
      options.push(
        ['knife', 'reroll'].includes(verb)
          ? average(FACES.map((face) => bestByTheRules(dice.with(at, face), setting, rest, value)))
          : bestByTheRules(turn(dice, at), setting, rest, value, false),
      );
  }
  return Math.max(...options);
}

/** The hero's part of the battle value. */
function worthIn(state, { card, wizard }) {
  const strength = card === 'cross-eyed' ? 0 : total(state.battle.fighters, (id) => state.heroes[id].strength);
  return amountOf(heroTerms(contextFor(state))) - strength - (wizard ? (card === 'clinging' ? 12 : 6) : 0);
}

/** For each value the chance to reach it, with the moves that the game offers of the allowed verbs. */
function bestOffered(game, state, setting, verbs, values) {
  const { kind, hero } = present(state);
  const options = kind === 'improve' ? [values.map((value) => Number(worthIn(state, setting) >= value))] : [];
  const after = (move, face) => {
    const next = copy(state);
    game.apply(next, hero, move, { roll: () => face });
    return bestOffered(game, next, setting, verbs, values);
  };
  for (const move of game.moves(state, hero)) {
    const [verb] = move.split(':');
    if (!verbs.includes(verb) && !(kind === 'conjure' && move === 'keep')) continue;
    const outcomes = ['knife', 'reroll'].includes(verb) ? FACES.map((face) => after(move, face)) : [after(move)];
    options.push(values.map((_, at) => average(outcomes.map((chances) => chances[at]))));
  }
  return values.map((_, at) => Math.max(...options.map((chances) => chances[at])));
}

const BREW_OR_NOT = (...verbs) => [verbs, [...verbs, 'brew']];
const MANY = shortOrLong(3, 4);
const EQUIPPED = { items: [HELM, BREW], wizard: true };

test.each([
  ['the wizard, with nothing else', { count: 3, wizard: true }, [['turn']]],
  ['the wizard, helm and brew, on three dice', { ...EQUIPPED, count: 3 }, BREW_OR_NOT('turn')],
  ['the wizard, helm and brew, on four dice', { ...EQUIPPED, count: 4 }, BREW_OR_NOT('turn')],
  ['the wizard and the knife', { ...EQUIPPED, hero: 'tracker', count: 2 }, BREW_OR_NOT('turn', 'knife')],
  [
    'the wizard and MarkusW',
    { ...EQUIPPED, count: shortOrLong(2, 4), markus: true },
    [['flip'], ['turn'], ...BREW_OR_NOT('turn', 'flip', 'reroll')],
  ],
  [
    'the cross-eyed card',
    { ...EQUIPPED, count: MANY, card: 'cross-eyed' },
    [['upend'], ...BREW_OR_NOT('turn', 'upend')],
  ],
  ['the dogged card', { ...EQUIPPED, count: MANY, card: 'dogged' }, BREW_OR_NOT('turn')],
  ['the dogged card, alone', { items: [HELM, BREW], count: MANY, card: 'dogged', markus: true }, BREW_OR_NOT('flip')],
  ['the diving card', { ...EQUIPPED, count: 2, card: 'diving', markus: true }, BREW_OR_NOT('turn', 'flip')],
  ['the clinging card', { ...EQUIPPED, count: MANY, card: 'clinging' }, BREW_OR_NOT('turn')],
])('the moves that are offered reach all that the rules allow: %s', (_, setting, choicesOfVerbs) => {
  const rolls = before(setting);
  const values = range(0, 24);
  const rounded = (chances) => Object.fromEntries(values.map((value, at) => [value, chances[at].toFixed(6)]));
  for (const dice of rollsOf(setting.count)) {
    const { game, state } = rolls(dice);
    for (const verbs of choicesOfVerbs)
      expect(rounded(bestOffered(game, state, setting, verbs, values)), `${dice} with ${verbs}`).toEqual(
        rounded(values.map((value) => bestByTheRules(dice, setting, verbs, value))),
      );
  }
});

test.each([undefined, 'dogged', 'diving', 'clinging'])(
  'the brew is offered just where it raises the value (Irlok’s card: %s)',
  (card) => {
    const setting = { items: [HELM, BREW], count: 4, card };
    const rolls = before(setting);
    for (const dice of rollsOf(4))
      expect(rolls(dice).moves.includes('brew'), `${dice}`).toBe(
        worthByTheRules(dice, setting, true) > worthByTheRules(dice, setting, false),
      );
  },
);

describe('helm and brew', () => {
  test('the wizard may turn the 1 of 4, 4, 1 to a 6, which the brew makes 12', () => {
    const legend = before({ ...EQUIPPED, count: 3 })([4, 4, 1]).play('turn:1');
    expect(words(legend.game.describe(legend.view(), 'brew'))).toBe('Drink the brew, for 12');
  });

  test('without a brew she is not asked, as the 6 would not beat the two 4s', () => {
    expect(before({ items: [HELM], wizard: true, count: 3 })([4, 4, 1]).asking).toBe('improve');
  });

  test('no brew is offered on 5, 5, 5, 1, where it would make 10 of 15', () => {
    expect(before({ items: [HELM, BREW], count: 4 })([5, 5, 5, 1]).moves).not.toContain('brew');
  });
});

test('the wizard may also turn a die that the knife has just rerolled', () => {
  const legend = before({ hero: 'tracker', wizard: true, count: 2 })([4, 4]).play('knife:4', 1);
  expect(legend.play('turn:1').state.battle.rolls.at(-1).dice).toEqual([4, 6]);
});

describe('where the smallest die is taken away, a lower die may be the better one', () => {
  const dogged = (first, second, ...dice) => {
    const legend = new Legend({ heroes: [first, second], enemy: 'irlok' }).revealed().where({ fog: [] });
    legend.set(first, { space: 56, items: [{ ...BREW }] }).set(second, { space: 56 });
    legend.turnOf(first).plays('fight:irlok', `invite:${second}`);
    return legend.play('join', drawn(COMBAT_NUMBERS.dogged), ...dice);
  };

  test('the archer may roll on after a 6, which would cost a doubled 5', () => {
    expect(dogged('warrior', 'archer', 5, 1, 1).play('brew', 6).moves).toContain('roll-again');
  });

  test('the wizard may turn any die while others have still to roll', () => {
    expect(dogged('warrior', 'wizard', 6, 5, 4).moves).toEqual(['keep', 'turn:6', 'turn:5', 'turn:4']);
  });
});
