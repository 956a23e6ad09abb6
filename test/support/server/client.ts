import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

export const newKey = () => `key_${randomUUID()}`;
export const passive = (moves) => moves.find((move) => move === 'pass') ?? moves[0];

export async function api(url, path, { token, body, headers } = {}) {
  const response = await fetch(`${url}/api${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: {
      ...headers,
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  return { status: response.status, ...(await response.json()) };
}

export const call = (url, path, request) => api(url, `/matches${path}`, request);

/** The calls that a match's seats can make. `url` may be changed to another server's. */
export function matchAt(url, { id, seats }) {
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

export const newMatch = async (url, request = { game: 'grendel' }, key = undefined) =>
  matchAt(url, await call(url, '', { body: request, token: key }));

/** A match between named people, each with a key of their own: `{ SEAT: [name, key] }`, the host first. */
export async function newTable(url, request, people) {
  const [[, [host, hostKey = newKey()]], ...guests] = Object.entries(people);
  const match = await newMatch(url, { ...request, name: host, free: guests.map(([seat]) => seat) }, hostKey);
  for (const [seat, [name, key = newKey()]] of guests) {
    match.seats[seat] = key;
    await match.post(seat, 'seats', { seat, name });
  }
  return match;
}
