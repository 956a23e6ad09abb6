// Decides what the dice of a page show.

import { scripted } from '../../src/engine/chance.ts';
import { RunningMatch } from '../../src/engine/match/match.ts';

/** The random word that picks the thing at `index` out of `count` things, such as a face of a die. */
export const wordFor = (index, count) => Math.floor(((index + 0.5) / count) * 2 ** 32);

/** Any three of these dice in a row make 16. That always misses, so no duel ends before its test does. */
export const ALWAYS_MISS = [5, 5, 6].map((face) => wordFor(face - 1, 6));

/** In the page: the dice take these words in order, and begin again after the last. */
export function loadDice(words) {
  const real = crypto.getRandomValues.bind(crypto);
  let taken = 0;
  // The dice fetch many words at a time, and use the last first.
  const next = (array) => array.map(() => words[taken++ % words.length]).reverse();
  crypto.getRandomValues = (array) => (array.length > 16 ? next(array) : real(array));
}

/** The random words that give the rolls and draws of a record's set-up, and those of its steps. */
export function wordsFor(game, { options, setUp, steps }) {
  const words = [];
  const script = scripted([setUp, ...steps].flatMap(({ chance = [] }) => chance));
  const note = (index, among) => words.push(wordFor(index, among));
  const match = RunningMatch.start(game, options, {
    roll(sides) {
      const face = script.roll(sides);
      note(face - 1, sides);
      return face;
    },
    draw(bag) {
      const before = [...bag];
      const item = script.draw(bag);
      note(before.indexOf(item), before.length);
      return item;
    },
  });
  const ofSetUp = words.splice(0);
  for (const { seat, move } of steps) match.play(seat, move);
  return { ofSetUp, ofSteps: words };
}
