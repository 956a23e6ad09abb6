// `defineGame`: builds a whole `Game` from the few rules that a programmer provides.

import { type ZodType, z } from 'zod';
import { quote, Refusal } from './errors.ts';
import type { Game, Move, Outcome, Seat, SeatView, Table, TextEvent } from './game.ts';
import { words } from './language/words.ts';
import { copy } from './lists.ts';
import { say } from './messages/index.ts';
import { asLabel } from './phrases.ts';
import type { Random } from './random.ts';

export type Chance = Pick<Random, 'roll' | 'draw' | 'pick'>;

/** State is plain JSON, changed in place. All chance comes from the table. */
export interface GameRules<State extends object, View extends object = State, Options extends object = object> {
  id: string;
  title: string;
  /** Records state it. Raise it when you change the rules, and an older copy of your game will refuse newer records. */
  rulesVersion?: number;
  /** The default of each option. */
  options?: Options;
  seats(options: Options): Seat[];
  setUp(options: Options, table: Table): State;
  /** Whom the game waits for; nobody once it is over. */
  toMove(state: State): readonly Seat[];
  /** The legal moves of a seat that is waited for. */
  moves(state: State, seat: Seat): readonly Move[];
  apply(state: State, seat: Seat, move: Move, table: Table): void;
  outcome(state: State): Outcome | undefined;
  /** For a game with secrets, both: what a seat or a spectator may know, and a whole state that fits it. */
  view?(state: State, seat: Seat | undefined): View;
  imagine?(view: View & SeatView, chance: Chance): State;
  /** How `casual` plays, and how `strong` plays a game out. Without it, at random. */
  ruleOfThumb?(state: State, seat: Seat, moves: readonly Move[], chance: Chance): Move;
  /** A seat's chance to win, from 0 to 1, for where `strong` stops looking ahead. */
  evaluate?(state: State, seat: Seat): number;
}

/** A record can hold no deeper state. */
const DEEPEST_STATE = 38;

const NEEDED = ['seats', 'setUp', 'toMove', 'moves', 'apply', 'outcome'] as const;

function checkRules(rules: GameRules<object>): void {
  const missing = NEEDED.filter((name) => typeof rules?.[name] !== 'function');
  if (missing.length > 0) throw new Refusal('wrong-use', `A game needs the functions ${missing.join(', ')}.`);
  if (typeof rules.id !== 'string' || rules.id === '') throw new Refusal('wrong-use', 'A game needs an id.');
  if (!rules.view !== !rules.imagine)
    throw new Refusal('wrong-use', 'A game with secrets needs both view and imagine.');
}

/** What in a value would not survive JSON, as in `.deck[2] is a Map`. A field that is undefined counts as left out. */
function notPlainJson(value: unknown, depth = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return undefined;
  if (typeof value !== 'object')
    return ` is ${typeof value === 'number' || value === undefined ? value : `a ${typeof value}`}`;
  if (depth > DEEPEST_STATE) return ` contains itself, or is nested more than ${DEEPEST_STATE} deep`;
  const isAList = Array.isArray(value);
  if (!isAList && ![Object.prototype, null].includes(Object.getPrototypeOf(value)))
    return ` is a ${value.constructor.name}`;
  for (const [key, part] of isAList ? value.entries() : Object.entries(value)) {
    const fault = isAList || part !== undefined ? notPlainJson(part, depth + 1) : undefined;
    if (fault) return `${isAList ? `[${key}]` : `.${key}`}${fault}`;
  }
  return undefined;
}

function checkState(state: object): object {
  const fault = typeof state === 'object' && state !== null ? notPlainJson(state) : ` is ${words(quote(state))}`;
  if (fault) throw new Refusal('wrong-use', `The state must be plain JSON, but state${fault}.`);
  return state;
}

/** An option has the type of its default. */
function formatOf(name: string, usual: unknown): ZodType {
  const isAlike = (value: unknown): boolean => typeof value === typeof usual;
  return z
    .unknown()
    .refine(isAlike, `Option ${name} must be a ${typeof usual}.`)
    .default(usual);
}

export function gameFrom(rules: GameRules<object>): Game {
  checkRules(rules);
  const { id, title = id, rulesVersion = 1, options = {} } = rules;
  const seen = (state: object, seat: Seat | undefined): object => {
    if (!rules.view && 'seat' in state)
      throw new Refusal(
        'wrong-use',
        'A view says whose it is in its field seat, so give that field of the state another name.',
      );
    checkState(state);
    return copy(rules.view ? rules.view(state, seat) : state);
  };
  const imagine = (view: SeatView, random: Random): object => {
    const { seat: _, ...state } = view;
    return copy(rules.imagine?.(view, random) ?? state);
  };
  const playout = (state: object, seat: Seat, moves: readonly Move[], random: Random): Move => {
    const move = rules.ruleOfThumb?.(state, seat, moves, random) ?? random.pick(moves);
    if (moves.includes(move)) return move;
    throw new Refusal('illegal-move', `ruleOfThumb chose ${words(quote(move))}, which is not among the moves.`);
  };
  const game: Game<object, SeatView, object, TextEvent> = {
    id,
    title,
    rulesVersion,
    options: z.strictObject(
      Object.fromEntries(Object.entries(options).map(([name, usual]) => [name, formatOf(name, usual)])),
    ),
    seats: (chosen) => rules.seats(chosen),
    seatName: asLabel,
    hasSecrets: () => rules.view !== undefined,
    setUp: (chosen, table) => checkState(rules.setUp(chosen, table)),
    toMove: (state) => (rules.outcome(state) ? [] : rules.toMove(state)),
    moves: (state, seat) => (game.toMove(state).includes(seat) ? rules.moves(state, seat) : []),
    apply(state, seat, move, table) {
      rules.apply(state, seat, move, table);
      // `tell` is undefined in a search, which skips the check for speed.
      if (table.tell) checkState(state);
    },
    outcome: (state) => rules.outcome(state),
    view: (state, seat) => ({ ...seen(state, seat), seat: seat ?? null }),
    imagine,
    clone: copy,
    describe: (_, move) => move,
    prompt: () => say('choose-a-move'),
    picture: (view) => JSON.stringify(view),
    bot: {
      casual: (view, moves, random) => playout(imagine(view, random), view.seat ?? '', moves, random),
      strong: { kind: 'search', iterations: () => 200, horizon: 200, playout },
      evaluate: (state, seat) => rules.evaluate?.(state, seat) ?? 0.5,
    },
  };
  return game;
}
