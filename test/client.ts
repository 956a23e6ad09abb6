import WebSocket from 'ws';

export async function call(url, path, { token, body } = {}) {
  const response = await fetch(`${url}/api/matches${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  return { status: response.status, ...(await response.json()) };
}

/** A new match, and the calls that its seats can make. `url` may be changed to another server's. */
export async function newMatch(url, request = { game: 'grendel' }) {
  const { id, seats } = await call(url, '', { body: request });
  const match = {
    id,
    url,
    seats,
    get: (seat, path = '') => call(match.url, `/${id}${path}`, { token: seats[seat] }),
    post: (seat, path, body) => call(match.url, `/${id}/${path}`, { token: seats[seat], body }),
    /** Whoever is waited for plays the move that `choose` picks. */
    async step(choose = (moves) => moves[0]) {
      const [seat] = (await match.get(undefined, '?since=999999')).toMove;
      const { version, moves } = await match.get(seat, '?since=999999');
      return match.post(seat, 'moves', { version, move: choose(moves) });
    },
    listen(seat, at = match.url) {
      const socket = new WebSocket(`${at.replace('http', 'ws')}/api/matches/${id}/live`, {
        headers: seat ? { authorization: `Bearer ${seats[seat]}` } : {},
      });
      const pushes = [];
      socket
        .on('message', (data) => pushes.push(JSON.parse(data)))
        .on('error', (error) => pushes.push({ error: error.message }));
      return { socket, pushes, last: () => pushes.at(-1) };
    },
  };
  return match;
}
