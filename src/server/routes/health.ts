// The health check. It writes to the database, since only a write shows that moves can be stored.
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { messageOf } from '../../engine/errors.ts';
import { warn } from '../logging.ts';
import type { Database } from '../storage/connection.ts';
import { storeSetting } from '../storage/settings.ts';

const WRITE_TIMEOUT_MILLIS = 2000;
/** The route has no rate limit, so all who ask within this time share one write. */
const SHARED_MILLIS = 100;

async function canStore({ db }: Database): Promise<boolean> {
  const written = storeSetting(db, 'health', String(Date.now())).then(
    () => true,
    (error) => {
      warn(`The database takes no writes: ${messageOf(error)}`);
      return false;
    },
  );
  return Promise.race([written, sleep(WRITE_TIMEOUT_MILLIS, false, { ref: false })]);
}

export function addHealthRoute(app: FastifyInstance, database: Database): void {
  let check: Promise<boolean> | undefined;
  const forgetSoon = (): void => void sleep(SHARED_MILLIS).then(() => (check = undefined));
  const summary = 'Answers 200 while moves can be stored, and 503 while they cannot.';
  app.get('/healthz', { schema: { summary } }, async (_, reply) => {
    check ??= canStore(database).finally(forgetSoon);
    void reply.header('cache-control', 'no-store');
    if (await check) return { meadhall: true };
    const error = { code: 'unavailable', message: 'The database does not take moves just now.' };
    return reply.code(503).send({ meadhall: true, error });
  });
}
