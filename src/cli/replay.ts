import type { Command } from 'commander';
import { Refusal } from '../engine/errors.ts';
import { RECORD_LIMIT } from '../engine/files/size-limits.ts';
import { RunningMatch } from '../engine/match/match.ts';
import { checkRecord, parseRecord } from '../engine/match/record.ts';
import { type Random, unguessable } from '../engine/random.ts';
import { plainText } from '../engine/text.ts';
import { gameById } from '../games/index.ts';
import { encodingOption } from './arguments.ts';
import { readText } from './files.ts';
import { printLog } from './log.ts';
import { t } from './messages/index.ts';

export function openFile(path: string, encoding: string | undefined, chance: Random = unguessable): RunningMatch {
  const text = readText(path, RECORD_LIMIT, encoding);
  try {
    const record = checkRecord(parseRecord(text));
    return RunningMatch.resume(gameById(record.game), record, chance);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal('bad-record', `${path}: ${error.message}`) : error;
  }
}

function replay(path: string, { json, encoding }: { json?: boolean; encoding?: string }): void {
  const match = openFile(path, encoding);
  const { rules, outcome = null, exact, steps } = match;
  if (!exact) console.error(t('other-rules'));
  if (json)
    console.log(
      JSON.stringify({
        game: rules.game.id,
        options: rules.options,
        outcome,
        moves: steps.length,
        exact,
        log: match.log(),
      }),
    );
  else {
    printLog(match.log());
    console.log(outcome ? plainText(outcome.reason) : t('unfinished-after', { moves: steps.length }));
  }
}

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .description('check a record and print its log')
    .argument('<file>')
    .addOption(encodingOption())
    .option('--json', 'print JSON')
    .action(replay);
}
