// What every game promises, checked on seeded random play.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tryWords } from '../../../src/engine/language/words.ts';
import { textOf, withMessage } from '../../../src/engine/match/log.ts';
import { RunningMatch } from '../../../src/engine/match/match.ts';
import { advance, eventsFor } from '../../../src/engine/match/position.ts';
import { checkRecord } from '../../../src/engine/match/record.ts';
import { seeded } from '../../../src/engine/random.ts';
import { labelledSum } from '../../../src/engine/sum.ts';
import { shortOrLong } from '../length.ts';

const json = (value) => JSON.stringify(value);
const throughJson = (value) => JSON.parse(json(value));

/**
 * What a seat hears of a move, here and in another world that looks the same to it: whole entries, with their facts and
 * the arguments of their messages. It gives nothing where the move itself tells the worlds apart.
 */
export function heardInTwoWorlds(match, seat, random) {
  const { game } = match.rules;
  const [mover] = match.toMove;
  const other = { ...match.position, state: game.imagine(match.view(seat), random) };
  const move = random.pick(match.moves(mover));
  if (!game.moves(other.state, mover).includes(move)) return undefined;
  const luck = random.below(1000);
  const [here, there] = [match.position, other].map((position) =>
    advance(match.rules, position, { seat: mover, move }, seeded(luck)),
  );
  if (json(game.view(here[0].state, seat)) !== json(game.view(there[0].state, seat))) return undefined;
  // A move may bring a secret to light and leave no trace in the view, as when an image vanishes.
  if ([here, there].some(([, { events = [] }]) => events.some(({ reveals }) => reveals))) return undefined;
  return { here: eventsFor(here[1], seat), there: eventsFor(there[1], seat) };
}

