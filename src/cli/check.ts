import type { Command } from 'commander';
import { Refusal } from '../engine/errors.ts';
import { type Findings, wordedFindings } from '../engine/files/findings.ts';
import type { FileOption } from '../engine/game.ts';
import { fileOf } from '../engine/options.ts';
import { gameById } from '../games/index.ts';
import { encodingOption } from './arguments.ts';
import { readText } from './files.ts';
import { t } from './messages/index.ts';

function findingsIn(file: FileOption, path: string, encoding: string | undefined): Findings {
  try {
    const { faults, warnings } = file.check(readText(path, file, encoding, ''));
    return { faults, warnings };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'bad-file') throw error;
    return { faults: [{ message: error.phrase }], warnings: [] };
  }
}

function inWords({ faults, warnings }: Findings, path: string): string {
  return [
    ...faults.map(({ message }) => t('fault-in', { path, message })),
    ...warnings.map(({ message }) => t('warning-in', { path, message })),
    faults.length + warnings.length > 0
      ? t('findings', { faults: faults.length, warnings: warnings.length })
      : t('no-findings'),
  ].join('\n');
}

function check(id: string, path: string, { json, encoding }: { json?: boolean; encoding?: string }): void {
  const findings = findingsIn(fileOf(gameById(id)), path, encoding);
  console.log(json ? JSON.stringify(wordedFindings(findings)) : inWords(findings, path));
  if (findings.faults.length > 0) process.exitCode = 1;
}

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('list every fault and warning of a scenario, a card list or a legend')
    .argument('<game>')
    .argument('<file>')
    .addOption(encodingOption())
    .option('--json', 'print JSON')
    .action(check);
}
