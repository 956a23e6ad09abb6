// The server, by addresses relative to the page, and the tokens that this browser holds.
import { persistentStore } from '../store.ts';

/** Each match's token, by the match's id. */
export const tokens = persistentStore<Record<string, string>>('meadhall.tokens', {});

export const keepToken = (id: string, token: string): void => tokens.set({ ...tokens.get(), [id]: token });

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Asks about a match, with its token. With a body it is a POST. */
export async function callApi<Answer>(id: string, path = '', body?: object, token = tokens.get()[id]): Promise<Answer> {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const response = await fetch(`api/matches${id && `/${encodeURIComponent(id)}`}${path}`, {
    headers,
    signal: AbortSignal.timeout(20_000),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new ApiError(
    answer?.error ? (response?.status ?? 503) : 503,
    answer?.error?.message ?? 'The server cannot be reached.',
  );
}

/** False on a static host, and offline. */
export const hasServer = (): Promise<boolean> =>
  fetch('healthz')
    .then((response) => response.json())
    .then(
      ({ meadhall }) => meadhall === true,
      () => false,
    );
