// The base put together with a legend, and the moves of a position.
import { quote, Refusal, sure } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import { type Chosen, findMove, movesIn, NONE } from './actions.ts';
import { answer, answersTo, askedIn, questionOf, queue, run } from './agenda.ts';
import { BATTLE_STEPS } from './battle.ts';
import { FIGURES, LOSSES } from './creatures.ts';
import { EVENT_STEPS } from './event-steps.ts';
import { CLEAR_STEPS, FOES } from './foes.ts';
import { freeActions } from './free-actions.ts';
import { TRADE_STEPS } from './handling.ts';
import type { Action, Context, Legend, Rules, StepRules } from './legend.ts';
import type { Hero, HeroId, Ids } from './pieces.ts';
import { ROLL_STEPS } from './rolls.ts';
import { SHARING_STEPS } from './sharing.ts';
import { heroOf, present, type State } from './state.ts';
import { SUNRISE_STEPS } from './sunrise.ts';
import { MARKER_CHOICES, sharesTime } from './time.ts';
import { TURN_STEPS } from './turn.ts';

const STEPS: StepRules = {
  ...TURN_STEPS,
  ...SHARING_STEPS,
  ...TRADE_STEPS,
  ...SUNRISE_STEPS,
  ...EVENT_STEPS,
  ...BATTLE_STEPS,
  ...ROLL_STEPS,
  ...CLEAR_STEPS,
};

/** The base calls a legend's rules only with that legend's own states, so it can forget their types. */
function merged<Entry>(base: object, own: object): ReadonlyMap<string, Entry> {
  const taken = Object.keys(own).find((id) => id in base);
  if (taken) throw new Error(`A legend cannot use the id ${quote(taken)}, which the base has.`);
  return new Map(Object.entries({ ...base, ...own }));
}

export const rulesFor = <Own extends Ids>(legend: Legend<Own>): Rules => ({
  cards: merged({}, legend.cards),
  steps: merged(STEPS, legend.steps),
  foes: merged(FOES, legend.foes),
  figures: merged(FIGURES, legend.figures),
  items: merged({}, legend.items),
  losses: merged(LOSSES, legend.losses),
});

/** Refuses a stored state that names a step or a card which these rules do not have. */
export function checkStored(rules: Rules, { agenda, cards }: State): void {
  const refuse = (what: string): Refusal => new Refusal('bad-record', `This game is damaged: ${what}.`);
  for (const { kind } of agenda)
    if (!rules.steps.has(kind)) throw refuse(`its agenda holds a step of the unknown kind ${quote(kind)}`);
  for (const id of cards) if (!rules.cards.has(id)) throw refuse(`it has the unknown card ${quote(id)} in play`);
}

function answersFor(context: Context, hero: Hero): readonly Action[] {
  const { state } = context;
  return askedIn(state) === hero.id ? answersTo(context, questionOf(context), present(state)) : NONE;
}

/** What a hero may do beside answering the present question, which stands meanwhile. */
function asidesFor(context: Context, hero: Hero): readonly Action[] {
  if (hero.asleep) return NONE;
  const { state } = context;
  const { allowsFreeActions, takesTime } = questionOf(context);
  const free = allowsFreeActions ? freeActions(context, hero) : NONE;
  return takesTime && sharesTime(state) && askedIn(state) === hero.id ? [...MARKER_CHOICES, ...free] : free;
}

/** The answers to the present question, if it is this hero's. */
export function answersOf(context: Context, id: HeroId): Move[] {
  const { state } = context;
  if (state.outcome || askedIn(state) !== id) return [];
  const hero = heroOf(state, id);
  const moves = movesIn(context, hero, answersFor(context, hero), present(state));
  const only = questionOf(context).only?.(context, hero);
  return only ? moves.filter((move) => only.includes(move)) : moves;
}

export function movesOf(context: Context, id: HeroId): Move[] {
  const { state } = context;
  if (state.outcome) return [];
  const hero = heroOf(state, id);
  const answers = answersOf(context, id);
  const asides = asidesFor(context, hero);
  return asides.length === 0 ? answers : answers.concat(movesIn(context, hero, asides, undefined));
}

const findAnswer = (context: Context, hero: Hero, move: Move): Chosen | undefined =>
  findMove(context, hero, answersFor(context, hero), present(context.state), move);

const findAside = (context: Context, hero: Hero, move: Move): Chosen | undefined =>
  findMove(context, hero, asidesFor(context, hero), undefined, move);

/** A listed move in words. */
export function describe(context: Context, id: HeroId, move: Move): string | undefined {
  const { state } = context;
  if (state.outcome) return undefined;
  const hero = heroOf(state, id);
  const chosen = findAnswer(context, hero, move) ?? findAside(context, hero, move);
  return chosen?.action.words(context, hero, chosen.choice, present(state));
}

export function prompt(context: Context): string {
  const { state } = context;
  return state.outcome?.reason ?? questionOf(context).ask(context, heroOf(state, askedIn(state)), present(state));
}

/** Plays a listed move. */
export function apply(context: Context, id: HeroId, move: Move): void {
  const { state } = context;
  const hero = heroOf(state, id);
  const chosen = findAnswer(context, hero, move);
  if (chosen) answer(context, hero, chosen);
  else {
    const { action, choice } = sure(findAside(context, hero, move));
    action.effect?.(context, hero, choice, undefined);
    // What follows from a free action between two rounds waits until the battle is over.
    if (!state.battle) queue(context, { kind: 'settle-up' });
  }
  run(context);
}
