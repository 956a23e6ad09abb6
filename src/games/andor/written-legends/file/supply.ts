// How many of each piece a legend can bring within the heroes' reach, and by which cards.
import { total } from '../../../../engine/lists.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { FOG_FACES } from '../../base/board/fog.ts';
import { TOWER } from '../../base/board/graph.ts';
import { type Book, isCreatureKind, type Piece, partsOf, piecesOf } from '../legend-index.ts';
import { mostPerReading, timesItComes } from '../rules/card-outcomes.ts';
import type { Effects } from './format.ts';

/** No deed asks for more. */
const MOST_COUNTED = 10;

export class Supply {
  readonly opensTheTower: boolean = false;
  private readonly pieces: Map<Effects, Piece[]>;
  private readonly known = new Map<string, (string | undefined)[]>();

  constructor(
    private readonly book: Book,
    heroes: number,
  ) {
    this.pieces = new Map([...book.cards.values()].flatMap(partsOf).map((part) => [part, piecesOf(part, heroes)]));
    const keys = [...book.things].filter(([, { opens }]) => opens?.to === TOWER || opens?.from === TOWER);
    this.opensTheTower = book.file.start?.space === TOWER || keys.some(([id]) => this.count(id).length > 0);
  }

  /** For each piece, the card that brings it. One out of the fog has none. */
  of(name: string): (string | undefined)[] {
    const cards = this.known.get(name) ?? this.count(name);
    this.known.set(name, cards);
    return cards;
  }

  /** The box limits the plain creatures of a kind, but not the foes that are like them. */
  most(name: string): number {
    const hasFoes = [...this.book.foes.values()].some(({ like }) => like === name);
    return isCreatureKind(name) && !hasFoes ? CREATURES[name].figures : Infinity;
  }

  private isA(name: string, piece: Piece): boolean {
    if (piece.spot === TOWER && !this.opensTheTower) return false;
    const kind = piece.kind === 'creature' ? piece.id : this.book.foes.get(piece.id)?.like;
    return piece.id === name || (kind !== undefined && [kind, 'creature'].includes(name));
  }

  private count(name: string): (string | undefined)[] {
    const inPart = (part: Effects): number =>
      total(this.pieces.get(part) ?? [], (piece) => Number(this.isA(name, piece))) +
      total(part.give?.items ?? [], (item) => Number(item === name));
    const inCard = mostPerReading(this.book, inPart);
    const fromTheFog = ['gor', 'creature'].includes(name) ? FOG_FACES.gor.tokens : 0;
    const fromCards = [...this.book.cards.keys()].flatMap((id) =>
      Array<string>(Math.min(MOST_COUNTED, timesItComes(this.book, id) * inCard(id))).fill(id),
    );
    return [...Array<undefined>(fromTheFog).fill(undefined), ...fromCards];
  }
}
