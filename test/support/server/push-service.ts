// A stand-in for a browser's push service, on loopback.
import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { afterAll } from 'vitest';

/** The `sub` claim of a VAPID header (RFC 8292, section 2.1). */
const contactIn = (authorization) => JSON.parse(Buffer.from(authorization.split('.')[1], 'base64url')).sub;

export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const { privateKey, authSecret, heard, answers } = browsers.get(request.url);
    const text = decrypt(await buffer(request), { version: 'aes128gcm', privateKey, authSecret });
    const { authorization } = request.headers;
    const { status, headers, body, meanwhile } = answers.shift() ?? { status: 201 };
    heard.push({ ...JSON.parse(text), authorization, contact: contactIn(authorization), status });
    await meanwhile?.();
    response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterAll(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** `answers` are given to the first posts, and 201 to the rest. `heard` has every post, also a refused one. */
    newBrowser(answers = []) {
      const [path, privateKey] = [`/${randomUUID()}`, createECDH('prime256v1')];
      const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
      const heard = [];
      browsers.set(path, { privateKey, authSecret: keys.auth, heard, answers });
      return { subscription: { endpoint: origin + path, keys }, heard };
    },
  };
}
