// Every game ends, or says why not.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stage } from '../../../test/support/games/stage.ts';
import { longTest, shortOrLong } from '../../../test/support/length.ts';
import { drawGesture } from '../../bots/draws.ts';
import { words } from '../../engine/language/words.ts';
import { total } from '../../engine/lists.ts';
import { seeded } from '../../engine/random.ts';
import { createBot, createMatch, lab, simulate } from '../../index.ts';
import { planOf, playRecorded } from '../../lab/simulation.ts';
import { checkList } from './card-reader.ts';
import { grendel } from './index.ts';
import { beginTurn } from './rules.ts';

const deckOf = (...rows) => ['name,user,type,dam,notes,copies', ...rows].join('\n');
const AXE_AND_CLAWS = ['Axe,B,A,3,,5', 'Claws,G,A,3,,5'];

/** The moves of the longest turn. */
function longestTurn({ steps }) {
  let [longest, length] = [0, 0];
  for (const { events = [] } of steps) {
    length = events.some(({ kind }) => kind === 'turn') ? 0 : length + 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

const played = (bots, options, seed) => playRecorded(grendel, planOf(grendel, { bots, games: 1, seed, options }), 0);

test.each(['casual', 'strong'])('%s ends its turn where drawing cards keep coming back', (bot) => {
  const cards = deckOf('Axe,B,A,3,,4', 'Claws,G,A,3,,4', 'Shield,B,D,2,,3', 'Hide,G,D,2,,3', 'Cunning,E,X,,Draw 3,3');
  const match = played(bot, { cards, hits: 3 }, 1);
  expect(match.outcome).toBeDefined();
  expect(longestTurn(match)).toBeLessThan(50);
});

test('a bot that must die of sloth does not put it off by drawing for ever', () => {
  const cards = deckOf('Axe,B,A,3,,8', 'Claws,G,A,3,,1', 'Courage,B,X,,Draw 1,1');
  const stage = new Stage(grendel, { cards, sloth: true });
  const hands = [[1], [...Array(8).fill(0), 2]];
  Object.assign(stage.state, { hands, deck: [], mover: 1, phase: 'move', die: 1, hits: [20, 1], reshuffles: 2 });
  expect(createBot('grendel', 'casual').choose(stage.view(), stage.moves)).toMatch(/^go:/);
});

/** Each ends his turn holding only the other's weapons, and the deck is empty. */
function afterATurn(rows, hands, options = {}) {
  const stage = new Stage(grendel, { cards: deckOf(...rows), ...options });
  const deck = checkList(deckOf(...rows)).content.cards.flatMap(({ copies }, index) => Array(copies).fill(index));
  for (const card of hands.flat()) deck.splice(deck.indexOf(card), 1);
  Object.assign(stage.state, { hands, deck, phase: 'attack' });
  return stage.play('pass');
}
const [AXES, CLAWS] = [Array(5).fill(0), Array(5).fill(1)];

test('where each holds all of the other’s weapons and neither can be made to discard, the game is drawn', () => {
  expect(afterATurn([...AXE_AND_CLAWS, 'Horses,E,T,,TR +2,2'], [AXES, CLAWS]).outcome).toEqual({
    winners: [],
    reason: 'Drawn: neither fighter can ever get a card that would wound the other.',
  });
});

test.each([
  ['a hand can grow past seven', 'Horses,E,T,,TR +2,3'],
  ['a card makes the foe discard', 'Stench,G,A,0,Foe discards 1,1'],
  ['a weapon is still in the deck', 'Club,E,A,1,,1'],
])('it goes on where %s', (_, row) => {
  expect(afterATurn([...AXE_AND_CLAWS, row], [AXES, CLAWS]).outcome).toBeUndefined();
});

test('a weapon whose range is longer than the track wounds nobody, unless it reaches a nearer foe', () => {
  const rows = ['Tree,E,A,3,Range = 2,20', 'Hall,,S,,BD 3 GD 1,', 'Mere,,S,,BD 1 GD 3,'];
  expect(afterATurn(rows, [[], []]).outcome?.winners).toEqual([]);
  expect(afterATurn(rows, [[], []], { range: 'up-to' }).outcome).toBeUndefined();
});

/** Both stay at home for so many turns. */
function campers(turns) {
  const match = createMatch('grendel', { seed: 1 });
  while (match.view().turnsWithoutWound < turns) match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
  return match;
}

test.each([
  ['casual', 59, 'decline-draw'],
  ['casual', 60, 'offer-draw'],
  ['strong', 60, 'offer-draw'],
  ['random', 60, 'decline-draw'],
])('offered a draw, %s answers after %i turns without a wound with %s', (bot, turns, gesture) => {
  const match = campers(turns);
  expect(drawGesture(match.rules, match.position, { beowulf: bot })).toBeUndefined();
  match.offerDraw('grendel');
  expect(drawGesture(match.rules, match.position, { beowulf: bot })).toEqual({ seat: 'beowulf', gesture });
});

test('a standoff is said, and the printed game goes on until a draw is agreed', () => {
  const match = campers(60);
  expect(words(grendel.standoff(match.view('grendel')))).toBe('Nobody has lost a hit for 60 turns.');
  expect(match.outcome).toBeUndefined();
  for (const seat of match.seats) match.offerDraw(seat);
  expect(match.outcome).toEqual({ winners: [], reason: 'Drawn by agreement, after a long standoff.' });
});

test('wounds that are always healed again make a standoff too', () => {
  const cards = deckOf('Pin,E,A,1,,3', 'Mead,E,X,,Regain 20,40');
  const settings = { bots: 'casual', games: 3, seed: 1, options: { cards, hits: 200 } };
  const recorded = [0, 1, 2].map((game) => playRecorded(grendel, planOf(grendel, settings), game));
  expect(recorded[0].outcome.reason).toBe('Drawn by agreement, after a long standoff.');
  const moves = total(recorded, ({ steps }) => steps.length);
  expect(lab('grendel', settings).runs[0]).toMatchObject({ draws: 3, unfinished: 0, moves });
});

test('a person who stays at home comes to an end or a standoff against casual', () => {
  const [match, bot] = [createMatch('grendel', { seed: 3 }), createBot('grendel', 'casual', { seed: 3 })];
  while (!match.outcome && !grendel.standoff(match.view()) && match.steps.length < 20_000) {
    const [seat] = match.toMove;
    const [view, moves] = [match.view(seat), match.moves(seat)];
    match.play(seat, seat === 'beowulf' && view.phase === 'move' ? 'go:1' : bot.choose(view, moves));
  }
  expect(match.outcome ?? grendel.standoff(match.view())).toBeDefined();
});

longTest('strong against itself ends the printed game', () => {
  expect(simulate('grendel', { bots: 'strong', games: 6, seed: 1, maxMoves: 20_000 })).toMatchObject({ unfinished: 0 });
});

const whole = (min, max) => fc.integer({ min, max });
const effect = fc.oneof(
  fc
    .tuple(fc.constantFrom('A', 'A', 'L'), whole(0, 8), whole(0, 3))
    .map(([type, dam, at]) => `${type},${dam},Range ${at}`),
  whole(1, 8).map((dam) => `A,${dam},`),
  whole(0, 20).map((dam) => `D,${dam},`),
  whole(1, 7).map((cards) => `A,0,Foe discards ${cards}`),
  fc.tuple(fc.constantFrom('+', '-'), whole(1, 6)).map(([sign, amount]) => `T,,TR ${sign}${amount}`),
  fc.tuple(fc.constantFrom('Draw', 'Regain'), whole(1, 20)).map(([verb, amount]) => `X,,${verb} ${amount}`),
  fc.constant('X,,See the hand'),
);
const cardRows = fc.array(fc.tuple(fc.constantFrom('B', 'G', 'E'), effect, whole(1, 8)), {
  minLength: 1,
  maxLength: 12,
});
const trackRows = fc.option(fc.array(fc.tuple(whole(0, 5), whole(0, 5)), { minLength: 2, maxLength: 13 }), { freq: 2 });

const legalDeck = fc
  .tuple(cardRows, trackRows)
  .map(([cards, track]) =>
    deckOf(
      ...cards.map(([user, does, copies], place) => `Card ${place},${user},${does},${copies}`),
      ...(track ?? []).map(([beowulf, monster], place) => `Space ${place},,S,,BD ${beowulf} GD ${monster},`),
    ),
  )
  .filter((cards) => checkList(cards).content !== undefined);
const anyOptions = fc.record({
  cards: legalDeck,
  mother: fc.boolean(),
  sloth: fc.boolean(),
  range: fc.constantFrom('exact', 'up-to'),
});

test('200 random legal decks all end with casual bots, by a win or a draw', () => {
  const ends = (options, seed) => simulate('grendel', { bots: 'casual', games: 1, seed, options }).unfinished === 0;
  fc.assert(fc.property(anyOptions, fc.nat(), ends), { seed: 793, numRuns: shortOrLong(200, 3000) });
});

test('no game is drawn as dead while random play could still draw blood', () => {
  let deadGames = 0;
  const staysDead = (options, seed) => {
    const match = played('casual', { ...options, mother: false }, seed);
    if (!match.outcome.reason.startsWith('Drawn: neither')) return;
    deadGames++;
    const { state } = match.position;
    const random = seeded(seed);
    const fewest = [...state.hits];
    for (let move = 0; move < 300; move++) {
      // The rules would end it again after each turn, so the next one is begun by hand.
      if (state.phase === 'over') beginTurn(state, random);
      const [seat] = grendel.toMove(state);
      grendel.apply(state, seat, random.pick(grendel.moves(state, seat)), random);
      expect(Math.min(state.hits[0] - fewest[0], state.hits[1] - fewest[1])).toBeGreaterThanOrEqual(0);
    }
  };
  fc.assert(fc.property(anyOptions, fc.nat(), staysDead), { seed: 793, numRuns: shortOrLong(60, 1000) });
  expect(deadGames).toBeGreaterThan(0);
});
