// Advances a position by one step, without any history. Local matches and the server both use this.
import type { Chance, ChanceSource } from '../chance.ts';
import { quote, Refusal, unknown } from '../errors.ts';
import type { Game, GameEvent, Move, Outcome, Seat, Table } from '../game.ts';
import { listed } from '../words.ts';
import type { Action, Consequences, Gesture, RecordedEvent, SetUp, Step } from './record.ts';

export interface Position {
  state: unknown;
  outcome: Outcome | null;
  /** The seats that have an open offer of a draw. */
  drawOffers: Seat[];
}

export interface Rules {
  game: Game;
  options: unknown;
  seats: Seat[];
}

export type LogEntry = GameEvent;

function withRecording<Result>(source: ChanceSource, act: (table: Table) => Result): [Result, Consequences] {
  const chance: Chance[] = [];
  const events: RecordedEvent[] = [];
  const recorded = <Item extends Chance>(outcome: Item): Item => {
    chance.push(outcome);
    return outcome;
  };
  const result = act({
    roll: (sides, die) => recorded(source.roll(sides, die)),
    draw: (bag) => recorded(source.draw(bag)),
    // The event is copied through JSON, so that it shares no object with the state.
    tell: (event, audience) => events.push(JSON.parse(JSON.stringify({ ...event, audience }))),
  });
  return [result, { ...(chance.length > 0 && { chance }), ...(events.length > 0 && { events }) }];
}

/** The game's outcome, which must name only seats as winners. Users' own games can get that wrong. */
export function checkedOutcome(game: Game, seats: Seat[], state: unknown): Outcome | undefined {
  const outcome = game.outcome(state);
  if (outcome && !Array.isArray(outcome.winners)) throw new Refusal('wrong-use', 'An outcome needs a list of winners.');
  for (const winner of outcome?.winners ?? []) if (!seats.includes(winner)) throw unknown('winner', winner, seats);
  return outcome;
}

export function opening({ game, options, seats }: Rules, source: ChanceSource): [Position, SetUp] {
  const [state, setUp] = withRecording(source, (table) => game.setUp(options, table));
  return [
    { state, outcome: checkedOutcome(game, seats, state) ?? null, drawOffers: [] },
    { rulesVersion: game.rulesVersion ?? 1, ...setUp },
  ];
}

export const notOfThisGame = (): Refusal =>
  new Refusal(
    'bad-record',
    'This record is damaged: it does not replay, and its last position is not one of this game.',
  );

/** A stored state, or whatever holds one, as today's rules take it. Everything that reads from storage goes through here. */
export function upgraded<Holder extends { state: unknown; setUp?: SetUp }>(game: Game, holder: Holder): Holder {
  const [stated, known] = [holder.setUp?.rulesVersion ?? 1, game.rulesVersion ?? 1];
  if (stated > known)
    throw new Refusal(
      'bad-record',
      `This game follows version ${stated} of the rules of ${game.title}; this Meadhall knows them up to version ${known}. A newer one may open it.`,
    );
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

function refuseMove(rules: Rules, position: Position, seat: Seat, move: Move): Refusal {
  const { game } = rules;
  const moves = movesAt(rules, position, seat);
  const why = (): string => {
    if (!seatsInPlay(rules, position).includes(seat)) return 'That seat is out of the game.';
    if (moves.length === 0) return `The game is waiting for ${listed(waitedFor(rules, position))}.`;
    const reason = typeof move === 'string' ? game.whyNot?.(game.view(position.state, seat), move) : undefined;
    return `${reason ? `${reason} ` : ''}Legal moves: ${moves.slice(0, 12).join(', ')}${moves.length > 12 ? ', …' : '.'}`;
  };
  return new Refusal('illegal-move', `${seat} cannot play ${quote(move)}. ${why()}`);
}

/** The offers that stand after an action. Playing on declines another seat's offer. */
export function offersAfter(offers: Seat[], action: Action): Seat[] {
  if ('move' in action) return offers.includes(action.seat) ? offers : [];
  return action.gesture === 'offer-draw' ? [...offers, action.seat] : [];
}

export const agreedDraw = (game: Game, state: unknown): Outcome => ({
  winners: [],
  reason: game.standoff?.(state) ? 'Drawn by agreement, after a long standoff.' : 'Drawn by agreement.',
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

type Result = Pick<Position, 'state' | 'outcome'>;

function leave(rules: Rules, { state }: Position, seat: Seat, reason: string, table: Table): Result {
  const { game } = rules;
  const others = seatsInPlay(rules, { state }).filter((other) => other !== seat);
  if (!game.sides || others.length < 2) return { state, outcome: { winners: game.cooperative ? [] : others, reason } };
  const without = game.clone(state);
  game.sides.withdraw(without, seat, table);
  return { state: without, outcome: game.outcome(without) ?? null };
}

function makeGesture(rules: Rules, position: Position, seat: Seat, gesture: Gesture, table: Table): Result {
  const { game, options, seats } = rules;
  const { state, drawOffers } = position;
  const name = game.seatName(seat, options);
  const tell = (text: string): void => table.tell?.({ kind: gesture, text, seat });
  if (gesture !== 'move-limit' && !seatsInPlay(rules, position).includes(seat))
    throw new Refusal('illegal-move', `${name} is out of the game.`);
  switch (gesture) {
    case 'resign':
      tell(`${name} resigns.`);
      return leave(rules, position, seat, `${name} resigned.`, table);
    case 'time-out':
      tell(`${name} has run out of time.`);
      return leave(rules, position, seat, `${name} ran out of time.`, table);
    case 'move-limit':
      tell('No more moves are allowed.');
      return { state, outcome: { winners: [], reason: 'The match has reached the server’s limit of moves.' } };
    case 'offer-draw': {
      if (game.cooperative || seats.length < 2)
        throw new Refusal('illegal-move', 'There is no opponent to draw with. Resign instead.');
      if (drawOffers.includes(seat)) throw new Refusal('illegal-move', `${name} has already offered a draw.`);
      const isAgreed = allAgree(rules, state, [...drawOffers, seat]);
      tell(isAgreed ? `${name} accepts the draw.` : `${name} offers a draw.`);
      return { state, outcome: isAgreed ? agreedDraw(game, state) : null };
    }
    case 'decline-draw':
      if (drawOffers.length === 0) throw new Refusal('illegal-move', 'Nobody has offered a draw.');
      tell(`${name} declines the draw.`);
      return { state, outcome: null };
  }
}

/** The position after an action, and the step for the record. The old position is never touched. */
export function advance(rules: Rules, position: Position, action: Action, source: ChanceSource): [Position, Step] {
  const { game } = rules;
  const { seat } = action;
  checkSeat(rules, seat);
  if (position.outcome) throw new Refusal('illegal-move', `The game is over. ${position.outcome.reason}`);
  const drawOffers = offersAfter(position.drawOffers, action);
  if ('gesture' in action) {
    const { gesture } = action;
    const [result, consequences] = withRecording(source, (table) => makeGesture(rules, position, seat, gesture, table));
    return [
      { ...result, drawOffers },
      { seat, gesture, ...consequences },
    ];
  }
  const { move } = action;
  if (!isLegal(rules, position, seat, move)) throw refuseMove(rules, position, seat, move);
  const state = game.clone(position.state);
  const [, consequences] = withRecording(source, (table) => game.apply(state, seat, move, table));
  // The move may have beaten the only side that had not agreed to a draw.
  const outcome =
    checkedOutcome(game, rules.seats, state) ?? (allAgree(rules, state, drawOffers) ? agreedDraw(game, state) : null);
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
