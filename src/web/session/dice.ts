// Sources of chance for real dice and for lessons.
import type { Chance, ChanceSource } from '../../engine/chance.ts';
import type { Die } from '../../engine/game.ts';
import { seeded, takeOut } from '../../engine/random.ts';

export class DieWanted extends Error {
  constructor(
    readonly sides: number,
    readonly die: Die | undefined,
  ) {
    super('A real die must be rolled.');
  }
}

/** Gives the faces rolled so far, then asks for another. The move is tried anew with each, and the seed keeps its draws the same. */
export function realDice(faces: number[], seed: number): ChanceSource {
  const left = [...faces];
  const random = seeded(seed);
  return {
    draw: (bag) => random.draw(bag),
    roll(sides, die) {
      const face = left.shift();
      if (face === undefined) throw new DieWanted(sides, die);
      return face;
    },
  };
}

/** Follows a script as far as it goes, and a fixed seed from there. */
export function scriptedDice(script: Chance[] = []): ChanceSource {
  const left = [...script];
  const random = seeded(1);
  return {
    roll: (sides) => Number(left.shift() ?? random.roll(sides)),
    draw: (bag) => (left.length > 0 ? takeOut(bag, (bag as unknown[]).indexOf(left.shift())) : random.draw(bag)),
  };
}
