// A light client for the server's benchmarks, since it shares the machine with what it measures.
import { once } from 'node:events';
import { connect } from 'node:net';
import WebSocket from 'ws';

/** Posts over one connection that is kept open, as a browser does. Node's own client costs half as much as the server. */
export function posterTo(server) {
  const { port, hostname } = new URL(server);
  const socket = connect({ port, host: hostname, noDelay: true });
  let [received, waiting] = ['', undefined];
  socket.setEncoding('utf8').on('error', (error) => waiting?.reject(error));
  socket.on('data', (text) => {
    received += text;
    const [head, body = ''] = received.split('\r\n\r\n');
    if (Buffer.byteLength(body) !== Number(/content-length: (\d+)/.exec(head)?.[1])) return;
    received = '';
    const answer = JSON.parse(body);
    if (answer.error) waiting.reject(answer.error);
    else waiting.resolve(answer);
  });
  return (path, body, token) => {
    const text = JSON.stringify(body);
    const headers = `host: ${hostname}\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(text)}`;
    const authorization = token ? `authorization: Bearer ${token}\r\n` : '';
    socket.write(`POST /api/matches${path} HTTP/1.1\r\n${authorization}${headers}\r\n\r\n${text}`);
    return new Promise((resolve, reject) => (waiting = { resolve, reject }));
  };
}

export const listen = (match, token) =>
  new WebSocket(`${match.replace('http', 'ws')}/live`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  }).on('error', () => undefined);

/** A match with a socket for each person's seat. */
export async function liveMatch(server, body = { game: 'grendel' }) {
  const post = posterTo(server);
  const { id, seats } = await post('', body);
  const url = `${server}/api/matches/${id}`;
  const [sockets, pushes] = [{}, {}];
  for (const [seat, token] of Object.entries(seats))
    sockets[seat] = listen(url, token).on('message', (data) => (pushes[seat] = data));
  await Promise.all(Object.values(sockets).map((socket) => once(socket, 'message')));
  let { version, toMove } = JSON.parse(Object.values(pushes)[0]);

  const play = (seat, turn) => post(`/${id}/moves`, turn, seats[seat]);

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
    ({ version, toMove } = await play(seat, { version, move: moves[0] }));
    return performance.now() - start;
  }
  return { url, seats: Object.keys(seats), heard, play, move };
}
