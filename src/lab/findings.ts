// A study's tallies as sections of rates, for every way of showing them.
import { gameById } from '../games/index.ts';
import { gamesDone, type Run } from './study.ts';
import { ENDING, LENGTH } from './tally.ts';

export interface Rate {
  label: string;
  count: number;
  of: number;
  rate: number;
  /** The 95% interval. */
  low: number;
  high: number;
  /** The first game that shows it: its run, and its number in that run, both from 1. */
  example?: [run: number, game: number];
}

export interface Section {
  title: string;
  rows: Rate[];
}

/** Wilson's interval, which holds up for small samples and rates near 0 or 1. */
export function rateOf(label: string, count: number, of: number): Rate {
  const z = 1.96;
  const middle = (count + z ** 2 / 2) / (of + z ** 2);
  const half = of === 0 ? 0.5 : (z * Math.sqrt((count * (of - count)) / of + z ** 2 / 4)) / (of + z ** 2);
  return {
    label,
    count,
    of,
    rate: count / Math.max(1, of),
    low: Math.max(0, middle - half),
    high: Math.min(1, middle + half),
  };
}

const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' · ');

function winRates(runs: Run[]): Rate[] {
  return runs.flatMap(({ setting, plan, tally: { games, wins, draws, unfinished } }) => {
    const { cooperative, seatName } = gameById(plan.game);
    const seats = plan.seats
      .slice(0, cooperative ? 1 : undefined)
      .map((seat, index) =>
        rateOf(
          joined(setting, `${cooperative ? 'The party' : seatName(seat, plan.options)} (${plan.bots[index]})`),
          wins[seat] ?? 0,
          games,
        ),
      );
    const rest = Object.entries({
      'No winner': cooperative || seats.length === 1 ? 0 : draws,
      Unfinished: unfinished,
    }).filter(([, count]) => count > 0);
    return [...seats, ...rest.map(([name, count]) => rateOf(joined(setting, name), count, games))];
  });
}

function byBot(runs: Run[]): Rate[] {
  const sums = new Map<string, [number, number]>();
  for (const { setting, plan, tally } of runs.filter((run) => new Set(run.plan.bots).size > 1)) {
    for (const [index, seat] of plan.seats.entries()) {
      const label = joined(setting, plan.bots[index] ?? '');
      const [wins, games] = sums.get(label) ?? [0, 0];
      sums.set(label, [wins + (tally.wins[seat] ?? 0), games + tally.games]);
    }
  }
  return [...sums].map(([label, [wins, games]]) => rateOf(label, wins, games));
}

function marked(runs: Run[]): Section[] {
  const games = gamesDone(runs);
  const groups = new Map<string, Map<string, { times: number; wins: number; example: [number, number] }>>();
  for (const [run, { tally }] of runs.entries()) {
    for (const [key, [times, wins, example]] of Object.entries(tally.marks).sort()) {
      const [group, name]: [string, string] = JSON.parse(key);
      const names = groups.get(group) ?? new Map();
      const known = names.get(name) ?? { times: 0, wins: 0, example: [run + 1, example + 1] };
      groups.set(group, names.set(name, { ...known, times: known.times + times, wins: known.wins + wins }));
    }
  }
  const place = (group: string): number => [LENGTH, ENDING].indexOf(group);
  return [...groups]
    .sort(([a], [b]) => place(b) - place(a) || a.localeCompare(b))
    .map(([group, names]) => {
      const share = place(group) >= 0;
      const rows = [...names].map(([name, { times, wins, example }]) => ({
        ...(share ? rateOf(name, times, games) : rateOf(name, wins, times)),
        example,
      }));
      return {
        title: share ? group : `${group}: how often that side won`,
        rows: rows.sort((a, b) =>
          group === LENGTH ? Number.parseInt(a.label, 10) - Number.parseInt(b.label, 10) : b.rate - a.rate,
        ),
      };
    });
}

export const findingsOf = (runs: Run[]): Section[] =>
  [{ title: 'Wins', rows: winRates(runs) }, { title: 'Wins by bot', rows: byBot(runs) }, ...marked(runs)].filter(
    ({ rows }) => rows.length > 0,
  );
