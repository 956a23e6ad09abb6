import { type Command, Option } from 'commander';
import { quote, Refusal } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { optionFromText } from '../engine/options.ts';
import type { MatchRecord } from '../engine/record.ts';
import { gameById } from '../games/index.ts';
import { REPORTS } from '../lab/reports.ts';
import { playRecorded } from '../lab/simulation.ts';
import { type Run, type Sweep, studyOf, valuesOf } from '../lab/study.ts';
import { fieldNamed, repeated, splitSetting } from './arguments.ts';
import { playRuns, type RunFlags, settingsFrom, withRunFlags } from './running.ts';

interface Flags extends RunFlags {
  sweep?: string[];
  swap?: boolean;
  format: keyof typeof REPORTS;
  record?: string;
}

function sweepFrom(game: Game, text: string): Sweep {
  const [option, values] = text.includes('=') ? splitSetting(text) : [text];
  const field = fieldNamed(game, option);
  return {
    option,
    values:
      values?.split(field.kind === 'choices' ? '/' : ',').map((value) => optionFromText(field, value)) ??
      valuesOf(field),
  };
}

function recordOf(game: Game, runs: Run[], which: string, seed: number | undefined): MatchRecord {
  const [number = 0, run = 1] = /^(\d+:)?\d+$/.test(which) ? which.split(':').map(Number).reverse() : [];
  const plan = runs[run - 1]?.plan;
  if (seed === undefined)
    throw new Refusal('wrong-use', '--record takes the --seed of the study, which heads its report.');
  if (!plan || number < 1)
    throw new Refusal(
      'wrong-use',
      `Name a game as RUN:GAME, with a run from 1 to ${runs.length}, not ${quote(which)}.`,
    );
  return playRecorded(game, plan, number - 1).record();
}

async function lab(id: string, flags: Flags): Promise<void> {
  const game = gameById(id);
  const runs = studyOf(
    game,
    settingsFrom(game, flags),
    (flags.sweep ?? []).map((text) => sweepFrom(game, text)),
    flags.swap === true,
  );
  if (flags.record) console.log(JSON.stringify(recordOf(game, runs, flags.record, flags.seed)));
  else {
    await playRuns(runs, flags, () => console.error('Ctrl-C stops the study, and reports what it has.'));
    console.log(REPORTS[flags.format](runs));
  }
}

export function labCommand(program: Command): void {
  withRunFlags(program.command('lab').description('measure a game’s balance'))
    .addOption(repeated('--sweep <option[=values]>', 'one run for each value of an option, or for those listed'))
    .option('--swap', 'also plays with the bots in the opposite order')
    .addOption(new Option('--format <format>', 'of the report').choices(Object.keys(REPORTS)).default('table'))
    .option('--record <run:game>', 'prints that game’s record instead of a report')
    .action(lab);
}
