import { RunningMatch } from '../../engine/match/match.ts';
import { checkRecord, parseRecord } from '../../engine/match/record.ts';
import { unguessable } from '../../engine/random.ts';
import { botsIn } from '../session/record-file.ts';
import { saveNew } from '../session/saves.ts';
import { loadTable } from '../tables/index.ts';

/** Checks a record and keeps it as a new game, so that no saved game is touched. */
export async function importRecord(text: string): Promise<{ id: string; isOver: boolean }> {
  const record = checkRecord(parseRecord(text));
  const { game } = await loadTable(record.game);
  const match = RunningMatch.resume(game, record, unguessable);
  const id = await saveNew(match.record(), { bots: botsIn(record, match.seats), realDice: false });
  return { id, isOver: match.outcome !== undefined };
}
