// A real server on SQLite, over loopback. Each load gets one that has just started. Name loads to run only those.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, liveMatch, posterTo } from './client.js';
import { serve } from './serve.js';

const SECONDS = 20;

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];
const millis = (times, share) => `${quantile(times, share).toFixed(1)} ms`;

async function repeat(times, make) {
  const made = [];
  while (made.length < times) made.push(await make());
  return made;
}

/** The server's largest resident size so far, which only Linux keeps. */
function peakMemory({ pid }) {
  if (process.platform !== 'linux') return 'memory not measured';
  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return `${(kilobytes / 1024).toFixed(0)} MB`;
}

/** Every match is called once in each period, at its own moment. */
function evenly(matches, periodMillis, act) {
  const start = performance.now();
  const end = start + 1000 * SECONDS;
  return Promise.all(
    matches.map(async (match, index) => {
      for (let due = start + (periodMillis * index) / matches.length; due < end; due += periodMillis) {
        await sleep(due - performance.now());
        await act(match);
      }
    }),
  );
}

async function crowd(server) {
  const matches = await repeat(1000, () => liveMatch(server.url));
  const times = [];
  await evenly(matches, 1000, async ({ move }) => times.push(await move()));
  return `1,000 live matches at a move a second: median ${millis(times, 0.5)}, p99 ${millis(times, 0.99)} (target 50), ${peakMemory(server)} (target 400)`;
}

async function overload(server) {
  const matches = await repeat(4000, () => liveMatch(server.url));
  const [waits, answers] = [[], { stored: 0 }];
  const end = performance.now() + 1000 * SECONDS;
  async function moveOn({ move }) {
    while (performance.now() < end) {
      const start = performance.now();
      const answer = await move().then(
        () => 'stored',
        ({ code }) => code,
      );
      waits.push(performance.now() - start);
      answers[answer] = (answers[answer] ?? 0) + 1;
      if (answer !== 'stored') await sleep(1000);
    }
  }
  await Promise.all(matches.map(moveOn));
  return `4,000 matches that move without a pause: ${JSON.stringify(answers)}, the longest wait ${millis(waits, 1)}`;
}

