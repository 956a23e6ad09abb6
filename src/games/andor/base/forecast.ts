// What the rules will do next, worked out on a copy.

import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { sentences } from '../../../engine/phrases.ts';
import { seeded } from '../../../engine/random.ts';
import { partsOf } from './actions.ts';
import { answer, askedIn, contextOf, firstAnswers, queue, run, trialOf } from './agenda.ts';
import { foeOf } from './battle/foes.ts';
import { battleFor, fightMove, targetsIn } from './battle/targets.ts';
import { dangerOn } from './board/journeys.ts';
import { RETIRED } from './heroes/time.ts';
import { usable } from './items/items.ts';
import type { Chance, Context } from './legend.ts';
import { say } from './messages/index.ts';
import { type HeroId, type Ids, LETTERS, type Target } from './pieces.ts';
import { apply, isLegal } from './rules.ts';
import { copyOfState, heroOf, type Loss, partyOf, present } from './state.ts';
import type { SunrisePart } from './step.ts';
import { SUNRISE_PARTS } from './step.ts';
import { nameOfPart, sunrise, sunriseIn } from './sunrise/sunrise.ts';
import { creatureName, figureName } from './words/names.ts';

/** Lets all that is queued happen, with the first answer to each question. */
export function playOut(trial: Context): void {
  const { state } = trial;
  for (run(trial); !state.outcome && state.agenda.length > 0; run(trial)) {
    const hero = heroOf(state, askedIn(state));
    answer(trial, hero, sure(firstAnswers(trial, hero, 1)[0]));
  }
}

/** Plays the next sunrise, or the rest of this one, on a copy. It skips the event, which cannot be foreseen. */
function riseIn(trial: Context, from: SunrisePart | undefined, skipped: SunrisePart[] = []): void {
  if (from) queue(trial, { kind: 'sunrise', part: from, asks: false });
  else {
    for (const hero of partyOf(trial.state)) hero.asleep = true;
    sunrise(trial);
  }
  trial.state.today.skipped.push('event', ...skipped);
  playOut(trial);
}

export type Doom<Own extends Ids = Ids> = Loss<Own> & { warning: Phrase };

function doomIn<Own extends Ids>({ state, rules }: Context<Own>): Doom<Own> | undefined {
  return state.loss ? { ...state.loss, warning: sure(rules.losses.get(state.loss.kind)).warning(state) } : undefined;
}

/** The harm, short of losing, that the cards name for the letters that the narrator has passed on a trial. */
function cautionsOn({ state, cards }: Context, trial: Context): Phrase[] {
  const passed = LETTERS.slice(LETTERS.indexOf(state.narrator) + 1, LETTERS.indexOf(trial.state.narrator) + 1);
  return cards.flatMap((card) => {
    const caution = card.caution?.(state);
    return caution && passed.includes(caution.letter) ? caution.text : [];
  });
}

export interface Forecast<Own extends Ids = Ids> {
  /** Where each creature and each moving figure will stand. */
  marches: { name: Phrase; from: number; to: number }[];
  shieldsLost: number;
  cautions: Phrase[];
  /** How that sunrise would lose the legend. */
  doom: Doom<Own> | undefined;
}

const SHIELDS_TO_SPARE = 99;

export function forecast<Own extends Ids>(context: Context<Own>): Forecast<Own> {
  const { state } = context;
  if (state.outcome) return { marches: [], shieldsLost: 0, cautions: [], doom: undefined };
  const real = trialOf(context);
  riseIn(real, sunriseIn(state)?.part);

  // This copy gets extra shields, so that a fallen castle does not cut the march short.
  const whole = trialOf(context);
  const marched = [...whole.state.creatures];
  const moved = [...whole.state.figures];
  whole.state.shields = SHIELDS_TO_SPARE;
  riseIn(whole, sunriseIn(state)?.part);

  const creatures = state.creatures.map(({ kind, space }, index) => ({
    name: creatureName(kind),
    from: space,
    to: sure(marched[index]).space,
  }));
  const figures = state.figures.map(({ id, space }, index) => ({
    name: figureName(context, id),
    from: space,
    to: sure(moved[index]).space,
  }));
  return {
    marches: [...creatures, ...figures].filter(({ from, to }) => from !== to),
    shieldsLost: SHIELDS_TO_SPARE - whole.state.shields,
    cautions: cautionsOn(context, whole),
    doom: doomIn(real),
  };
}

