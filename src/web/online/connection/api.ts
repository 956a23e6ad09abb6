// The server, by addresses relative to the page.

import pRetry, { type Options } from 'p-retry';
import { words } from '../../../engine/language/words.ts';
import { phraseOr } from '../../../engine/match/log.ts';
import { TOKEN_HEADER } from '../../../engine/online.ts';
import { loadCataloguesOf } from '../../language/catalogues.ts';
import { t } from '../../messages/index.ts';
import { playerKey } from '../keys/key.ts';

const TIMEOUT_MILLIS = 20_000;
/** How long a request is retried while the server answers "try again". */
const RETRY_MILLIS = 20_000;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Whether the same request may succeed later. */
const isTemporary = (error: unknown): boolean =>
  error instanceof ApiError && (error.status >= 500 || error.code === 'rate-limit');

interface Request {
  /** With a body it is a POST. */
  body?: object | undefined;
  token?: string;
  timeout?: number;
}

export async function askOnce<Answer>(path: string, request: Request = {}): Promise<Answer> {
  const { body, token = playerKey(), timeout = TIMEOUT_MILLIS } = request;
  const response = await fetch(`api/${path}`, {
    headers: { [TOKEN_HEADER]: token, ...(body && { 'content-type': 'application/json' }) },
    // Web Push needs the server's address from `Origin`. Under the page's `no-referrer`, some browsers send `null` there.
    referrerPolicy: 'same-origin',
    signal: AbortSignal.timeout(timeout),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  if (response && answer?.error?.code) {
    const { code, message, translatable } = answer.error;
    await loadCataloguesOf([translatable]);
    throw new ApiError(response.status, code, words(phraseOr(translatable, message)));
  }
  throw new ApiError(503, 'unreachable', t('unreachable'));
}

const isBusy = (error: Error): boolean =>
  error instanceof ApiError && error.status === 503 && error.code !== 'unreachable';

/** Asks again while the server is busy. Each page waits a random time, so that they do not all come back at once. */
export const ask = <Answer>(path: string, request: Request = {}): Promise<Answer> =>
  pRetry(() => askOnce<Answer>(path, request), {
    retries: Infinity,
    maxRetryTime: RETRY_MILLIS,
    minTimeout: 650,
    factor: 1,
    randomize: true,
    shouldRetry: ({ error }) => isBusy(error),
  });

/** Options of `pRetry` that retry for as long as the server cannot be reached. */
export const UNTIL_ANSWERED: Options = {
  retries: Infinity,
  minTimeout: 400,
  maxTimeout: 4000,
  factor: 1.3,
  randomize: true,
  shouldRetry: ({ error }) => isTemporary(error),
};

/**
 * A browser keeps up to six connections to a server, and each dead one costs a request a whole timeout. Aborting a
 * request closes its connection, so this starts and aborts enough requests to close them all.
 */
export function dropDeadConnections(): void {
  for (let connection = 0; connection < 6; connection++)
    fetch('./', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(1500) }).catch(() => undefined);
}

export const matchPath = (id: string, path = ''): string => `matches/${encodeURIComponent(id)}${path}`;

/** False on a static host, and offline. */
export const hasServer = (): Promise<boolean> =>
  fetch('healthz')
    .then((response) => response.json())
    .then(
      ({ meadhall }) => meadhall === true,
      () => false,
    );
