// Online play behind a real nginx that asks for a password.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { browserTest, offered, PHONE, touch } from '../support/browser.ts';
import { scratchFolder, serve } from '../support/command.ts';
import { hostTable, sitDown } from '../support/online-pages.ts';
import { newMatch } from '../support/server/client.ts';
import { hasNginx, startNginx } from '../support/server/nginx.ts';

const LOGIN = { username: 'ann', password: 'mead' };
const folder = scratchFolder();

describe.skipIf(!hasNginx)('behind nginx with a password', () => {
  let [server, proxy] = [];
  beforeAll(async () => {
    server = await serve('--trust-proxy', '1');
    proxy = await startNginx(folder, server.port, LOGIN);
  });
  afterAll(() => Promise.all([proxy?.stop(), server.stop()]));

  browserTest('two people play, and each sees the other’s moves by socket', async () => {
    const { page: host, link } = await hostTable(
      proxy.url,
      'valhalla',
      { 'Player 2': 'friend' },
      { httpCredentials: LOGIN },
    );
    const guest = await sitDown(link, 'Guest', { ...PHONE, httpCredentials: LOGIN });
    // From here on, no page can fall back on polling.
    for (const page of [host, guest]) await page.route('**/news*', (route) => route.abort());
    for (const page of [host, guest]) {
      await page.getByText('Choose your jarl').waitFor();
      await touch(page, (await offered(page))[0]);
    }
    expect(await offered(guest)).toContainEqual(expect.stringMatching(/^draft:/));
  });

  test('a program gives the password and its token side by side', async () => {
    const { id, seats } = await newMatch(server.url);
    const headers = { authorization: `Basic ${btoa('ann:mead')}`, 'meadhall-token': seats.grendel };
    expect((await fetch(`${proxy.url}/api/matches/${id}`)).status).toBe(401);
    const { view } = await (await fetch(`${proxy.url}/api/matches/${id}`, { headers })).json();
    expect(view.seat).toBe('grendel');
  });
});
