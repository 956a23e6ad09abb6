// A light client for the server's benchmarks, since it shares the machine with what it measures.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import WebSocket from 'ws';

const agent = new Agent({ keepAlive: true });

export function post(url, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    function read(response) {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => {
        const answer = JSON.parse(Buffer.concat(chunks));
        if (answer.error) reject(Object.assign(new Error(answer.error.message), answer.error));
        else resolve(answer);
      });
    }
    request(url, { method: 'POST', agent, headers }, read).on('error', reject).end(JSON.stringify(body));
  });
}

export const listen = (match, token) =>
  new WebSocket(`${match.replace('http', 'ws')}/live`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  }).on('error', () => undefined);

/** A match with a socket for each person's seat. */
export async function liveMatch(server, body = { game: 'grendel' }) {
  const { id, seats } = await post(`${server}/api/matches`, body);
  const url = `${server}/api/matches/${id}`;
  const [sockets, pushes] = [{}, {}];
  for (const [seat, token] of Object.entries(seats))
    sockets[seat] = listen(url, token).on('message', (data) => (pushes[seat] = data));
  await Promise.all(Object.values(sockets).map((socket) => once(socket, 'message')));
  let { version, toMove } = JSON.parse(Object.values(pushes)[0]);

  /** The first push to a seat that fits. */
  async function heard(seat, fits) {
    for (;;) {
      const push = JSON.parse(pushes[seat]);
      if (fits(push)) return push;
      await once(sockets[seat], 'message');
    }
  }

  /** Plays the first legal move, and gives the milliseconds until it was answered. In Grendel, nobody then attacks. */
  async function move() {
    const [seat] = toMove;
    const { moves } = await heard(seat, (push) => push.version === version);
    const start = performance.now();
    ({ version, toMove } = await post(`${url}/moves`, { version, move: moves[0] }, seats[seat]));
    return performance.now() - start;
  }
  return { url, seats, heard, move };
}
