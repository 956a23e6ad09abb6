// Finds the value of a number at which a seat wins a wanted share, by bisection. This assumes that the share only rises
// or only falls. The reported runs show whether it does.

import { Refusal, sure, unknown } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { best } from '../engine/lists.ts';
import { looseName } from '../engine/text.ts';
import { say, t } from './messages/index.ts';
import { formatRate, type Rate, rateOf } from './rates.ts';
import type { PlanSettings } from './simulation.ts';
import { type Run, runWith, type Search, type Study, studyOf } from './study.ts';
import { type Given, sweepOf } from './sweeps.ts';

export interface Wanted {
  name: string;
  from: number;
  to: number;
  /** From 0 to 1. */
  target: number;
  /** The first unless given. */
  seat?: string | undefined;
}

export function searchFor(game: Game, settings: PlanSettings, { name, from, to, target, seat }: Wanted): Study {
  if (!(from < to)) throw new Refusal('wrong-use', say('bad-range', { from, to }));
  if (!(target > 0 && target < 1)) throw new Refusal('wrong-use', say('bad-target'));
  const given = (settings.options ?? {}) as Given;
  const study = studyOf(game, settings, [sweepOf(game, given, name, [from])]);
  const runAt = (value: number): Run => ({
    ...runWith(game, { ...settings, seed: study.seed }, sweepOf(game, given, name, [value])),
    value,
  });
  const runs = [runAt(from), runAt(to)];
  const { seats } = sure(runs[0]).plan;
  const winner = seats.find((one) => seat === undefined || looseName(one) === looseName(seat));
  if (!winner) throw unknown('seat', seat, seats);
  return { ...study, runs, search: { name: sure(study.swept[0]), seat: winner, target, runAt } };
}

const rateIn = ({ tally }: Run, { seat }: Search): Rate => rateOf('', tally.wins[seat] ?? 0, tally.games);

/** The two neighbouring runs between which the share passes the target. */
function bracketOf(runs: Run[], search: Search): [Run, Run] | undefined {
  const isAbove = (run: Run): boolean => rateIn(run, search).rate > search.target;
  const place = runs.findIndex((run, index) => index > 0 && isAbove(run) !== isAbove(sure(runs[index - 1])));
  return place < 0 ? undefined : [sure(runs[place - 1]), sure(runs[place])];
}

function valueToTry(runs: Run[], search: Search): number | undefined {
  const [low = 0, high = 0] = bracketOf(runs, search)?.map(({ value }) => value) ?? [];
  return high - low > 1 ? Math.floor((low + high) / 2) : undefined;
}

/** Once all its runs are played: adds those that a search needs next, and gives them. */
export function nextRuns(study: Study): Run[] {
  const { search, runs } = study;
  const value = search && valueToTry(runs, search);
  if (!search || value === undefined) return [];
  const run = search.runAt(value);
  study.runs = [...runs, run].sort((a, b) => sure(a.value) - sure(b.value));
  return [run];
}

export interface Found extends Pick<Search, 'name' | 'seat' | 'target'>, Pick<Rate, 'rate' | 'low' | 'high'> {
  value: number;
  /** Whether the target lies within the range, or within the value's interval. */
  isReached: boolean;
  text: string;
}

/** Nothing until the search is complete. */
export function foundBy({ game, runs, search }: Study): Found | undefined {
  if (!search || runs.some(({ plan, tally }) => tally.games < plan.games)) return undefined;
  if (valueToTry(runs, search) !== undefined) return undefined;
  const { name, seat, target } = search;
  const bracket = bracketOf(runs, search);
  const run = best(bracket ?? runs, (one) => -Math.abs(rateIn(one, search).rate - target));
  const share = rateIn(run, search);
  const { rate, low, high } = share;
  const isReached = bracket !== undefined || (low <= target && target <= high);
  const winner = game.cooperative ? say('the-party') : game.seatName(seat, run.plan.options);
  const text = t(isReached ? 'found' : 'not-found', { target, setting: run.label, winner, rate: formatRate(share) });
  return { name, seat, target, value: sure(run.value), rate, low, high, isReached, text };
}
