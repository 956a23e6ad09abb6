// The generator is sfc32, written out here because a seed must give the same game in every release,
// whatever a library does, and because it sits in the hottest loop we have.

import { quote, Refusal } from './errors.ts';
import { say } from './messages/index.ts';

/** A source of chance. It can be passed as a game's `Table`, which then reports no events. */
export abstract class Random {
  /** From 0 to `n` − 1. */
  abstract below(n: number): number;

  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  draw<Item>(bag: Item[]): Item {
    // Removes the first equal item, as a replay will, since a record stores only the item that was drawn.
    return takeOut(bag, bag.indexOf(this.pick(bag)));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}

export function takeOut<Item>(bag: Item[], index: number): Item {
  const item = bag[index];
  if (item === undefined) throw new Error('A draw from an empty bag.');
  bag[index] = bag[bag.length - 1] as Item;
  bag.pop();
  return item;
}

class Seeded extends Random {
  private readonly words = new Int32Array(4);

  constructor(seed: number, stream: number) {
    super();
    this.words.set([seed, Math.floor(seed / 2 ** 32) ^ 0x9e3779b9, stream, 1]);
    for (let warming = 0; warming < 15; warming++) this.below(1);
  }

  below(n: number): number {
    const words = this.words;
    const b = words[1] as number;
    const c = words[2] as number;
    const d = words[3] as number;
    const next = ((((words[0] as number) + b) | 0) + d) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + next;
    words[3] = d + 1;
    return ((next >>> 0) * 2 ** -32 * n) | 0;
  }
}

class Unguessable extends Random {
  /** Random numbers are fetched in bulk, since one fetch takes longer than a move. */
  private words: number[] = [];

  below(n: number): number {
    if (this.words.length === 0) this.words = [...crypto.getRandomValues(new Uint32Array(256))];
    return Math.floor((this.words.pop() ?? 0) * 2 ** -32 * n);
  }
}

export const unguessable: Random = new Unguessable();

export const freshSeed = (): number => unguessable.below(2 ** 31);

/** One seed has many independent streams. */
export function seeded(seed: number, stream = 0): Random {
  if (!Number.isSafeInteger(seed)) throw new Refusal('wrong-use', say('bad-seed', { value: quote(seed) }));
  return new Seeded(seed, stream);
}
