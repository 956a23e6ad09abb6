// Advances a position by one step, without any history. Local matches and the server both use this.

import type { Chance, ChanceSource } from '../chance.ts';
import { quote, Refusal, unknown } from '../errors.ts';
import type { Game, GameEvent, Move, Outcome, Seat, Table } from '../game.ts';
import type { Phrase } from '../language/message.ts';
import { copy } from '../lists.ts';
import { say } from '../messages/index.ts';
import { sentences } from '../phrases.ts';
import type { LogEntry, WordedOutcome } from './log.ts';
import { entryOf, phraseOr, worded, wordedOutcome } from './log.ts';

import type { Action, Consequences, Gesture, RecordedEvent, SetUp, Step } from './record.ts';

export interface Position {
  state: unknown;
  outcome: WordedOutcome | null;
  /** The seats that have an open offer of a draw. */
  drawOffers: Seat[];
}

export interface Rules {
  game: Game;
  options: unknown;
  seats: Seat[];
}

/** Runs the rules, and notes their dice, draws and events. `act` returns the state that it has made. */
function withRecording(
  game: Game,
  source: ChanceSource,
  act: (table: Table<GameEvent>) => unknown,
): [state: unknown, Consequences] {
  const chance: Chance[] = [];
  const told: GameEvent[] = [];
  const recorded = <Item extends Chance>(outcome: Item): Item => {
    chance.push(outcome);
    return outcome;
  };
  const state = act({
    roll: (sides, die) => recorded(source.roll(sides, die)),
    draw: (bag) => recorded(source.draw(bag)),
    // The event is copied, so that it shares no object with the state.
    tell: (event, audience) => void told.push(copy(audience ? { ...event, audience } : event)),
  });
  const events = told.map((event) => entryOf(game, state, event));
  return [state, { ...(chance.length > 0 && { chance }), ...(events.length > 0 && { events }) }];
}

/** The game's outcome, which must name only seats as winners. Users' own games can get that wrong. */
export function checkedOutcome(game: Game, seats: Seat[], state: unknown): Outcome | undefined {
  const outcome = game.outcome(state);
  if (outcome && !Array.isArray(outcome.winners)) throw new Refusal('wrong-use', 'An outcome needs a list of winners.');
  for (const winner of outcome?.winners ?? []) if (!seats.includes(winner)) throw unknown('winner', winner, seats);
  return outcome;
}

export function outcomeIn({ game, seats }: Rules, state: unknown): WordedOutcome | null {
  const outcome = checkedOutcome(game, seats, state);
  return outcome ? wordedOutcome(outcome) : null;
}

export function opening(rules: Rules, source: ChanceSource): [Position, SetUp] {
  const { game, options } = rules;
  const [state, setUp] = withRecording(game, source, (table) => game.setUp(options, table));
  return [
    { state, outcome: outcomeIn(rules, state), drawOffers: [] },
    { rulesVersion: game.rulesVersion ?? 1, ...setUp },
  ];
}

export const notOfThisGame = (): Refusal => new Refusal('bad-record', say('record-not-of-this-game'));

/** A stored state, or whatever holds one, as today's rules take it. Everything that reads from storage goes through here. */
export function upgraded<Holder extends { state: unknown; setUp?: SetUp }>(game: Game, holder: Holder): Holder {
  const [stated, known] = [holder.setUp?.rulesVersion ?? 1, game.rulesVersion ?? 1];
  if (stated > known) throw new Refusal('bad-record', say('rules-too-new', { stated, game: game.title, known }));
  if (!game.upgrade) return holder;
  try {
    return { ...holder, state: game.upgrade(holder.state) };
  } catch (error) {
    throw error instanceof Refusal ? error : notOfThisGame();
  }
}

export function checkSeat({ seats }: Rules, seat: Seat): void {
  if (!seats.includes(seat)) throw unknown('seat', seat, seats);
}

export const waitedFor = ({ game }: Rules, { state, outcome }: Position): Seat[] =>
  outcome ? [] : [...game.toMove(state)];

export const movesAt = ({ game }: Rules, { state, outcome }: Position, seat: Seat): Move[] =>
  outcome ? [] : [...game.moves(state, seat)];

export const isLegal = ({ game }: Rules, { state }: Position, seat: Seat, move: Move): boolean =>
  typeof move === 'string' && (game.isLegal?.(state, seat, move) ?? game.moves(state, seat).includes(move));

const MOST_MOVES_NAMED = 12;

function whyIllegal(rules: Rules, position: Position, seat: Seat, move: Move): Phrase {
  const { game } = rules;
  const moves = movesAt(rules, position, seat);
  if (!seatsInPlay(rules, position).includes(seat)) return say('seat-is-out');
  if (moves.length === 0) return say('waiting-for', { seats: waitedFor(rules, position) });
  return sentences(
    typeof move === 'string' && game.whyNot?.(game.view(position.state, seat), move),
    say('legal-moves', { moves: moves.slice(0, MOST_MOVES_NAMED), more: moves.length > MOST_MOVES_NAMED }),
  );
}

const refuseMove = (rules: Rules, position: Position, seat: Seat, move: Move): Refusal =>
  new Refusal(
    'illegal-move',
    say('illegal-move', { seat, move: quote(move), why: whyIllegal(rules, position, seat, move) }),
  );

/** The offers that stand after an action. Playing on declines another seat's offer. */
export function offersAfter(offers: Seat[], action: Action): Seat[] {
  if ('move' in action) return offers.includes(action.seat) ? offers : [];
  return action.gesture === 'offer-draw' ? [...offers, action.seat] : [];
}

