// Builds the HTTP responses that contain a match.
import { Readable } from 'node:stream';
import { sure } from '../../engine/errors.ts';
import type { JsonChunks } from '../matches/logs.ts';
import { entriesHeldBy } from '../matches/seats.ts';
import type { MatchService } from '../matches/service.ts';
import type { Services } from '../services.ts';
import { hashOf } from '../tokens.ts';

/** A response body that is already serialized as JSON. A long log is streamed. */
export type JsonBody = string | Buffer | Readable;

export const bodyOf = (pieces: JsonChunks): JsonBody =>
  pieces.length === 1 ? sure(pieces[0]) : Readable.from(pieces, { objectMode: false });

export interface MatchRequest {
  params: { id: string };
  token: string | undefined;
}

/**
 * Changes a match, and returns it as the request's token may see it afterwards, when the token may have lost its seat.
 * If `since` is given, the response includes the log after that version.
 */
export async function changeAndReport(
  { service, reports }: Services,
  { params, token }: MatchRequest,
  decide: Parameters<MatchService['change']>[1],
  since?: number,
): Promise<JsonBody> {
  const result = await service.change(params.id, decide);
  return bodyOf(
    await reports.write(result, entriesHeldBy(result.match, token && hashOf(token)), since ?? result.match.version),
  );
}
