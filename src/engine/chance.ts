import type { Die, Table } from './game.ts';
import { takeOut } from './random.ts';

/** What a die showed, or which item was drawn. */
export type Chance = number | string;

export type ChanceSource = Pick<Table, 'roll' | 'draw'>;

/** Gives the outcomes of a script in order, and throws when one does not fit or none is left. */
export function scripted(script: readonly Chance[]): ChanceSource & { left(): number } {
  let next = 0;
  const take = (what: string): Chance => {
    const outcome = script[next++];
    if (outcome === undefined) throw new Error(`no outcome is given for ${what}`);
    return outcome;
  };
  return {
    left: () => script.length - next,
    roll(sides) {
      const face = take('a roll');
      if (typeof face === 'number' && Number.isInteger(face) && face >= 1 && face <= sides) return face;
      throw new Error(`a die with ${sides} sides cannot show ${JSON.stringify(face)}`);
    },
    draw(bag) {
      const item = take('a draw');
      const index = (bag as Chance[]).indexOf(item);
      if (index < 0) throw new Error(`${JSON.stringify(item)} cannot be drawn`);
      return takeOut(bag, index);
    },
  };
}

export function rollDice(table: ChanceSource, count: number, kind: Die): number[] {
  const dice: number[] = [];
  for (let die = 0; die < count; die++) dice.push(table.roll(6, kind));
  return dice;
}
