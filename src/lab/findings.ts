// A study's tallies as sections of rates, for every way of showing them. No rate pools two settings.
import { getOrMake } from '../engine/cache.ts';
import type { Game } from '../engine/game.ts';
import { words } from '../engine/language/words.ts';
import { total } from '../engine/lists.ts';
import { labels } from '../engine/phrases.ts';
import { say, t } from './messages/index.ts';
import { type Rate, rateOf } from './rates.ts';
import type { Run, Study } from './study.ts';
import { type Subject, subjectOf } from './tally.ts';

/** In the order of a report. */
const KINDS = ['wins', 'wins-by-bot', 'ending', 'lost-at', 'goal', 'length', 'factor'] as const;

export interface Section {
  kind: (typeof KINDS)[number];
  title: string;
  rows: Rate[];
}

/** The runs of one setting, with their numbers from 1. There are two where the bots swap. */
type Numbered = Run & { number: number };

const gamesIn = (runs: Run[]): number => total(runs, ({ tally }) => tally.games);

function winRates({ cooperative, seatName }: Game, { plan, tally }: Run): Rate[] {
  const { games, wins, draws, unfinished } = tally;
  const seats = plan.seats.slice(0, cooperative ? 1 : undefined).map((seat, index) => {
    const name = cooperative ? say('the-party') : seatName(seat, plan.options);
    return rateOf(t('seat-and-bot', { name, bot: plan.bots[index] ?? '' }), wins[seat] ?? 0, games);
  });
  const rest = [
    rateOf(t('no-winner'), cooperative || seats.length === 1 ? 0 : draws, games),
    rateOf(t('unfinished'), unfinished, games),
  ];
  return [...seats, ...rest.filter(({ count }) => count > 0)];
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
    return rateOf(t('bot', { bot }), wins, games, gamesIn(runs));
  });
}

function titleOf({ kind, group = '' }: Subject): string {
  if (kind === 'factor') return t('factor-title', { group });
  return kind === 'goal' ? words(group) : t(`${kind}-title`);
}

interface Counted extends Subject {
  times: number;
  wins: number;
  example: [run: number, game: number];
}

/** By the title of their section, and then by their label. What reads the same is shown as one row. */
function countedIn(runs: Numbered[]): Map<string, Map<string, Counted>> {
  const sections = new Map<string, Map<string, Counted>>();
  for (const { tally, number } of runs)
    for (const [key, [times, wins, example]] of Object.entries(tally.marks).sort()) {
      const subject = subjectOf(key);
      const rows = getOrMake(sections, titleOf(subject), () => new Map<string, Counted>());
      const first = (): Counted => ({ ...subject, times: 0, wins: 0, example: [number, example + 1] });
      const row = getOrMake(rows, words(subject.name), first);
      row.times += times;
      row.wins += wins;
    }
  return sections;
}

function marked(runs: Numbered[]): Section[] {
  const games = gamesIn(runs);
  return [...countedIn(runs)].map(([title, counted]) => {
    const rows = [...counted].map(([label, { kind, order = 0, times, wins, example }]) => {
      const rate = kind === 'factor' ? rateOf(label, wins, times, games) : rateOf(label, times, games);
      return { kind, order, rate: { ...rate, example } };
    });
    rows.sort((a, b) => a.order - b.order || b.rate.rate - a.rate.rate);
    return { kind: rows[0]?.kind ?? 'factor', title, rows: rows.map(({ rate }) => rate) };
  });
}

/** In a sweep each row has its `setting`, which its label does not name. */
export function findingsOf({ game, runs }: Study): Section[] {
  const numbered = runs.map((run, index) => ({ ...run, number: index + 1 }));
  const byTitle = new Map<string, Section>();
  for (const setting of new Set(runs.map((run) => run.setting))) {
    const alike = numbered.filter((run) => run.setting === setting);
    const sections: Section[] = [
      { kind: 'wins', title: t('wins-title'), rows: alike.flatMap((run) => winRates(game, run)) },
      { kind: 'wins-by-bot', title: t('wins-by-bot-title'), rows: byBot(alike) },
      ...marked(alike),
    ];
    for (const { kind, title, rows } of sections.filter((section) => section.rows.length > 0)) {
      const section = getOrMake(byTitle, title, (): Section => ({ kind, title, rows: [] }));
      section.rows.push(...(setting ? rows.map((row) => ({ ...row, setting })) : rows));
    }
  }
  return [...byTitle.values()].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.title.localeCompare(b.title),
  );
}

/** The label of each of a study's settings. */
export const settingLabels = ({ runs }: Study): Map<string, string> =>
  new Map(runs.map(({ setting, label }) => [setting, words(label)]));

/** For a list of rows from several settings: each label begins with that of its setting. */
export const withSettingLabels = (rows: Rate[], settings: Map<string, string>): Rate[] =>
  rows.map((row) => ({ ...row, label: words(labels(settings.get(row.setting ?? ''), row.label)) }));
