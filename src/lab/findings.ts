// A study's tallies as sections of rates, for every way of showing them. No rate pools two settings.
import type { Game } from '../engine/game.ts';
import { total } from '../engine/lists.ts';
import { type Rate, rateOf } from './rates.ts';
import type { Run, Study } from './study.ts';
import { ENDING, LENGTH, LOST_AT } from './tally.ts';

export interface Section {
  title: string;
  rows: Rate[];
}

/** The runs of one setting, with their numbers from 1. There are two where the bots swap. */
type Numbered = Run & { number: number };

const gamesIn = (runs: Run[]): number => total(runs, ({ tally }) => tally.games);

function winRates({ cooperative, seatName }: Game, { plan, tally }: Run): Rate[] {
  const { games, wins, draws, unfinished } = tally;
  const seats = plan.seats.slice(0, cooperative ? 1 : undefined).map((seat, index) => {
    const name = cooperative ? 'The party' : seatName(seat, plan.options);
    return rateOf(`${name} (${plan.bots[index]})`, wins[seat] ?? 0, games);
  });
  const rest = Object.entries({ 'No winner': cooperative || seats.length === 1 ? 0 : draws, Unfinished: unfinished });
  return [...seats, ...rest.filter(([, count]) => count > 0).map(([name, count]) => rateOf(name, count, games))];
}

function byBot(runs: Run[]): Rate[] {
  const seats = runs.flatMap(({ plan, tally }) =>
    plan.seats.map((seat, index) => ({ bot: plan.bots[index] ?? '', wins: tally.wins[seat] ?? 0, games: tally.games })),
  );
  const bots = [...new Set(seats.map(({ bot }) => bot))];
  if (bots.length < 2) return [];
  return bots.map((bot) => {
    const own = seats.filter((seat) => seat.bot === bot);
    const [wins, games] = [total(own, (seat) => seat.wins), total(own, (seat) => seat.games)];
    return rateOf(bot, wins, games, gamesIn(runs));
  });
}

const SHARES = [ENDING, LOST_AT, LENGTH];

function compareIn(group: string, one: Rate, other: Rate): number {
  if (group === LENGTH) return Number.parseInt(one.label, 10) - Number.parseInt(other.label, 10);
  return group === LOST_AT ? one.label.localeCompare(other.label) : other.rate - one.rate;
}

function marked(runs: Numbered[]): Section[] {
  const games = gamesIn(runs);
  const groups = new Map<string, Map<string, { times: number; wins: number; example: [number, number] }>>();
  for (const { tally, number } of runs) {
    for (const [key, [times, wins, example]] of Object.entries(tally.marks).sort()) {
      const [group, name]: [string, string] = JSON.parse(key);
      const names = groups.get(group) ?? new Map();
      const known = names.get(name) ?? { times: 0, wins: 0, example: [number, example + 1] };
      groups.set(group, names.set(name, { ...known, times: known.times + times, wins: known.wins + wins }));
    }
  }
  return [...groups].map(([group, names]) => {
    const isShare = SHARES.includes(group);
    const rows = [...names].map(([name, { times, wins, example }]) => ({
      ...(isShare ? rateOf(name, times, games) : rateOf(name, wins, times, games)),
      example,
    }));
    return {
      title: isShare ? group : `${group}: how often that side won`,
      rows: rows.sort((a, b) => compareIn(group, a, b)),
    };
  });
}

const FIRST_TITLES = ['Wins', 'Wins by bot', ...SHARES];
const rankOf = (title: string): number => (FIRST_TITLES.includes(title) ? FIRST_TITLES.indexOf(title) : 99);

export function findingsOf({ game, runs }: Study): Section[] {
  const numbered = runs.map((run, index) => ({ ...run, number: index + 1 }));
  const rowsByTitle = new Map<string, Rate[]>();
  for (const [setting, label] of new Map(runs.map((run) => [run.setting, run.label]))) {
    const alike = numbered.filter((run) => run.setting === setting);
    const sections = [
      { title: 'Wins', rows: alike.flatMap((run) => winRates(game, run)) },
      { title: 'Wins by bot', rows: byBot(alike) },
      ...marked(alike),
    ];
    for (const { title, rows } of sections) {
      const named = label ? rows.map((row) => ({ ...row, label: `${label} · ${row.label}`, setting })) : rows;
      if (rows.length > 0) rowsByTitle.set(title, [...(rowsByTitle.get(title) ?? []), ...named]);
    }
  }
  return [...rowsByTitle]
    .map(([title, rows]) => ({ title, rows }))
    .sort((a, b) => rankOf(a.title) - rankOf(b.title) || a.title.localeCompare(b.title));
}
