// The page's files. The build has compressed them, and has put a hash in the name of each that is under `assets`.
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const FOR_A_YEAR = 'public, max-age=31536000, immutable';

const SELF = ["'self'"];
const POLICY = {
  defaultSrc: SELF,
  imgSrc: [...SELF, 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: SELF,
  frameAncestors: ["'none'"],
};

export async function addFiles(app: FastifyInstance): Promise<void> {
  // A home network has no HTTPS, so nothing insists on it.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(files, {
    root: fileURLToPath(new URL('../../dist/web', import.meta.url)),
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      response.setHeader('cache-control', basename(dirname(path)) === 'assets' ? FOR_A_YEAR : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
}
