// The positions before each of a run of steps. A large fight can have many thousands, too many to keep, so most are
// played again from a checkpoint when they are asked for.
import { scripted } from '../chance.ts';
import { sure } from '../errors.ts';
import { advance, type Position, type Rules } from './position.ts';
import type { SetUp, Step } from './record.ts';

/** The number of steps between two checkpoints. */
const STRETCH = 200;
const ONE_STRETCH = Number.MAX_SAFE_INTEGER;

export class PositionHistory {
  private readonly stretchLength: number;
  private steps: Step[] = [];
  /** The position before the first step of each stretch. */
  private checkpoints: Position[] = [];
  /** A cache of the positions of the stretch that was used last. */
  private atHand: { stretch: number; positions: Position[] } = { stretch: -1, positions: [] };

  /** Steps from an earlier release may be illegal today, so their positions are all kept and never replayed. */
  constructor(
    private readonly rules: Rules,
    setUp: SetUp,
  ) {
    this.stretchLength = rules.game.bridgeFor?.(setUp) ? ONE_STRETCH : STRETCH;
  }

  get length(): number {
    return this.steps.length;
  }

  clear(): void {
    this.steps = [];
    this.checkpoints = [];
  }

  add(before: Position, step: Step): void {
    const [stretch, place] = this.placeOf(this.length);
    if (place === 0) {
      this.checkpoints[stretch] = before;
      this.atHand = { stretch, positions: [] };
    }
    if (this.atHand.stretch === stretch && this.atHand.positions.length >= place)
      this.atHand.positions.splice(place, this.stretchLength, before);
    this.steps.push(step);
  }

  /** The position before one of the steps, counted from the oldest. */
  at(index: number): Position | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const [stretch, place] = this.placeOf(index);
    if (this.atHand.stretch !== stretch) this.atHand = { stretch, positions: [sure(this.checkpoints[stretch])] };
    const { positions } = this.atHand;
    while (positions.length <= place) {
      const step = sure(this.steps[stretch * this.stretchLength + positions.length - 1]);
      positions.push(advance(this.rules, sure(positions.at(-1)), step, scripted(step.chance ?? []))[0]);
    }
    return positions[place];
  }

  /** Forgets the last step, and gives the position before it. */
  pop(): Position | undefined {
    const position = this.at(this.length - 1);
    this.steps.pop();
    return position;
  }

  private placeOf(index: number): [stretch: number, place: number] {
    return [Math.floor(index / this.stretchLength), index % this.stretchLength];
  }
}
