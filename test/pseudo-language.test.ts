// All that the games say comes from their catalogues. `browser/pseudo-language.test.ts` checks the page.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ENGLISH, PSEUDO_LANGUAGE } from '../src/engine/language/language.ts';
import { addCatalogue, words } from '../src/engine/language/words.ts';
import { RunningMatch } from '../src/engine/match/match.ts';
import { optionFields } from '../src/engine/options.ts';
import { seeded } from '../src/engine/random.ts';
import { englishIn, textsOfExamples } from './support/games/english.ts';
import { SET_UPS } from './support/games/set-ups.ts';
import { shortOrLong } from './support/length.ts';

async function useLanguage(language) {
  for (const path of readdirSync('src', { recursive: true })) {
    const [, name] = /([\w-]+)[\\/]messages[\\/]en\.ts$/.exec(path) ?? [];
    if (name) addCatalogue(name, (await import(/* @vite-ignore */ resolve('src', path))).default, language);
  }
}

beforeAll(() => useLanguage(PSEUDO_LANGUAGE));
afterAll(() => useLanguage(ENGLISH));

/** Our own fights are in the catalogue. Our legends are files like any user's. */ const usersTextOf = (
  game,
  { custom, cards = '' },
) => (game.id === 'andor' ? textsOfExamples('andor') : `${cards} ${JSON.stringify(custom ?? '')}`);

const cardPhrases = ({ group, title, story, now, rules, parts = [] }) => [
  ...[group, title, story, now, ...rules],
  ...parts.flatMap((part) => [part.title, ...part.rules]),
];

/** Most moves are a bot's, so that a game gets far. */
function phrasesOfAGame(game, options, seed) {
  const [random, notebook] = [seeded(seed, 1), {}];
  const match = RunningMatch.start(game, options, seeded(seed));
  const phrases = match.seats.map((seat) => game.seatName(seat, match.rules.options));
  for (let made = 0; made < shortOrLong(150, 3000) && !match.outcome; made++) {
    const [seat] = match.toMove;
    const [view, moves] = [match.view(seat), match.moves(seat)];
    const move = random.below(5) > 0 ? game.bot.casual(view, moves, random, notebook) : random.pick(moves);
    const earlier = random.pick(match.steps)?.move ?? move;
    phrases.push(game.prompt(view), game.describe(view, move), game.describe(view, random.pick(moves)));
    phrases.push(game.bot.purpose?.(view, move), !moves.includes(earlier) && game.whyNot?.(view, earlier));
    if (made % 50 === 0) phrases.push(...(game.cards?.(view) ?? []).flatMap(cardPhrases));
    match.play(seat, move);
  }
  for (const { text, sums = [] } of match.seats.flatMap((seat) => match.log(seat)))
    phrases.push(text, ...sums.flatMap(({ label, terms }) => [label, ...terms.map(([, why]) => why)]));
  return [...phrases, match.outcome?.reason];
}

test.each(SET_UPS)('$name says nothing in English but the texts of its file', ({ game, options }) => {
  const fields = optionFields(game).flatMap(({ title, help, labels = {} }) => [title, help, ...Object.values(labels)]);
  const games = shortOrLong([1], [1, 2, 3]).flatMap((seed) => phrasesOfAGame(game, options, seed));
  const texts = [game.title, ...fields, ...games].filter(Boolean).map(words);
  expect(englishIn(texts, usersTextOf(game, options)).slice(0, 20)).toEqual([]);
});
