// Plays seeded games, and gives the scenes of each move as text.

import { renderToStaticMarkup } from 'react-dom/server';
import { withMessage } from '../../src/engine/match/log.ts';
import { createBot, createMatch } from '../../src/index.ts';

const textOf = (content) =>
  renderToStaticMarkup(content)
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** What `seat` is shown, or a spectator. `wrap` puts a scene's content into what it needs around it. */
export function scenesOfAGame(game, scenesOf, { options, seed = 1, seat, wrap = (content) => content }) {
  const [match, bot] = [createMatch(game.id, { options, seed }), createBot(game.id, 'casual', { seed })];
  const [moves, log] = [[], []];
  while (!match.outcome) {
    const [mover] = match.toMove;
    const before = match.view(seat);
    match.play(mover, bot.choose(match.view(mover), match.moves(mover)));
    const after = match.view(seat);
    const entries = match
      .log(seat)
      .slice(log.length)
      .map((entry) => withMessage(game, after, entry));
    log.push(...entries);
    const scenes = scenesOf({ game, entries, log, before, after, mine: seat ? [seat] : [] });
    const texts = scenes.map(({ content, board }) => textOf(wrap(content, board ?? after)));
    moves.push({ entries, before, after, scenes, texts });
  }
  return moves;
}
