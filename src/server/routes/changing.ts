import type { Pieces } from '../matches/logs.ts';
import { chairsHeldBy } from '../matches/seats.ts';
import type { MatchService } from '../matches/service.ts';
import type { Services } from '../services.ts';
import { hashOf } from '../tokens.ts';

interface Asker {
  id: string;
  token: string | undefined;
  /** The answer has the log after this version, and else none. */
  since?: number;
}

/** Makes a change, and answers with the match as the token knows it afterwards, when it may hold no seat. */
export async function changeAndReport(
  { service, reports }: Services,
  { id, token, since }: Asker,
  decide: Parameters<MatchService['change']>[1],
): Promise<Pieces> {
  const result = await service.change(id, decide);
  return reports.write(result, chairsHeldBy(result.match, token && hashOf(token)), since ?? result.match.version);
}
