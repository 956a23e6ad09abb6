// Random play through `meadhall simulate`, beside the same game on boardgame.io.
import { spawnSync } from 'node:child_process';
import { peerMovesASecond } from './peer.js';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function simulate(game, games, workers = 1) {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [
      '--import',
      PEAK,
      'dist/cli/main.js',
      'simulate',
      game,
      '--bots',
      'random',
      '--games',
      games,
      '--seed',
      1,
      '--workers',
      workers,
      '--json',
    ],
    { encoding: 'utf8' },
  );
  const result = JSON.parse(stdout);
  return {
    ...result,
    speed: result.moves / result.seconds,
    megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
  };
}

const figure = (number) => Math.round(number).toLocaleString('en').padStart(11);

peerMovesASecond(10_000);
const peer = peerMovesASecond(50_000);
console.log(`${figure(peer)} moves/s  Grendel on boardgame.io`);
for (const [game, games, target] of [
  ['grendel', 2500, 400],
  ['valhalla', 10_000, 20],
  ['classics', 4000, 7],
  ['tavern-turmoil', 5000, 15],
]) {
  const { speed } = simulate(game, games);
  console.log(`${figure(speed)} moves/s  ${game}: ${(speed / peer).toFixed(1)} times the peer (target ${target})`);
}

const [one, two] = [1, 2].map((workers) => simulate('grendel', 4000, workers));
console.log(
  `Two workers: ${(two.speed / one.speed).toFixed(2)} times one (target 1.7), with ${JSON.stringify(one.wins) === JSON.stringify(two.wins) ? 'the same' : 'DIFFERENT'} results`,
);
console.log(
  `Peak memory of Valhalla: ${[10_000, 100_000].map((games) => `${simulate('valhalla', games).megabytes.toFixed(0)} MB for ${games} games`).join(', ')}`,
);