async function watchers({ url }) {
  const army = (name) =>
    Array.from({ length: 60 }, (_, number) => ({ name: `${name} ${number}`, st: 12, dx: 12, weapon: 'broadsword' }));
  const custom = { title: 'A large fight', board: 'wizard', sides: { red: army('Dane'), blue: army('Geat') } };
  async function watchedBy(count) {
    const match = await liveMatch(url, { game: 'classics', options: { custom } });
    const sockets = [];
    while (sockets.length < count) await once(sockets[sockets.push(listen(match.url)) - 1], 'message');
    await sleep(500);
    return async () => {
      const start = performance.now();
      await Promise.all([...sockets.map((socket) => once(socket, 'message')), match.move()]);
      return performance.now() - start;
    };
  }
  const [forOne, forFifty] = [await watchedBy(1), await watchedBy(50)];
  const pairs = await repeat(300, async () => [await forOne(), await forFifty()]);
  const [one, fifty] = [0, 1].map((side) =>
    quantile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  return `A move among 120 figures reaches 1 watcher in ${one.toFixed(1)} ms, and 50 in ${fifty.toFixed(1)} ms: ${(fifty / one).toFixed(1)} times (target 3)`;
}

const STRONG_ALONE = [
  { game: 'classics', options: { scenario: 'iliad' }, bots: { achilles: 'strong', hector: 'strong' } },
  { game: 'tavern-turmoil', options: { heroes: ['dwarf', 'warrior'] }, bots: { dwarf: 'strong', warrior: 'strong' } },
  { game: 'valhalla', options: { players: 2 }, bots: { p1: 'strong', p2: 'strong' } },
  { game: 'grendel', bots: { grendel: 'strong', beowulf: 'strong' } },
];

/** A person plays Grendel against `casual`. Says how long the bot keeps the turn. */
async function casualsTurns(url, pauseMillis = 0) {
  const waits = [];
  while (waits.length < 200) {
    const match = await liveMatch(url, { game: 'grendel', bots: { beowulf: 'casual' } });
    let push = await match.heard('grendel', () => true);
    while (!push.outcome && waits.length < 200) {
      const start = performance.now();
      const move = { version: push.version, move: push.moves[0] };
      const { version, toMove } = await match.play('grendel', move);
      push = await match.heard('grendel', (next) => next.version >= version && next.toMove[0] !== 'beowulf');
      if (toMove[0] === 'beowulf') waits.push(performance.now() - start);
      if (pauseMillis > 0) await sleep(pauseMillis);
    }
  }
  return `casual gives the turn back after: median ${millis(waits, 0.5)}, longest ${millis(waits, 1)} (target 1,000)`;
}

async function bots({ url }) {
  const post = posterTo(url);
  for (let n = 0; n < 50; n++) await post('', STRONG_ALONE[n % STRONG_ALONE.length]);
  return `Beside 50 matches of strong bots, ${await casualsTurns(url)}`;
}

/** Three people each play such a match without a pause, and begin anew when it ends. */
async function besideThree(url, request) {
  let isDone = false;
  async function playOn() {
    while (!isDone) {
      const match = await liveMatch(url, request);
      const [seat] = match.seats;
      for (let version = 0; !isDone; ) {
        const push = await match.heard(
          seat,
          (next) => next.version >= version && (next.outcome || next.toMove.includes(seat)),
        );
        if (push.outcome) break;
        const move = push.moves.find((one) => /^(pass|stay|hold|end-day)$/.test(one)) ?? push.moves[0];
        version = await match.play(seat, { version: push.version, move }).then(
          (report) => report.version,
          (error) => (error.code === 'stale-version' ? push.version + 1 : Promise.reject(error)),
        );
      }
    }
  }
  // They end with the server. Only a failure before that counts.
  const failed = Promise.all([playOn(), playOn(), playOn()]);
  return Promise.race([casualsTurns(url, 20), failed]).finally(() => (isDone = true));
}

async function wizards({ url }) {
  const spells = 'staff fireball blur illusion sleep rope summon-wolf summon-myrmidon trip freeze invisibility'.split(
    ' ',
  );
  const army = (name) =>
    Array.from({ length: 100 }, (_, n) => ({ name: `${name} ${n}`, st: 9, dx: 11, iq: 12, spells }));
  const custom = { title: 'Two hundred wizards', board: 'wizard', sides: { red: army('Dane'), blue: army('Geat') } };
  const request = { game: 'classics', options: { custom }, bots: { red: 'casual' } };
  return `Beside three people’s fights of 200 wizards, ${await besideThree(url, request)}`;
}

async function planners({ url }) {
  const options = { heroes: ['dwarf', 'warrior', 'archer', 'wizard'] };
  const request = { game: 'tavern-turmoil', options, bots: { warrior: 'strong', archer: 'strong', wizard: 'strong' } };
  return `Beside three people’s legends with strong companions, ${await besideThree(url, request)}`;
}

async function long(server) {
  const match = await liveMatch(server.url);
  const costs = await repeat(20_025, match.move);
  const [early, late] = [50, 20_000].map((move) => millis(costs.slice(move - 25, move + 25), 0.5));
  const start = performance.now();
  await Promise.all(Array.from({ length: 10 }, () => once(listen(match.url), 'message')));
  return `Move 50 takes ${early}, and move 20,000 ${late} (target: at most twice). Ten join there in ${(performance.now() - start).toFixed(0)} ms, at ${peakMemory(server)}`;
}

const LOADS = { crowd, watchers, bots, wizards, planners, long, overload };
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(LOADS)) {
  const server = await serve('--rate-limit', '0');
  console.log(await LOADS[name](server).finally(server.stop));
}
