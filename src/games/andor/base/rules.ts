// The base put together with a legend, and the moves of a position.

import { quote, Refusal, sure } from '../../../engine/errors.ts';
import type { GameEvent, Move } from '../../../engine/game.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { addMoves, type Chosen, findMove, NONE, partsOf, requestsFor } from './actions.ts';
import { answer, answersTo, askedIn, questionOf, queue, run } from './agenda.ts';
import { BATTLE_STEPS } from './battle/battle.ts';
import { CLEAR_STEPS, FOES } from './battle/foes.ts';
import { LOSS_STEPS } from './battle/losses.ts';
import { ROLL_STEPS } from './battle/rolls.ts';
import { FIGURES, LOSSES } from './board/creatures.ts';
import { askOwners, consent } from './heroes/consent.ts';
import { freeActions } from './heroes/free-actions.ts';
import { SHARING_STEPS } from './heroes/sharing.ts';
import { MARKER_CHOICES, sharesTime } from './heroes/time.ts';
import { TURN_STEPS } from './heroes/turn.ts';
import { TRADE_STEPS } from './items/handling.ts';
import type { Action, Card, Context, EventReader, Legend, Question, Request, Rules, StepRules } from './legend.ts';
import { say } from './messages/index.ts';
import type { Hero, HeroId, Ids } from './pieces.ts';
import { heroOf, present, type State } from './state.ts';
import { EVENT_STEPS } from './sunrise/event-steps.ts';
import { SUNRISE_STEPS } from './sunrise/sunrise.ts';
import { EVENT_WORDS } from './words/events.ts';

const STEPS: StepRules = {
  ...TURN_STEPS,
  ...SHARING_STEPS,
  ...TRADE_STEPS,
  ...SUNRISE_STEPS,
  ...EVENT_STEPS,
  ...BATTLE_STEPS,
  ...LOSS_STEPS,
  ...ROLL_STEPS,
  ...CLEAR_STEPS,
  consent,
  agreed: (context, { who, move }) => make(context, chosenBy(context, who, move)),
};

/** The base calls a legend's rules only with that legend's own states, so it can forget their types. */
function merged<Entry>(base: object, own: object): ReadonlyMap<string, Entry> {
  const taken = Object.keys(own).find((id) => id in base);
  if (taken) throw new Error(`A legend cannot use the id ${quote(taken)}, which the base has.`);
  return new Map(Object.entries({ ...base, ...own }));
}

/** Gives each entry the fields of all, because V8 reads objects of one shape several times faster. */
function inOneShape<Entry extends object>(entries: ReadonlyMap<string, Entry>): ReadonlyMap<string, Entry> {
  const fields = [...new Set([...entries.values()].flatMap((entry) => Object.keys(entry) as (keyof Entry)[]))];
  const reshape = (entry: Entry): Entry =>
    typeof entry === 'function' ? entry : (Object.fromEntries(fields.map((field) => [field, entry[field]])) as Entry);
  return new Map([...entries].map(([id, entry]) => [id, reshape(entry)]));
}

export function rulesFor<Own extends Ids>(legend: Legend<Own>): Rules {
  const cards = inOneShape(merged<Card>({}, legend.cards));
  // One game asks for the same list move after move, so the last answer is kept.
  let last: { ids: readonly string[]; cards: Card[] } = { ids: [], cards: [] };
  return {
    cards,
    cardsOf(ids) {
      if (last.ids !== ids) last = { ids, cards: ids.map((id) => sure(cards.get(id))) };
      return last.cards;
    },
    steps: inOneShape(merged(STEPS, legend.steps)),
    foes: merged(FOES, legend.foes),
    figures: merged(FIGURES, legend.figures),
    items: merged({}, legend.items),
    losses: merged(LOSSES, legend.losses),
    events: merged(EVENT_WORDS, legend.events),
    causes: merged({}, legend.causes),
    purposes: merged({}, legend.purposes),
    pages: merged({}, legend.pages ?? {}),
    goalNames: merged({}, legend.goalNames ?? {}),
  };
}

/** Refuses a stored state that names a step or a card which these rules do not have. */
export function checkStored(rules: Rules, { agenda, cards }: State): void {
  for (const { kind } of agenda)
    if (!rules.steps.has(kind)) throw new Refusal('bad-record', say('unknown-step', { step: quote(kind) }));
  for (const id of cards)
    if (!rules.cards.has(id)) throw new Refusal('bad-record', say('unknown-card', { card: quote(id) }));
}

/** A hero, and the question that is being asked. */
interface Situation {
  hero: Hero;
  step: Ids['step'];
  question: Question<Ids['step']>;
}

