import { existsSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { botFor } from '../bots/bot.ts';
import { drawGesture } from '../bots/draws.ts';
import { hint } from '../bots/hint.ts';
import { botName } from '../bots/names.ts';
import { moveOutOfTurn } from '../bots/out-of-turn.ts';
import { quote, Refusal, sure } from '../engine/errors.ts';
import type { Move, Seat } from '../engine/game.ts';
import { words } from '../engine/language/words.ts';
import { RunningMatch } from '../engine/match/match.ts';
import { checkSeat, eventsFor } from '../engine/match/position.ts';
import { fingerprint } from '../engine/match/record.ts';
import type { Notebook } from '../engine/plans.ts';
import { freshSeed, type Random, seeded, unguessable } from '../engine/random.ts';
import { gameById } from '../games/index.ts';
import { encodingOption, type OptionFlags, optionsFrom, seedOption, setOption } from './arguments.ts';
import { cardsText } from './cards.ts';
import { writeWhole } from './files.ts';
import { printLog } from './log.ts';
import { say, t } from './messages/index.ts';
import { planText } from './plan.ts';
import { openFile } from './replay.ts';

interface Flags extends OptionFlags {
  as?: string;
  bot: string;
  seed?: number;
  save?: string;
}

/** More moves of one kind than this are listed without their descriptions. */
const MAX_DESCRIBED = 24;

function begin(id: string, flags: Flags): RunningMatch {
  const { seed, set, save } = flags;
  const game = gameById(id);
  const fresh = RunningMatch.start(game, optionsFrom(game, flags), seed === undefined ? unguessable : seeded(seed));
  if (!save || !existsSync(save) || statSync(save).size === 0) return fresh;
  // This command writes that file, so it is UTF-8 whatever the other files are.
  const saved = openFile(save, 'utf-8', seeded(seed ?? freshSeed(), 1));
  if (
    saved.outcome ||
    saved.rules.game !== game ||
    (set && fingerprint(saved.rules.options) !== fingerprint(fresh.rules.options))
  ) {
    throw new Refusal('wrong-use', say(saved.outcome ? 'file-holds-finished' : 'file-holds-another', { file: save }));
  }
  console.error(t('going-on', { file: save }));
  return saved;
}

function menu(match: RunningMatch, seat: Seat, inFull: boolean): string {
  const view = match.view(seat);
  const moves = match.moves(seat);
  const verbOf = (move: Move): string => sure(move.split(':')[0]);
  const abridged = (move: Move): boolean =>
    !inFull && moves.filter((other) => verbOf(other) === verbOf(move)).length > MAX_DESCRIBED;
  const lines = moves.flatMap((move, index) =>
    abridged(move)
      ? []
      : `${String(index + 1).padStart(3)}. ${words(match.rules.game.describe(view, move))}  [${move}]`,
  );
  const rest = moves.filter(abridged);
  return [...lines, ...(rest.length > 0 ? [`  ${t('or-type', { moves: rest.join(' ') })}`] : [])].join('\n');
}

/** The state of a session in the terminal. */
interface Sitting {
  match: RunningMatch;
  people: Seat[];
  /** The numbers of the steps that the person made, for undo. */
  ownSteps: number[];
  /** The bots' notebook, which hints and `plan` use too. */
  notebook: Notebook;
  random: Random;
}

function planFor({ match, people, notebook, random }: Sitting, seat: Seat): string {
  const { game, options } = match.rules;
  if (!game.bot.plans) return t('no-plan');
  const briefing = game.bot.plans.brief(match.view(seat), random, notebook);
  return planText(briefing, people, (one) => game.seatName(one, options));
}

/** Carries out what was typed. */
function runCommand(sitting: Sitting, seat: Seat, line: string): void {
  const { match, people, ownSteps, notebook, random } = sitting;
  const { game } = match.rules;
  if (line === 'help' || line === '?' || line === '') console.log(t('help'));
  else if (line === 'moves') console.log(menu(match, seat, true));
  else if (/^cards?( |$)/.test(line))
    console.log(cardsText(game.cards?.(match.view(seat)) ?? [], line.split(/\s+/)[1]));
  else if (line === 'resign') match.resign(seat);
  else if (line === 'plan') console.log(planFor(sitting, seat));
  else if (line === 'hint') {
    const { move, why } = hint(game, match.view(seat), match.moves(seat), random, notebook);
    console.log(t('hint', { description: game.describe(match.view(seat), move), move, why }));
  } else if (line === 'draw') match.offerDraw(seat);
  else if (line === 'undo') {
    const back = match.steps.length - (ownSteps.at(-1) ?? -Infinity);
    if (back > match.undoable) throw new Refusal('illegal-move', say('nothing-to-undo'));
    for (let step = 0; step < back; step++) match.undo();
    ownSteps.pop();
  } else {
    // `dwarf buy:helm` makes an optional move for another of one's own seats.
    const [first = '', second] = line.split(/\s+/);
    const [actor, typed] = second && people.includes(first) ? [first, second] : [seat, line];
    const move = /^\d+$/.test(typed) ? match.moves(actor)[Number(typed) - 1] : typed;
    if (!move) throw new Refusal('illegal-move', say('no-such-number', { number: quote(typed) }));
    match.play(actor, move);
    ownSteps.push(match.steps.length - 1);
  }
}

async function play(id: string, flags: Flags): Promise<void> {
  const match = begin(id, flags);
  const { game, options, seats } = match.rules;
  const people = flags.as === 'all' ? seats : (flags.as?.split(',') ?? seats.slice(0, 1));
  for (const seat of people) checkSeat(match.rules, seat);
  const seed = flags.seed ?? freshSeed();
  const sitting: Sitting = { match, people, ownSteps: [], notebook: { people }, random: seeded(seed, -2) };
  const bot = botFor(game, botName(flags.bot), seeded(seed, -1), sitting.notebook);
  const bots = Object.fromEntries(
    seats.filter((seat) => !people.includes(seat)).map((seat) => [seat, botName(flags.bot)]),
  );
  const save = (): void => (flags.save ? writeWhole(flags.save, JSON.stringify(match.record())) : undefined);
  const listener = people.length === 1 ? people[0] : undefined;
  let printed = match.steps.length;
  const catchUp = (): void => {
    printLog(match.steps.slice(printed).flatMap((step) => eventsFor(step, listener)));
    printed = match.steps.length;
  };

  save();
  console.log(`${t('welcome', { game: game.title })}\n`);
  printLog(match.log(listener).slice(-30));
  const input = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: process.stdin.isTTY === true,
  });
  const lines = input[Symbol.asyncIterator]();
  let shown = -1;
  while (!match.outcome) {
    const aside = drawGesture(match.rules, match.position, bots) ?? moveOutOfTurn(game, match.position.state, bots);
    if (aside) {
      match.act(aside);
      catchUp();
      continue;
    }
    const seat = sure(match.toMove[0]);
    const automatic = people.includes(seat)
      ? game.autoMove?.(match.view(seat), match.moves(seat))
      : bot.choose(match.view(seat), match.moves(seat));
    if (automatic) match.play(seat, automatic);
    catchUp();
    if (automatic) continue;
    if (shown !== match.steps.length) {
      save();
      const view = match.view(seat);
      const question = t('question', { name: game.seatName(seat, options), prompt: game.prompt(view) });
      console.log(`\n${words(game.picture(view))}\n\n${question}\n${menu(match, seat, false)}`);
      const standoff = game.standoff?.(view);
      if (standoff) console.log(t('standoff', { standoff }));
      shown = match.steps.length;
    }
    process.stdout.write('> ');
    const { done, value } = await lines.next();
    const line = done ? 'quit' : value.trim().toLowerCase();
    if (line === 'quit') break;
    try {
      runCommand(sitting, seat, line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(error.message);
    }
    catchUp();
  }
  input.close();
  save();
  console.log(`\n${match.outcome?.reason ?? (flags.save ? t('saved') : t('left-unfinished'))}`);
}

export function playCommand(program: Command): void {
  program
    .command('play')
    .description('play in the terminal')
    .argument('<game>')
    .option('--as <seat>', 'your seat, several with commas, or "all" (default: the first seat)')
    .option('--bot <name>', 'who plays the other seats', 'casual')
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(encodingOption())
    .option('--save <file>', 'keeps the record in this file, and goes on with an unfinished game that it holds')
    .action(play);
}
