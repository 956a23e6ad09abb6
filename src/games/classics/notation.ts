// A move is a string such as `attack:ulf` or `go:2,-1`. This is the only place that takes one apart.
import type { Move } from '../../engine/game.ts';
import { HEXES, type Hex, hexOf, labelOf } from './board/hex.ts';
import type { WeaponId } from './combat/arms.ts';
import type { SpellId } from './figure.ts';
import type { Mode } from './state.ts';

type BareVerb =
  | 'first'
  | 'last'
  | 'pass'
  | 'hold'
  | 'stay'
  | 'stand'
  | 'defend'
  | 'dodge'
  | 'drop'
  | 'tail'
  | 'draw-dagger'
  | 'free-hands'
  | 'agree'
  | 'cancel'
  | 'done'
  | 'keep'
  | 'shadow';

type FigureVerb = 'grapple' | 'select' | 'hand' | 'disbelieve' | 'untie' | 'wake' | 'on' | 'aid' | 'war-cry';
type HexVerb = 'go' | 'dash' | 'disengage' | 'break-free' | 'strike-at' | 'at';

/** `figure` is a figure's id. */
export type ParsedMove =
  | { verb: BareVerb }
  | { verb: Mode; figure: string }
  | { verb: FigureVerb; figure: string }
  | { verb: HexVerb; hex: Hex }
  | { verb: 'follow'; hex?: Hex }
  | { verb: 'push'; hex?: Hex; way?: 'off' | 'down' }
  | { verb: 'face'; facing: number }
  | { verb: 'ready'; weapon: WeaponId }
  | { verb: 'pick-up'; weapon?: WeaponId }
  // The subject is a figure's id, a being's form, `?` or empty.
  | { verb: 'cast'; spell: SpellId; subject: string }
  | { verb: 'as'; form: string }
  | { verb: 'st'; st: number }
  | { verb: 'end'; key: string };

export type Verb = ParsedMove['verb'];
export type MoveWith<Verbs extends Verb> = ParsedMove & { verb: Verbs };

// Most moves are walks, so each is written and parsed only once.
const WALKS = Array.from({ length: HEXES }, (_, hex) => `go:${labelOf(hex)}`);
const PARSED_WALKS = new Map(WALKS.map((move, hex): [Move, ParsedMove] => [move, { verb: 'go', hex }]));

export const goTo = (hex: Hex): Move => WALKS[hex] as Move;

function splitAtColon(text: string): [before: string, after: string] {
  const colon = text.indexOf(':');
  return colon < 0 ? [text, ''] : [text.slice(0, colon), text.slice(colon + 1)];
}

/** It does not check that the move is legal, or even that its verb is known. */
export function parseMove(move: Move): ParsedMove {
  const walk = PARSED_WALKS.get(move);
  if (walk) return walk;
  const [verb, subject] = splitAtColon(move) as [Verb, string];
  switch (verb) {
    case 'go':
    case 'dash':
    case 'disengage':
    case 'break-free':
    case 'strike-at':
    case 'at':
      return { verb, hex: hexOf(subject) };
    case 'follow':
      return subject ? { verb, hex: hexOf(subject) } : { verb };
    case 'push':
      return subject === 'off' || subject === 'down' ? { verb, way: subject } : { verb, hex: hexOf(subject) };
    case 'face':
      return { verb, facing: Number(subject) };
    case 'ready':
      return { verb, weapon: subject as WeaponId };
    case 'pick-up':
      return subject ? { verb, weapon: subject as WeaponId } : { verb };
    case 'cast': {
      const [spell, rest] = splitAtColon(subject);
      return { verb, spell, subject: rest };
    }
    case 'as':
      return { verb, form: subject };
    case 'st':
      return { verb, st: Number(subject) };
    case 'end':
      return { verb, key: subject };
    default:
      return (subject ? { verb, figure: subject } : { verb }) as ParsedMove;
  }
}

export const hasVerb = (move: Move, ...verbs: Verb[]): boolean => verbs.includes(parseMove(move).verb);

export const isAttack = (move: ParsedMove): move is MoveWith<Mode> =>
  move.verb === 'attack' || move.verb === 'throw' || move.verb === 'shoot' || move.verb === 'breathe';

/** The hex that a move names, if it names one. */
export function hexIn(move: Move): Hex | undefined {
  const parsed = parseMove(move);
  return 'hex' in parsed ? parsed.hex : undefined;
}

/** For a move that is known to be a cast. */
export const parseCast = (move: Move): MoveWith<'cast'> => parseMove(move) as MoveWith<'cast'>;