function situationOf(context: Context, id: HeroId): Situation {
  const step = present(context.state);
  return { hero: heroOf(context.state, id), step, question: questionOf(context) };
}

const isAsked = ({ hero, step }: Situation): boolean => step.hero === hero.id;

const answersFor = (context: Context, now: Situation): readonly Action[] =>
  isAsked(now) ? answersTo(context, now.question, now.step) : NONE;

/** The moves that a hero can make without answering the present question, such as free actions. */
function asidesFor(context: Context, now: Situation): readonly Action[] {
  const { hero, question } = now;
  if (hero.asleep) return NONE;
  const free = question.allowsFreeActions ? freeActions(context, hero) : NONE;
  return question.takesTime && sharesTime(context.state) && isAsked(now) ? [...MARKER_CHOICES, ...free] : free;
}

function listAnswers(context: Context, now: Situation): Move[] {
  const moves: Move[] = [];
  addMoves(moves, context, now.hero, answersFor(context, now), now.step);
  const only = moves.length > 0 && now.question.only?.(context, now.hero);
  return only ? moves.filter((move) => only.includes(move)) : moves;
}

/** The answers to the present question, if it is this hero's. */
export const answersOf = (context: Context, id: HeroId): Move[] =>
  context.state.outcome ? [] : listAnswers(context, situationOf(context, id));

export function movesOf(context: Context, id: HeroId): Move[] {
  if (context.state.outcome) return [];
  const now = situationOf(context, id);
  const moves = listAnswers(context, now);
  addMoves(moves, context, now.hero, asidesFor(context, now), undefined);
  return moves;
}

/** Lists only the moves with the same verb. */
export function isLegal(context: Context, id: HeroId, move: Move): boolean {
  if (context.state.outcome) return false;
  const now = situationOf(context, id);
  const [verb] = partsOf(move);
  const isAmong = (actions: readonly Action[]): boolean => {
    const moves: Move[] = [];
    const withTheVerb = actions.filter((action) => action.verb === verb);
    addMoves(moves, context, now.hero, withTheVerb, now.step);
    return moves.includes(move);
  };
  const isAllowed = (): boolean => now.question.only?.(context, now.hero)?.includes(move) ?? true;
  return (isAmong(answersFor(context, now)) && isAllowed()) || isAmong(asidesFor(context, now));
}

const findAnswer = (context: Context, now: Situation, move: Move): Chosen | undefined =>
  findMove(context, now.hero, answersFor(context, now), now.step, move);

const findAside = (context: Context, now: Situation, move: Move): Chosen | undefined =>
  findMove(context, now.hero, asidesFor(context, now), undefined, move);

/** A listed move in words. */
export function describe(context: Context, id: HeroId, move: Move): Phrase | undefined {
  if (context.state.outcome) return undefined;
  const now = situationOf(context, id);
  const chosen = findAnswer(context, now, move) ?? findAside(context, now, move);
  return chosen?.action.words(context, now.hero, chosen.choice, now.step);
}

export const describeEvent = (reader: EventReader, event: GameEvent): Message =>
  sure(reader.rules.events.get(event.kind))(event, reader);

export function prompt(context: Context): Phrase {
  const { state } = context;
  return state.outcome?.reason ?? questionOf(context).ask(context, heroOf(state, askedIn(state)), present(state));
}

/** A listed move, as found for its hero. */
interface Found extends Chosen {
  now: Situation;
  isAside: boolean;
}

function chosenBy(context: Context, id: HeroId, move: Move): Found {
  const now = situationOf(context, id);
  const chosen = findAnswer(context, now, move);
  const { action, choice } = chosen ?? sure(findAside(context, now, move));
  return { action, choice, now, isAside: !chosen };
}

function make(context: Context, found: Found): void {
  const { action, choice, now, isAside } = found;
  if (!isAside) {
    answer(context, now.hero, found);
    return;
  }
  action.effect?.(context, now.hero, choice, undefined);
  // What follows from a free action between two rounds waits until the battle is over.
  if (!context.state.battle) queue(context, { kind: 'settle-up' });
}

const requestsIn = (context: Context, found: Found): Request[] =>
  requestsFor(context, found.now.hero, found, found.isAside ? undefined : found.now.step);

/** The heroes who must agree to a listed move, in the order in which they are asked. */
export const ownersAskedBy = (context: Context, id: HeroId, move: Move): HeroId[] =>
  requestsIn(context, chosenBy(context, id, move)).map(({ owner }) => owner);

/** Plays a listed move. */
export function apply(context: Context, id: HeroId, move: Move): void {
  const found = chosenBy(context, id, move);
  const requests = found.action.requests ? requestsIn(context, found) : NONE;
  if (requests.length > 0) askOwners(context, id, move, requests);
  else make(context, found);
  run(context);
}
