// Run it with `node play.js`: one match with its record, and then a study of who begins.
import { createBot, createMatch, lab, openMatch } from 'meadhall';
import { pig } from './pig.js';

const match = createMatch(pig, { options: { goal: 30 }, seed: 1 });
const bot = createBot(pig, 'strong', { seed: 1 });
while (!match.outcome) {
  const [seat] = match.toMove;
  match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
}
console.log(openMatch(JSON.stringify(match.record()), { game: pig }).outcome.reason);

const { runs } = lab(pig, { bots: 'casual', games: 2000, seed: 1, sweep: { goal: [20, 50, 100] } });
for (const { setting, wins, games } of runs) console.log(`With ${setting}, the boar wins ${wins.boar} of ${games}.`);
