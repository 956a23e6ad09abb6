// Companions for any legend of Andor. They search over plans for the whole game: see docs/companions.md.
import { sure } from '../../../engine/errors.ts';
import type { Advice, BotKnowledge, Move } from '../../../engine/game.ts';
import type { Notebook } from '../../../engine/plans.ts';
import { type Random, seeded } from '../../../engine/random.ts';
import { askedIn, contextOf } from '../agenda.ts';
import type { Context, Rules } from '../legend.ts';
import type { Hero, Ids } from '../pieces.ts';
import { answersOf } from '../rules.ts';
import { heroOf, present, type State } from '../state.ts';
import type { View } from '../view.ts';
import { briefingOf, chanceOf, reasonFor } from './briefing.ts';
import { type Guidance, NO_GUIDANCE, ruleOfThumb } from './conduct/answers.ts';
import { afterwards, bestTried } from './conduct/try-out.ts';
import { turnMove } from './conduct/turns.ts';
import { outOfTurn } from './conduct/windfalls.ts';
import { byVerb, type Worth, worthiest } from './conduct/worth.ts';
import { memoryIn } from './memory.ts';
import { type Opening, planFrom } from './openings.ts';
import { type Outlook, type Prospect, presentProspects } from './outlook.ts';
import { nextAct, scoreIn, type Thinker, think } from './thinking.ts';
import { awaitsFirstTurns } from './trust.ts';

/** The plans that a usual search scores. */
export const EFFORTS = { casual: 600, strong: 20_000 };

/** What a legend knows that its companions should. */
export interface Lore<Own extends Ids> {
  rules: Rules;
  outlook?(context: Context<Own>, present: Prospect[]): Outlook;
  /** Those that suit a game which has just been set up. */
  openings?(state: State<Own>): Opening[];
  /** For the questions of the legend's own steps. */
  ruleOfThumb?(context: Context<Own>, hero: Hero<Own>): Worth | undefined;
  /** Those of its steps whose answers are worth trying out. */
  triedOut?: Own['step']['kind'][];
}

const TRIED_OUT = ['share', 'encourage', 'event'];
/** Answers that would have a die rolled, which a trial cannot judge. */
const GAMBLES = ['drink'];
const LOST = -1000;

export function thumbAnswer(lore: Lore<Ids>, context: Context, moves: readonly Move[], guidance = NO_GUIDANCE): Move {
  const hero = heroOf(context.state, askedIn(context.state));
  return worthiest(moves, lore.ruleOfThumb?.(context, hero) ?? ruleOfThumb(context, hero, guidance) ?? byVerb({}));
}

function triedAnswer(lore: Lore<Ids>, context: Context, thinker: Thinker, moves: readonly Move[]): Advice {
  const memory = memoryIn(thinker.notebook, context.state);
  const after = (move: Move): Context =>
    afterwards(context, askedIn(context.state), move, (trial, answers) => thumbAnswer(lore, trial, answers));
  const usual = thumbAnswer(lore, context, moves);
  const likely = after(usual);
  memory.plan ??= thinker.openingFor(context.state);
  if (!memory.plan && !likely.state.outcome) think(likely, thinker);
  const scoreAfter = (move: Move): number => {
    const trial = after(move);
    if (trial.state.outcome) return trial.state.outcome.winners.length > 0 ? 0 : LOST;
    return scoreIn(trial, thinker, memory);
  };
  const sound = moves.filter((move) => !GAMBLES.includes(move));
  return {
    move: bestTried(sound, usual, scoreAfter),
    why: 'Of all the answers, it leaves the party’s plan the best chance.',
  };
}

function holdingBack(context: Context, thinker: Thinker, moves: readonly Move[]): Advice {
  if (moves.includes('skip:event'))
    return { move: 'decline', why: 'See the event first: the other steps can still be skipped then.' };
  const { script } = think(context, thinker);
  const skips = script.flatMap(({ job, day }) =>
    job.kind === 'skip' && day === context.state.day ? `skip:${job.target}` : [],
  );
  const move = skips.find((skip) => moves.includes(skip));
  return move
    ? { move, why: 'The plan gains more by this skip than by any later one.' }
    : { move: 'decline', why: 'The plan has a better use for the Star Shield.' };
}