/** `favoured` narrows a seat's random moves to the rare ones that must come up, and `onEnd` is shown each match. */
export function keepsTheContract(game, options, { favoured = () => [], onEnd = () => {} } = {}) {
  /** Calls `check` before each move of a few games, in which half of the moves are random, or most where bots plan. */
  function atEachDecision(check, every = 1) {
    const playOne = (seed) => {
      const [random, notebook] = [seeded(seed, 1), {}];
      const match = RunningMatch.start(game, options, seeded(seed));
      for (let n = 0; n < 240 && !match.outcome; n++) {
        if (n % every === seed % every) check(match, random);
        const seat =
          random.below(8) === 0
            ? random.pick(match.seats.filter((one) => match.moves(one).length > 0))
            : match.toMove[0];
        const sensible = match.toMove.includes(seat) && random.below(game.bot.plans ? 12 : 2) === 0;
        const rare = favoured(match, seat);
        match.play(
          seat,
          rare.length > 0
            ? random.pick(rare)
            : sensible
              ? game.bot.casual(match.view(seat), match.moves(seat), random, notebook)
              : random.pick(match.moves(seat)),
        );
      }
      check(match, random);
      onEnd(match);
    };
    fc.assert(fc.property(fc.nat(), playOne), { seed: 793, numRuns: shortOrLong(1, 5), endOnFailure: true });
  }

  test('a waiting seat has a move, and every listed move applies and has words', () => {
    atEachDecision((match, random) => {
      expect(match.toMove.length > 0).toBe(!match.outcome);
      for (const seat of match.toMove) expect(match.moves(seat)).not.toEqual([]);
      for (const seat of match.seats) {
        const moves = match.moves(seat);
        const view = match.view(seat);
        expect(new Set(moves).size).toBe(moves.length);
        const entries = moves.flatMap(
          (move) => advance(match.rules, match.position, { seat, move }, random)[1].events ?? [],
        );
        const phrases = [
          ...moves.map((move) => game.describe(view, move)),
          ...entries.map(({ text }) => (/^[\w-]+\.[\w-]+$/.test(text) ? undefined : text)),
          ...entries.flatMap(({ translatableSums = [] }) => translatableSums.map(labelledSum)),
          game.picture(view),
          game.prompt(view),
        ];
        const isFaulty = (phrase) => /undefined|NaN|\[object/.test(tryWords(phrase) ?? 'undefined');
        expect(phrases.filter(isFaulty)).toEqual([]);
      }
    }, 3);
  });

  test('an unlisted move is refused and changes nothing', () => {
    const known = ['', 'pass', 'go:99', 'play:', '__proto__'];
    atEachDecision((match, random) => {
      const before = json([match.position, match.steps.length]);
      for (const seat of match.seats) {
        known.push(...match.moves(seat).slice(0, 3));
        const move = random.pick(known);
        if (game.isLegal && !match.outcome)
          expect(
            known.filter((one) => game.isLegal(match.position.state, seat, one) !== match.moves(seat).includes(one)),
          ).toEqual([]);
        if (!match.moves(seat).includes(move)) expect(() => match.play(seat, move)).toThrow(/cannot play|is over/);
      }
      expect(json([match.position, match.steps.length])).toBe(before);
    }, 2);
  });

  test('a record saved at any decision reopens to the same views, and replays exactly', () => {
    atEachDecision((match) => {
      const reopened = RunningMatch.resume(game, checkRecord(throughJson(match.record())), seeded(0));
      expect(reopened.exact).toBe(true);
      expect(throughJson(match.position.state)).toEqual(match.position.state);
      for (const seat of [...match.seats, undefined])
        expect(json([reopened.view(seat), reopened.log(seat)])).toBe(json([match.view(seat), match.log(seat)]));
    }, 47);
  });

  test('each seat can word its whole log again, from the facts and its present view', () => {
    atEachDecision((match, random) => {
      for (const seat of [...match.seats, undefined]) {
        const [log, state] = [match.log(seat), game.imagine(throughJson(match.view(seat)), random)];
        const reworded = throughJson(log).map((entry) => withMessage(game, state, entry));
        const withoutStoredText = game.describeEvent ? reworded.map((entry) => ({ ...entry, text: '' })) : reworded;
        expect(withoutStoredText.map(textOf)).toEqual(log.map(({ text }) => text));
      }
    }, 80);
  });

  test('a record states the version of its rules, and one of later rules is refused', () => {
    const record = RunningMatch.start(game, options, seeded(1)).record();
    expect(record.setUp.rulesVersion).toBe(game.rulesVersion ?? 1);
    const later = { ...record, setUp: { ...record.setUp, rulesVersion: 99 } };
    expect(() => RunningMatch.resume(game, later, seeded(1))).toThrow(/version 99 of the rules.*A newer one/);
  });

  test('an imagined state gives the same view and the same moves', () => {
    atEachDecision((match, random) => {
      for (const seat of [...match.seats, undefined]) {
        const imagined = game.imagine(throughJson(match.view(seat)), random);
        expect(game.view(imagined, seat)).toEqual(match.view(seat));
        if (seat && !match.outcome) expect([...game.moves(imagined, seat)]).toEqual(match.moves(seat));
      }
    }, 3);
  });

  test('a seat hears the same in two worlds that it cannot tell apart', () => {
    let compared = 0;
    atEachDecision((match, random) => {
      if (match.outcome) return;
      for (const seat of [...match.seats, undefined]) {
        const heard = heardInTwoWorlds(match, seat, random);
        if (!heard) continue;
        expect(heard.there).toEqual(heard.here);
        compared++;
      }
    }, 2);
    expect(compared).toBeGreaterThan(10);
  });

  test('neither a clone nor a view shares anything that a move changes', () => {
    atEachDecision((match, random) => {
      const [seat] = match.toMove;
      if (!seat) return;
      const twin = game.clone(match.position.state);
      const view = game.view(twin, seat);
      const before = json([match.position.state, view]);
      game.apply(twin, seat, random.pick(match.moves(seat)), random);
      expect(json([match.position.state, view])).toBe(before);
    });
  });
}
