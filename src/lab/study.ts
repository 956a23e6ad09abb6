// A study is one run for each setting of its sweeps, and for each way round of the bots.

import { botName } from '../bots/names.ts';
import { Refusal, sure } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { total } from '../engine/lists.ts';
import { rulesOf } from '../engine/match/match.ts';
import { listOf } from '../engine/phrases.ts';
import { freshSeed } from '../engine/random.ts';
import { say } from './messages/index.ts';
import { type Plan, type PlanSettings, planOf } from './simulation.ts';
import type { Given, Sweep, Variant } from './sweeps.ts';
import { emptyTally, type Tally } from './tally.ts';

export interface Run {
  /** The swept values as a command line writes them, and as a person would. */
  setting: string;
  label: Phrase;
  plan: Plan;
  tally: Tally;
  /** In a search, the value that it tries. */
  value?: number;
}

/** The search for the value of a number at which a seat wins a wanted share. */
export interface Search {
  name: string;
  seat: Seat;
  target: number;
  runAt(value: number): Run;
}

export interface Study {
  game: Game;
  seed: number;
  /** What all runs start from, with the defaults filled in. */
  options: Given;
  /** The names of what varies. */
  swept: string[];
  runs: Run[];
  search?: Search;
}

const MOST_RUNS = 400;

/** Where the number of seats varies, the last bot takes all further seats. */
function seated(bots: PlanSettings['bots'], seats: number): string[] {
  const names = [bots].flat();
  return Array.from({ length: seats }, (_, seat) => sure(names[seat] ?? names.at(-1)));
}

export function runWith(game: Game, settings: PlanSettings, variants: Variant[]): Run {
  const setting = variants.map((variant) => variant.setting).join(' ');
  try {
    const options = variants.reduce((given, { apply }) => apply(given), (settings.options ?? {}) as Given);
    const bots = variants.length > 0 ? seated(settings.bots, rulesOf(game, options).seats.length) : settings.bots;
    const plan = { ...planOf(game, { ...settings, bots, options }), detailed: true };
    return {
      setting,
      label: listOf(
        variants.map(({ label }) => label),
        'commas',
      ),
      plan,
      tally: emptyTally(plan.seats),
    };
  } catch (error) {
    throw setting && error instanceof Refusal
      ? new Refusal(error.code, say('with-setting', { setting, fault: error.phrase }))
      : error;
  }
}

/** It has a seed of its own, so that its games and those of the first way round are independent. */
function swapped({ plan, ...run }: Run): Run[] {
  const bots = plan.bots.toReversed();
  if (bots.join() === plan.bots.join()) return [];
  return [{ ...run, plan: { ...plan, bots, seed: plan.seed + 1 }, tally: emptyTally(plan.seats) }];
}

export function studyOf(game: Game, settings: PlanSettings, sweeps: Sweep[] = [], swap = false): Study {
  if (sweeps.length > 2) throw new Refusal('wrong-use', say('too-many-sweeps'));
  const swept = sweeps.map(([first]) => first?.name ?? '');
  if (swept[0] !== undefined && swept[0] === swept[1])
    throw new Refusal('wrong-use', say('swept-twice', { name: swept[0] }));
  for (const name of [settings.bots].flat()) if (!settings.ownBots?.includes(name)) botName(name);
  const seed = settings.seed ?? freshSeed();
  const cells = sweeps.reduce<Variant[][]>(
    (earlier, sweep) => earlier.flatMap((cell) => sweep.map((variant) => [...cell, variant])),
    [[]],
  );
  if (cells.length > MOST_RUNS)
    throw new Refusal('wrong-use', say('too-many-settings', { count: cells.length, most: MOST_RUNS }));
  const runs = cells
    .map((variants) => runWith(game, { ...settings, seed }, variants))
    .flatMap((run) => [run, ...(swap ? swapped(run) : [])]);
  return { game, seed, options: rulesOf(game, settings.options).options as Given, swept, runs };
}

export const gamesDone = ({ runs }: Study): number => total(runs, ({ tally }) => tally.games);
export const gamesPlanned = ({ runs }: Study): number => total(runs, ({ plan }) => plan.games);