export const agreedDraw = (game: Game, state: unknown): Outcome => ({
  winners: [],
  reason: say(game.standoff?.(state) ? 'drawn-after-standoff' : 'drawn-by-agreement'),
});

/** The seats that have neither been beaten nor left, while the others play on. */
export const seatsInPlay = ({ game, seats }: Rules, { state }: Pick<Position, 'state'>): Seat[] =>
  seats.length > 2 ? seats.filter((seat) => !game.sides?.isOut(state, seat)) : seats;

export const seatsOut = (rules: Rules, position: Position): Seat[] => {
  const inPlay = seatsInPlay(rules, position);
  return rules.seats.filter((seat) => !inPlay.includes(seat));
};

const allAgree = (rules: Rules, state: unknown, drawOffers: Seat[]): boolean =>
  drawOffers.length > 0 && seatsInPlay(rules, { state }).every((seat) => drawOffers.includes(seat));

/** What a gesture makes of a position, and how the log tells of it. */
interface GestureResult {
  line: Phrase;
  outcome?: Outcome;
  /** The seat is out, and the others play on. */
  withdraws?: true;
}

function leave(rules: Rules, position: Position, seat: Seat, line: Phrase, reason: Phrase): GestureResult {
  const { game } = rules;
  const others = seatsInPlay(rules, position).filter((other) => other !== seat);
  if (game.sides && others.length >= 2) return { line, withdraws: true };
  return { line, outcome: { winners: game.cooperative ? [] : others, reason } };
}

function resultOf(rules: Rules, position: Position, seat: Seat, gesture: Gesture): GestureResult {
  const { game, options, seats } = rules;
  const { state, drawOffers } = position;
  const who = { name: game.seatName(seat, options) };
  if (gesture !== 'move-limit' && !seatsInPlay(rules, position).includes(seat))
    throw new Refusal('illegal-move', say('is-out', who));
  switch (gesture) {
    case 'resign':
      return leave(rules, position, seat, say('resigns', who), say('resigned', who));
    case 'time-out':
      return leave(rules, position, seat, say('runs-out-of-time', who), say('ran-out-of-time', who));
    case 'move-limit':
      return { line: say('no-more-moves'), outcome: { winners: [], reason: say('move-limit-reached') } };
    case 'offer-draw':
      if (game.cooperative || seats.length < 2) throw new Refusal('illegal-move', say('nobody-to-draw-with'));
      if (drawOffers.includes(seat)) throw new Refusal('illegal-move', say('draw-already-offered', who));
      return allAgree(rules, state, [...drawOffers, seat])
        ? { line: say('accepts-draw', who), outcome: agreedDraw(game, state) }
        : { line: say('offers-draw', who) };
    case 'decline-draw':
      if (drawOffers.length === 0) throw new Refusal('illegal-move', say('no-draw-offered'));
      return { line: say('declines-draw', who) };
  }
}

function makeGesture(
  rules: Rules,
  position: Position,
  { seat, gesture }: Extract<Action, { gesture: Gesture }>,
  source: ChanceSource,
): [Pick<Position, 'state' | 'outcome'>, Step] {
  const { game } = rules;
  const { line, outcome, withdraws } = resultOf(rules, position, seat, gesture);
  const state = withdraws ? game.clone(position.state) : position.state;
  const [, { chance, events = [] }] = withRecording(game, source, (table) => {
    if (withdraws) game.sides?.withdraw(state, seat, table);
    return state;
  });
  const told: RecordedEvent = { kind: gesture, seat, ...worded(line) };
  return [
    { state, outcome: outcome ? wordedOutcome(outcome) : outcomeIn(rules, state) },
    { seat, gesture, ...(chance && { chance }), events: [told, ...events] },
  ];
}

/** The position after an action, and the step for the record. The old position is never touched. */
export function advance(rules: Rules, position: Position, action: Action, source: ChanceSource): [Position, Step] {
  const { game } = rules;
  const { seat } = action;
  checkSeat(rules, seat);
  if (position.outcome) {
    const { translatable, reason } = position.outcome;
    throw new Refusal('illegal-move', say('game-is-over', { reason: phraseOr(translatable, reason) }));
  }
  const drawOffers = offersAfter(position.drawOffers, action);
  if ('gesture' in action) {
    const [result, step] = makeGesture(rules, position, action, source);
    return [{ ...result, drawOffers }, step];
  }
  const { move } = action;
  if (!isLegal(rules, position, seat, move)) throw refuseMove(rules, position, seat, move);
  const state = game.clone(position.state);
  const [, consequences] = withRecording(game, source, (table) => {
    game.apply(state, seat, move, table);
    return state;
  });
  // The move may have beaten the only side that had not agreed to a draw.
  const outcome =
    outcomeIn(rules, state) ?? (allAgree(rules, state, drawOffers) ? wordedOutcome(agreedDraw(game, state)) : null);
  return [
    { state, outcome, drawOffers },
    { seat, move, ...consequences },
  ];
}

/** Whether a step revealed something, such as a die or a card. Such a step cannot be taken back. */
export const isFinal = (step: Step): boolean =>
  step.chance !== undefined || (step.events ?? []).some((event) => event.reveals);

/** What any of these seats, or a spectator, was told. */
export function eventsFor({ events = [] }: Consequences, ...seats: (Seat | undefined)[]): LogEntry[] {
  return events
    .filter(({ audience }) => !audience || audience.some((seat) => seats.includes(seat)))
    .map(({ audience: _, ...event }) => event);
}