function guidanceFor(context: Context, thinker: Thinker): Guidance {
  const { state } = context;
  const memory = memoryIn(thinker.notebook, state);
  const { kind } = present(state);
  const isLost = kind === 'lead' && memory.leadingTo === null;
  if (kind !== 'muster' && !isLost) return { ...NO_GUIDANCE, battle: memory.battle, leadingTo: memory.leadingTo };
  const thought = think(context, thinker, false);
  const led = thought.world.needs.find(
    ({ prospect: { aim } }) => aim.kind === 'lead' && aim.figure === (present(state) as { figure?: string }).figure,
  );
  return {
    battle: memory.battle,
    leadingTo:
      led?.space ??
      thought.script.find(({ kind: doing, job }) => doing === 'work' && job.kind === 'fight')?.space ??
      null,
    isIdle: (id) => nextAct(thought, id)?.day !== state.day,
  };
}

function advise(lore: Lore<Ids>, view: View, moves: readonly Move[], thinker: Thinker, explains: boolean): Advice {
  const context = contextOf(lore.rules, view);
  const hero = heroOf(view, sure(view.seat));
  const memory = memoryIn(thinker.notebook, view);
  if (askedIn(view) !== hero.id)
    return { move: outOfTurn(context, hero, moves) ?? sure(moves[0]), why: 'The game is not waiting for this hero.' };
  if (!memory.own.includes(hero.id) && !thinker.notebook.people?.includes(hero.id)) memory.own.push(hero.id);

  const { kind } = present(view);
  if (kind === 'turn' || kind === 'walk') {
    const thought = think(context, thinker);
    const isCautious = awaitsFirstTurns(view, thinker.notebook, memory);
    const { move, why } = turnMove({ context, hero, legal: moves, thought, isCautious });
    return { move, why: why || (explains ? reasonFor(context, thought, hero.id, move) : '') };
  }
  if (kind === 'hold-back') return holdingBack(context, thinker, moves);
  const listed = answersOf(context, hero.id).filter((move) => moves.includes(move));
  const answers = listed.length > 0 ? listed : moves;
  if (TRIED_OUT.includes(kind) || lore.triedOut?.includes(kind)) return triedAnswer(lore, context, thinker, answers);
  return {
    move: thumbAnswer(lore, context, answers, guidanceFor(context, thinker)),
    why: 'It serves the party best, by rule of thumb.',
  };
}

export function companions<Own extends Ids>(own: Lore<Own>): BotKnowledge<State<Own>, View<Own>> {
  // The planner calls a legend only with that legend's own states, so it can forget their types.
  const lore = own as unknown as Lore<Ids>;
  const thinkerOf = (effort: number, random: Random, notebook: Notebook): Thinker => ({
    effort,
    random,
    notebook,
    openingFor: (state) => (state.day === 1 ? planFrom(lore.openings?.(state) ?? [], state.order) : undefined),
    outlookOf(context) {
      const prospects = presentProspects(context);
      return lore.outlook?.(context, prospects) ?? { prospects };
    },
  });
  const estimate = (state: State, random: Random, notebook: Notebook): number => {
    if (state.outcome) return Number(state.outcome.winners.length > 0);
    notebook.people = [];
    return chanceOf(think(contextOf(lore.rules, state), thinkerOf(4 * EFFORTS.casual, random, notebook)).score);
  };
  return {
    casual: (view, moves, random, notebook) =>
      advise(lore, view, moves, thinkerOf(EFFORTS.casual, random, notebook), false).move,
    strong: {
      kind: 'planner',
      advise: (view, moves, random, notebook) =>
        advise(lore, view, moves, thinkerOf(EFFORTS.strong, random, notebook), true),
    },
    plans: {
      brief(view, random, notebook) {
        if (view.outcome) return { chance: estimate(view, random, notebook), jobs: [], next: [], notCountedOn: [] };
        const context = contextOf(lore.rules, view);
        return briefingOf(context, think(context, thinkerOf(EFFORTS.strong, random, notebook)));
      },
      estimate,
    },
    outOfTurn: (view, moves) => outOfTurn(contextOf(lore.rules, view), heroOf(view, sure(view.seat)), moves),
    evaluate: (state) => estimate(state, seeded(0), {}),
  };
}