/** The fewest parts of the coming sunrise that the Star Shield must skip to save the legend, if it can. */
function partsToSkip(context: Context): SunrisePart[] | undefined {
  const { state } = context;
  const uses = Math.max(0, ...partyOf(state).map((hero) => usable(hero, 'star-shield')?.uses ?? 0));
  const from = sunriseIn(state)?.part;
  const parts = SUNRISE_PARTS.slice(SUNRISE_PARTS.indexOf(from ?? 'event')).filter((part) => part !== 'event');
  const pairs = parts.flatMap((first, place) => parts.slice(place + 1).map((second) => [first, second]));
  return [...parts.map((part) => [part]), ...pairs].find((skipped) => {
    if (skipped.length > uses) return false;
    const trial = trialOf(context);
    riseIn(trial, from, skipped);
    return !trial.state.loss;
  });
}

/** How a warning begins that the coming sunrise would lose the legend. */
export function doomHeadline(context: Context): Phrase {
  const parts = partsToSkip(context);
  return parts ? say('warn-sunrise-unless', { parts: parts.map(nameOfPart) }) : say('warn-sunrise');
}

function sunriseWarning(context: Context): Phrase | undefined {
  const { state } = context;
  const { doom, cautions } = forecast(context);
  const isLastAwake = state.markers.filter((hour) => hour !== RETIRED).length <= 1;
  if (!doom || !isLastAwake) return sentences(...cautions) || undefined;
  return sentences(doomHeadline(context), doom.warning, ...cautions);
}

/** The Star Shield's bearer is about to let the rest of a sunrise happen. */
function lastChanceWarning(context: Context): Phrase | undefined {
  const isLastChance = sunriseIn(context.state)?.part !== 'event';
  const doom = isLastChance && forecast(context).doom;
  return doom ? sentences(say('warn-rest-of-sunrise'), doom.warning) : undefined;
}

function victoryWarning(context: Context, hero: HeroId, target: Target): Phrase | undefined {
  const trial = trialOf(context);
  foeOf(trial, target).defeated?.(trial, battleFor(trial, target, [heroOf(trial.state, hero)]));
  playOut(trial);
  const doom = doomIn(trial);
  const cautions = cautionsOn(context, trial);
  if (doom) return sentences(say('warn-victory'), doom.warning, ...cautions);
  return cautions.length > 0 ? sentences(say('warn-victory-moves-narrator'), ...cautions) : undefined;
}

/** How a move would lose the legend by itself, before any die is rolled or card is drawn. */
function certainDoom({ rules, state }: Context, hero: HeroId, move: Move): Doom | undefined {
  const random = seeded(0);
  const world = copyOfState(state);
  let luckCame = false;
  const byLuck = <Result>(result: Result): Result => {
    luckCame ||= !world.outcome;
    return result;
  };
  const table: Chance = { roll: (sides) => byLuck(random.roll(sides)), draw: (bag) => byLuck(random.draw(bag)) };
  const trial = contextOf(rules, world, table);
  apply(trial, hero, move);
  return luckCame ? undefined : doomIn(trial);
}

/** What a player should know before a legal move that would lose the legend, or do it avoidable harm. */
export function warning(context: Context, hero: HeroId, move: Move): Phrase | undefined {
  const { state } = context;
  if (!isLegal(context, hero, move)) return undefined;
  if (move === 'end-day') return sunriseWarning(context);
  if (move === 'decline' && present(state) === sunriseIn(state)) return lastChanceWarning(context);
  const doom = certainDoom(context, hero, move);
  if (doom) return sentences(say('warn-move'), doom.warning);
  const [verb, subject] = partsOf(move);
  if (verb === 'go') return dangerOn(context, heroOf(state, hero), Number(subject));
  const target = targetsIn(context).find((one) => fightMove(one) === move);
  if (!target) return undefined;
  return sentences(victoryWarning(context, hero, target), foeOf(context, target).warns?.(state, target)) || undefined;
}
