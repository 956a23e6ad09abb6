// The way to a hex where there is fire or a slippery floor. For each length of move, the way of least risk is found,
// so that a figure can go round a hazard or take a shorter way through it.

import type { State } from '../state.ts';
import { ROUGH } from './boards.ts';
import { HEXES, type Hex, STEPS } from './hex.ts';
import { FIRE, hasHazards, hasPatch } from './patches.ts';

/** What a search of the board has found, with no regard for hazards. */
export interface Survey {
  /** Cheapest first. */
  hexes: Hex[];
  costs: number[];
  /** For each hex: its ground, and the hex before it on the shortest way. */
  ground: Uint8Array;
  cameFrom: Int16Array;
  most: number;
}

export interface Way {
  /** The hexes that the figure enters, each with the hexes moved so far. */
  steps: { hex: Hex; moved: number }[];
  moved: number;
  /** The hits of fire before armour, with those for stopping in one. */
  hits: number;
  /** The rolls not to slip. */
  slips: number;
}

/** Ours: of two ways, the one with a roll not to slip is taken before the one through a fire. */
const RISKS: Record<string, number> = { fire: 3, slippery: 2 };
const NO_WAY = 255;

export class Ways {
  readonly hexes: Hex[];
  private readonly shortest = new Uint8Array(HEXES).fill(NO_WAY);
  /** By the hexes moved and the hex: the least risk of a way of just that length, and where it was a step before. */
  private readonly table: { risk: Uint8Array; from: Int32Array } | undefined;

  constructor(
    private readonly state: State,
    private readonly survey: Survey,
    endsAMove: (hex: Hex) => boolean,
  ) {
    this.hexes = survey.hexes;
    for (const [place, hex] of survey.hexes.entries()) this.shortest[hex] = survey.costs[place] as number;
    this.table = hasHazards(state) ? this.leastRisks(endsAMove) : undefined;
  }

  /** The first step is one step on any ground. */
  private costOfStep(moved: number, hex: Hex): number {
    return moved > 0 && (this.survey.ground[hex] as number) & ROUGH ? 2 : 1;
  }

  private leastRisks(endsAMove: (hex: Hex) => boolean): NonNullable<Ways['table']> {
    const { hexes, cameFrom, most } = this.survey;
    const hazard = new Uint8Array(HEXES);
    for (const { kind, at } of this.state.patches ?? []) (hazard[at] as number) += RISKS[kind] ?? 0;
    const size = (Math.max(1, most) + 1) * HEXES;
    const [risk, from] = [new Uint8Array(size).fill(NO_WAY), new Int32Array(size).fill(-1)];
    for (const hex of hexes) {
      const moved = this.shortest[hex] as number;
      if (cameFrom[hex] === -1) risk[moved * HEXES + hex] = moved > 0 ? (hazard[hex] as number) : 0;
    }
    for (let moved = 0; moved < most; moved++) {
      for (const hex of hexes) {
        const here = risk[moved * HEXES + hex] as number;
        if (here === NO_WAY || endsAMove(hex)) continue;
        for (const step of STEPS) {
          const next = hex + step;
          const place = (moved + this.costOfStep(moved, next)) * HEXES + next;
          const there = Math.min(NO_WAY - 1, here + (hazard[next] as number));
          if (this.shortest[next] === NO_WAY || place >= size || there >= (risk[place] as number)) continue;
          risk[place] = there;
          from[place] = moved * HEXES + hex;
        }
      }
    }
    return { risk, from };
  }

  /** The hexes moved on the shortest way, whatever lies on it. */
  shortestCost(hex: Hex): number {
    return this.shortest[hex] as number;
  }

  /** The hexes moved on the way of least risk that is at most so long. Of two such ways, on the shorter. */
  safestCost(hex: Hex, most = this.survey.most): number {
    let found = this.shortestCost(hex);
    const risk = this.table?.risk;
    if (!risk) return found;
    for (let moved = found + 1; moved <= Math.min(most, this.survey.most); moved++)
      if ((risk[moved * HEXES + hex] as number) < (risk[found * HEXES + hex] as number)) found = moved;
    return found;
  }

  private stepsTo(to: Hex, cost: number): Way['steps'] {
    const steps: Way['steps'] = [];
    if (this.table) {
      for (let place = cost * HEXES + to; place >= HEXES; place = this.table.from[place] as number)
        steps.unshift({ hex: place % HEXES, moved: Math.floor(place / HEXES) });
    } else {
      for (let hex = to; hex >= 0 && this.shortest[hex] !== 0; hex = this.survey.cameFrom[hex] as Hex)
        steps.unshift({ hex, moved: this.shortestCost(hex) });
    }
    return steps;
  }

  /** To one of `hexes`. A figure that stays on its own takes no step. */
  safest(to: Hex, most?: number): Way {
    const moved = this.safestCost(to, most);
    const steps = this.stepsTo(to, moved);
    if (!this.table) return { steps, moved, hits: 0, slips: 0 };
    const crossed = steps.slice(0, -1).filter(({ hex }) => hasPatch(this.state, hex, 'fire')).length;
    return {
      steps,
      moved,
      hits: crossed * FIRE.crossed + (hasPatch(this.state, to, 'fire') ? FIRE.stoppedIn : 0),
      slips: steps.filter(({ hex }) => hasPatch(this.state, hex, 'slippery')).length,
    };
  }
}
