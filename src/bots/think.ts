// The requests that the page and the server send to the bots' worker. Each carries a copy of the notebook, and so does
// its reply.
import { sure } from '../engine/errors.ts';
import type { Advice, Game, Move, SeatView } from '../engine/game.ts';
import type { Briefing, Notebook } from '../engine/plans.ts';
import type { Random } from '../engine/random.ts';
import { botFor } from './bot.ts';
import { hint } from './hint.ts';
import type { BotName } from './names.ts';

export type Question = { view: SeatView } & (
  | { kind: 'move'; bot: BotName; moves: readonly Move[] }
  | { kind: 'hint'; moves: readonly Move[] }
  | { kind: 'briefing' }
);

export type AnswerTo<Asked extends Question> = { move: Move; hint: Advice; briefing: Briefing }[Asked['kind']];

export interface Thought {
  answer: AnswerTo<Question>;
  notebook: Notebook;
}

export function think(game: Game, question: Question, random: Random, notebook: Notebook): Thought {
  const { view } = question;
  switch (question.kind) {
    case 'move':
      return { answer: botFor(game, question.bot, random, notebook).choose(view, question.moves), notebook };
    case 'hint':
      return { answer: hint(game, view, question.moves, random, notebook), notebook };
    case 'briefing':
      return { answer: sure(game.bot.plans).brief(view, random, notebook), notebook };
  }
}
