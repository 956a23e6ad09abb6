// A real server on SQLite, over loopback: many live matches, and one long one.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { serve } from './serve.js';

const [MATCHES, SECONDS] = [500, 20];

const server = await serve('--rate-limit', '0');
const { url } = server;
const agent = new Agent({ keepAlive: true });

async function post(path, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const [response] = await once(
    request(`${url}/api/matches${path}`, { method: 'POST', agent, headers }).end(JSON.stringify(body)),
    'response',
  );
  const answer = await json(response);
  if (answer.error) throw new Error(answer.error.message);
  return answer;
}

/** A match with a socket for each seat. Nobody attacks, so it never ends. `move` gives the milliseconds until it was answered. */
async function liveMatch() {
  const { id, seats } = await post('', { game: 'grendel' });
  const latest = {};
  const sockets = Object.entries(seats).map(([seat, token]) =>
    new WebSocket(`${url.replace('http', 'ws')}/api/matches/${id}/live`, {
      headers: { authorization: `Bearer ${token}` },
    }).on('message', (data) => {
      latest[seat] = JSON.parse(data);
    }),
  );
  let [version, seat] = [0, 'grendel'];
  return {
    sockets,
    async move() {
      while (latest[seat]?.version !== version) await once(sockets[seat === 'grendel' ? 0 : 1], 'message');
      const start = performance.now();
      const answer = await post(`/${id}/moves`, { version, move: latest[seat].moves[0] }, seats[seat]);
      [version, seat] = [answer.version, answer.toMove[0]];
      return performance.now() - start;
    },
  };
}

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

try {
  const matches = [];
  for (let n = 0; n < MATCHES; n++) matches.push(await liveMatch());
  const times = [];
  let megabytes = 0;
  const gauge = setInterval(() => {
    megabytes = Math.max(megabytes, Number(execFileSync('ps', ['-o', 'rss=', '-p', server.pid])) / 1024);
  }, 4000);
  const start = performance.now();
  await Promise.all(
    matches.map(async (match, index) => {
      for (let second = -3; second < SECONDS; second++) {
        await sleep(start + (second + 3 + index / MATCHES) * 1000 - performance.now());
        const time = await match.move();
        if (second >= 0) times.push(time);
      }
    }),
  );
  clearInterval(gauge);
  console.log(
    `${MATCHES} live matches at a move a second: median ${quantile(times, 0.5).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms (target 50), ${megabytes.toFixed(0)} MB (target 300)`,
  );

  const long = await liveMatch();
  const costs = [];
  for (let n = 0; n < 5025; n++) costs.push(await long.move());
  const [early, late] = [50, 5000].map((move) => quantile(costs.slice(move - 25, move + 25), 0.5));
  console.log(`Move 50 takes ${early.toFixed(2)} ms, and move 5,000 ${late.toFixed(2)} ms (target: at most twice)`);
  for (const socket of [...matches, long].flatMap(({ sockets }) => sockets)) socket.terminate();
} finally {
  await server.stop();
}
