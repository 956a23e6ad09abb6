// Grendel's bots against plain tricks and against each other, from both seats, as printed and with the house rule.
//   node bench/league.js [GAMES A SEAT AGAINST casual] [AGAINST strong] [SEED]
// It fails if, with the house rule, a rival wins too often from either seat or too many games have no end.
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { judgementOf } from '../dist/games/grendel/bot/index.js';
import { grendel } from '../dist/games/grendel/index.js';
import { botPlayer, duel } from './league/duel.js';
import { leagueAround } from './league/tricks.js';

const MOST_WON = { casual: 0.6, strong: 0.5 };
const LEAST_ENDED = 0.9;
const LEAGUE = leagueAround(judgementOf('casual'));

/** The rival's score from each seat. */
export default function meet({ rival, bot, sloth, games, seed }) {
  const options = grendel.options.parse({ sloth });
  const player = LEAGUE[rival] ?? botPlayer(rival, seed + 2);
  return [0, 1].map((side) => duel({ player, rival: botPlayer(bot, seed), side, options, seed: seed + side, games }));
}

const ended = ({ won, lost, games }) => (won + lost) / games;
const percent = (share) => `${Math.round(100 * share)}%`.padStart(4);
const inWords = (seats) =>
  `wins ${seats.map(({ won, games }) => percent(won / games)).join(' ')}, ends ${seats.map(ended).map(percent).join(' ')}`;

if (isMainThread) {
  const [casual = 500, strong = 25, seed = 900_000] = process.argv.slice(2).map(Number);
  const pool = new Tinypool({ filename: import.meta.url, maxThreads: availableParallelism() });
  for (const sloth of [true, false]) {
    console.log(
      `\n${sloth ? 'With sloth' : 'As printed'}: the rival as Grendel and as Beowulf, against casual | against strong`,
    );
    // As printed, most games run to the cap, and take ten times as long. So a tenth as many are played.
    const gamesOf = (bots) => Math.ceil((bots.includes('strong') ? strong : casual) / (sloth ? 1 : 10));
    const meetings = [...Object.keys(LEAGUE), 'casual', 'strong'].map((rival) => [
      rival,
      Promise.all(
        ['casual', 'strong'].map((bot) => pool.run({ rival, bot, sloth, seed, games: gamesOf([rival, bot]) })),
      ),
    ]);
    for (const [rival, meeting] of meetings) {
      const scores = await meeting;
      const holds = Object.values(MOST_WON).every((most, bot) =>
        scores[bot].every((seat) => ended(seat) >= LEAST_ENDED && (!LEAGUE[rival] || seat.won <= most * seat.games)),
      );
      console.log(`${rival.padEnd(35)} ${scores.map(inWords).join(' | ')}${holds ? '' : '  falls short'}`);
      if (sloth && !holds) process.exitCode = 1;
    }
  }
  await pool.destroy();
}
