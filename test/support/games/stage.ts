// A game on a stage: the test arranges the state by hand, and says what each die shows.

import { expect } from 'vitest';
import { words } from '../../../src/engine/language/words.ts';
import { entryOf, withMessage } from '../../../src/engine/match/log.ts';
import { readOptions } from '../../../src/engine/options.ts';
import { takeOut } from '../../../src/engine/random.ts';

export class Stage {
  untold = [];
  entries = [];
  script = [];

  table = {
    roll: () => (typeof this.script[0] === 'number' ? this.script.shift() : this.idle),
    draw: (bag) => {
      if (this.script[0]?.drawn === undefined) return takeOut(bag, 0);
      expect(bag).toContain(this.script[0].drawn);
      return takeOut(bag, bag.indexOf(this.script.shift().drawn));
    },
    tell: (event, audience) => this.untold.push(structuredClone({ ...event, audience })),
  };

  constructor(game, options = {}, ...script) {
    this.game = game;
    this.state = this.with(script, () => game.setUp(readOptions(game, options), this.table));
  }

  /** The log. As in a match, an event gets its words only after the rules have run. */
  get told() {
    for (const event of this.untold.splice(0))
      this.entries.push(withMessage(this.game, this.state, entryOf(this.game, this.state, event)));
    return this.entries;
  }

  set told(entries) {
    this.untold = [];
    this.entries = entries;
  }

  /** What a die shows when the script has run out. */
  get idle() {
    return 3;
  }

  /** Runs something that rolls or draws. The whole script must be used. */
  with(script, act) {
    this.script = script.flat();
    const result = act();
    expect(this.script, 'unused dice').toEqual([]);
    return result;
  }

  get seat() {
    return this.game.toMove(this.state)[0];
  }

  get moves() {
    return this.seat ? [...this.game.moves(this.state, this.seat)] : [];
  }

  get outcome() {
    const outcome = this.game.outcome(this.state);
    return outcome && { winners: outcome.winners, reason: words(outcome.reason) };
  }

  get text() {
    return this.told.map((event) => event.text).join('\n');
  }

  view(seat = this.seat) {
    return this.game.view(this.state, seat);
  }

  as(seat, move, ...script) {
    expect(this.game.moves(this.state, seat)).toContain(move);
    this.with(script, () => this.game.apply(this.state, seat, move, this.table));
    return this;
  }

  play(move, ...script) {
    return this.as(this.seat, move, ...script);
  }

  /** Several moves in a row, with idle dice. */
  plays(...moves) {
    for (const move of moves) this.play(move);
    return this;
  }
}

/** In a script: the item that the next draw gives. */
export const drawn = (...items) => items.map((item) => ({ drawn: item }));
