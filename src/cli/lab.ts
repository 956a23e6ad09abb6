import { type Command, Option } from 'commander';
import { quote, Refusal } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { MatchRecord } from '../engine/match/record.ts';
import { gameById } from '../games/index.ts';
import { REPORTS } from '../lab/reports.ts';
import { searchFor } from '../lab/search.ts';
import { playRecorded } from '../lab/simulation.ts';
import { type Study, studyOf } from '../lab/study.ts';
import { type Given, NamedFile, sweepsOf, valuesFromText } from '../lab/sweeps.ts';
import { contentOf, repeated, splitSetting, wholeNumber } from './arguments.ts';
import { loadBots, modulesAmong } from './bot-modules.ts';
import { playStudy, type RunFlags, settingsFrom, withRunFlags } from './running.ts';

interface Flags extends RunFlags {
  sweep?: string[];
  swap?: boolean;
  find?: string;
  target?: number;
  seat?: string;
  format: keyof typeof REPORTS;
  record?: string;
}

function sweepFrom(game: Game, text: string, { encoding }: Flags): [name: string, values?: unknown[]] {
  if (!text.includes('=')) return [text];
  const [name, values] = splitSetting(text);
  const { file } = game;
  if (name !== file?.name) return [name, valuesFromText(game, name, values)];
  return [name, [...new Set(values.split(','))].map((path) => new NamedFile(path, contentOf(file, path, encoding)))];
}

function studyFrom(game: Game, flags: Flags): Study {
  const { find, target, seat, sweep = [], swap } = flags;
  const settings = settingsFrom(game, flags);
  if (find === undefined) {
    if (target !== undefined || seat !== undefined)
      throw new Refusal('wrong-use', '--target and --seat go with --find.');
    return studyOf(
      game,
      settings,
      sweepsOf(
        game,
        settings.options as Given,
        sweep.map((text) => sweepFrom(game, text, flags)),
      ),
      swap,
    );
  }
  const [, name, from, to] = /^(.+)=(-?\d+)\.\.(-?\d+)$/.exec(find) ?? [];
  if (!name) throw new Refusal('wrong-use', `Write what to find as NAME=LOW..HIGH, not ${quote(find)}.`);
  return searchFor(game, settings, { name, from: Number(from), to: Number(to), target: (target ?? 50) / 100, seat });
}

async function recordOf({ game, runs }: Study, which: string, { seed, bots }: Flags): Promise<MatchRecord> {
  const [number = 0, run = 1] = /^(\d+:)?\d+$/.test(which) ? which.split(':').map(Number).reverse() : [];
  const plan = runs[run - 1]?.plan;
  if (seed === undefined)
    throw new Refusal('wrong-use', '--record takes the --seed of the study, which heads its report.');
  if (!plan || number < 1)
    throw new Refusal(
      'wrong-use',
      `Name a game as RUN:GAME, with a run from 1 to ${runs.length}, not ${quote(which)}.`,
    );
  return playRecorded(game, plan, number - 1, await loadBots(modulesAmong(bots))).record();
}

async function lab(id: string, flags: Flags): Promise<void> {
  const study = studyFrom(gameById(id), flags);
  // With `--find`, the runs depend on earlier results, so the study must be played before a game can be picked.
  if (!flags.record || study.search)
    await playStudy(study, flags, () => console.error('Ctrl-C stops the study, and reports what it has.'));
  console.log(flags.record ? JSON.stringify(await recordOf(study, flags.record, flags)) : REPORTS[flags.format](study));
}

export function labCommand(program: Command): void {
  withRunFlags(program.command('lab').description('measure a game’s balance'))
    .addOption(
      repeated(
        '--sweep <name[=values]>',
        'one run for each value of an option or of a file’s number, or for each file',
      ),
    )
    .option('--swap', 'also plays with the bots in the opposite order')
    .addOption(
      new Option('--find <name=low..high>', 'finds the value at which a seat wins the target share').conflicts([
        'sweep',
        'swap',
      ]),
    )
    .option('--target <percent>', 'for --find (default: 50)', (text) => wholeNumber(1, 99)(text.replace(/%$/, '')))
    .option('--seat <seat>', 'for --find (default: the first)')
    .addOption(new Option('--format <format>', 'of the report').choices(Object.keys(REPORTS)).default('table'))
    .option('--record <run:game>', 'prints that game’s record instead of a report')
    .action(lab);
}
