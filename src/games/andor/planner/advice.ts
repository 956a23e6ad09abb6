// The planner's answer to any question of the game.

import { sure } from '../../../engine/errors.ts';
import type { Advice, Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { best } from '../../../engine/lists.ts';
import { sentences } from '../../../engine/phrases.ts';
import { partsOf } from '../base/actions.ts';
import { askedIn, contextOf } from '../base/agenda.ts';
import { hourOf } from '../base/heroes/time.ts';
import type { Context } from '../base/legend.ts';
import type { Hero } from '../base/pieces.ts';
import { answersOf } from '../base/rules.ts';
import { heroOf, present } from '../base/state.ts';
import { type BaseStep, GOODS } from '../base/step.ts';
import type { View } from '../base/view.ts';
import { type Guidance, NO_GUIDANCE, ruleOfThumb } from './acting/answers.ts';
import { outOfTurn } from './acting/free-actions.ts';
import { afterwards } from './acting/try-out.ts';
import { turnMove } from './acting/turns.ts';
import { byVerb, worthiest } from './acting/worth.ts';
import { nextJobId, reasonFor } from './briefing.ts';
import type { LegendKnowledge } from './legend-knowledge.ts';
import { memoryIn } from './memory.ts';
import { say } from './messages/index.ts';
import { nextAct, type PlannerConfig, type SearchResult, scoreIn, think } from './thinking.ts';
import { awaitsFirstTurns } from './trust.ts';

const TRIED_OUT = ['share', 'encourage', 'event', 'lose-farmer'];
/** Answers that roll a die, so that trying them once says nothing. */
const GAMBLES = ['drink'];
const LOST = -1000;
/** The rule of thumb's answer is kept unless another scores this much more. */
const WORTH_A_CHANGE = 0.004;

const THUMB_REASONS: Record<string, Phrase> = {
  muster: say('hint-muster'),
  'answer-call': say('hint-answer-call'),
  consent: say('hint-consent'),
  aim: say('hint-aim'),
  lead: say('hint-lead'),
  'go-on': say('hint-go-on'),
};

export function thumbAnswer(
  knowledge: LegendKnowledge,
  context: Context,
  moves: readonly Move[],
  guidance = NO_GUIDANCE,
): Move {
  const hero = heroOf(context.state, askedIn(context.state));
  return worthiest(moves, knowledge.ruleOfThumb?.(context, hero) ?? ruleOfThumb(context, hero, guidance) ?? byVerb({}));
}

function shareWords({ state }: Context, move: Move): Phrase | undefined {
  const step = present(state) as BaseStep;
  if (step.kind === 'share' && step.amount < 0) return say('hint-share-loss');
  const good = GOODS.find((one) => one === partsOf(move)[0]);
  return good && say(`hint-share-${good}`);
}

/** Makes the table's first plan, if there is none yet to judge by. */
function triedAnswer(
  knowledge: LegendKnowledge,
  context: Context,
  config: PlannerConfig,
  moves: readonly Move[],
): Advice {
  const memory = memoryIn(config.notebook, context.state);
  const after = (move: Move): Context =>
    afterwards(context, askedIn(context.state), move, (trial, answers) => thumbAnswer(knowledge, trial, answers));
  const usual = thumbAnswer(knowledge, context, moves);
  const likely = after(usual);
  memory.plan ??= config.openingFor(context.state);
  if (!memory.plan && !likely.state.outcome) think(likely, config);
  const scoreAfter = (move: Move): number => {
    const trial = after(move);
    if (trial.state.outcome) return trial.state.outcome.winners.length > 0 ? 0 : LOST;
    return scoreIn(trial, config, memory);
  };
  const sound = moves.filter((move) => !GAMBLES.includes(move));
  const move = best(sound, (one) => scoreAfter(one) + (one === usual ? WORTH_A_CHANGE : 0));
  return { move, why: sentences(shareWords(context, move), say('hint-tried-out')) };
}

function holdingBack(context: Context, config: PlannerConfig, moves: readonly Move[]): Advice {
  if (moves.includes('skip:event')) return { move: 'decline', why: say('hint-see-event') };
  const { schedule } = think(context, config);
  const skips = schedule.flatMap(({ job, day }) =>
    job.kind === 'skip' && day === context.state.day ? `skip:${job.target}` : [],
  );
  const move = skips.find((skip) => moves.includes(skip));
  return move ? { move, why: say('hint-skip') } : { move: 'decline', why: say('hint-save-star-shield') };
}

/** Where a figure is wanted: where a goal asks for it, or else at the next battle. */
function placeFor({ world, schedule }: SearchResult, figure: string): number | null {
  const need = world.needs.find(({ prospect: { aim } }) => aim.kind === 'lead' && aim.figure === figure);
  return need?.space ?? schedule.find(({ kind, job }) => kind === 'work' && job.kind === 'fight')?.space ?? null;
}

function guidanceFor(context: Context, config: PlannerConfig): Guidance {
  const { state } = context;
  const { battle, leadingTo } = memoryIn(config.notebook, state);
  const step = present(state) as BaseStep;
  const remembered = { ...NO_GUIDANCE, battle, leadingTo };
  if (step.kind === 'lead' && leadingTo === null)
    return { ...remembered, leadingTo: placeFor(think(context, config, false), step.figure) };
  if (step.kind !== 'muster') return remembered;
  const result = think(context, config, false);
  return { ...remembered, isIdle: (id) => nextAct(result, id)?.day !== state.day };
}

function takingATurn(
  context: Context,
  config: PlannerConfig,
  hero: Hero,
  moves: readonly Move[],
  explains: boolean,
): Advice {
  const { state } = context;
  const result = think(context, config);
  const { memory } = result;
  memory.leadingTo = memory.battle = null;
  const when = `${hero.id} on ${hero.space}, day ${state.day}, hour ${hourOf(state, hero)}`;
  const items = memory.putDown?.when === when ? memory.putDown.items : [];
  const legal = moves.filter((move) => !items.some((item) => move === `take:${item}`));
  const isCautious = awaitsFirstTurns(state, config.notebook, memory);
  const { move, why } = turnMove({ context, hero, legal, result, isCautious });
  // A person may not follow a hint, so only a companion's move is counted on.
  const isCompanion = !config.notebook.people?.includes(hero.id);
  if (isCompanion && move.startsWith('drop:')) memory.putDown = { when, items: [...items, move.slice('drop:'.length)] };
  if (why || !explains) return { move, why };
  return { move, why: reasonFor(context, result, hero.id, move), job: nextJobId(result, hero.id) };
}

/** `explains` is false where nobody will read why. */
export function advise(
  knowledge: LegendKnowledge,
  view: View,
  moves: readonly Move[],
  config: PlannerConfig,
  explains: boolean,
): Advice {
  const context = contextOf(knowledge.rules, view);
  const hero = heroOf(view, sure(view.seat));
  const memory = memoryIn(config.notebook, view);
  if (askedIn(view) !== hero.id)
    return { move: outOfTurn(context, hero, moves) ?? sure(moves[0]), why: say('hint-out-of-turn') };
  if (!memory.own.includes(hero.id) && !config.notebook.people?.includes(hero.id)) memory.own.push(hero.id);

  const { kind } = present(view);
  if (kind === 'turn' || kind === 'walk') return takingATurn(context, config, hero, moves, explains);
  if (kind === 'hold-back') return holdingBack(context, config, moves);
  const listed = answersOf(context, hero.id).filter((move) => moves.includes(move));
  const answers = listed.length > 0 ? listed : moves;
  // Answers are not tried out in a battle, where the result would depend on the imagined dice.
  if (!view.battle && (TRIED_OUT.includes(kind) || knowledge.triedOut?.includes(kind)))
    return triedAnswer(knowledge, context, config, answers);
  return {
    move: thumbAnswer(knowledge, context, answers, guidanceFor(context, config)),
    why: THUMB_REASONS[kind] ?? say('hint-rule-of-thumb'),
  };
}
