// A written legend on a stage.
import { parse } from 'yaml';
import { words } from '../../../src/engine/language/words.ts';
import { contextOf, queue, run } from '../../../src/games/andor/base/agenda.ts';
import { legendOf } from '../../../src/games/andor/written-legends/cache.ts';
import { andor } from '../../../src/games/andor/written-legends/index.ts';
import { QUIET } from './legend.ts';
import { Stage } from './stage.ts';

const HEROES = ['warrior', 'dwarf', 'wizard', 'archer', 'tracker', 'protector'];

/** What a test leaves out is a card that does nothing, and a goal that keeps the game going. */
export const filledIn = (text) => ({ cards: { A: {} }, goals: [{ hold: 'N' }], ...parse(text) });

export class Written extends Stage {
  constructor(text, { heroes = 2, ...options } = {}, ...script) {
    super(andor, { legend: filledIn(text), heroes: HEROES.slice(0, heroes), ...options }, ...script);
    this.state.fog = [];
  }

  hero(id = 'warrior') {
    return this.state.heroes[id];
  }

  /** Changes the warrior, and gives him a turn with the whole day ahead. */
  warrior(values) {
    Object.assign(this.hero(), values);
    Object.assign(this.state, { active: 'warrior', agenda: [] }).markers.fill(0);
    const context = contextOf(legendOf(this.state).rules, this.state, this.table);
    queue(context, { kind: 'turn-begins' });
    run(context);
    return this;
  }

  /** The warrior goes from the first space through the others, and does not stop yet. */
  passes(from, ...spaces) {
    return this.warrior({ space: from }).plays(...spaces.map((space) => `go:${space}`));
  }

  /** The warrior, alone and at full strength, wins in a round against dice that show 1. */
  beats(space, target = space) {
    this.warrior({ space, strength: 99 }).play(`fight:${target}`);
    while (this.moves.some((move) => move.startsWith('gold:'))) this.play(this.moves[0]);
    return this;
  }

  sleeps(...script) {
    this.state.events.top = [QUIET];
    while (this.state.markers.filter((hour) => hour >= 0).length > 1) this.play('end-day');
    return this.play('end-day', ...script);
  }

  sleepsUntil(letter) {
    while (this.state.narrator < letter && !this.outcome) this.sleeps();
    return this;
  }

  /** Of all that is of this kind or has this name. */
  spaces(name) {
    const { creatures, figures, tokens } = this.state;
    return [...creatures, ...figures, ...tokens]
      .filter(({ kind, id, mark }) => [kind, id, mark].includes(name))
      .map(({ space }) => space)
      .sort((a, b) => a - b);
  }

  last(label) {
    return this.told.flatMap(({ sums = [] }) => sums).findLast((sum) => words(sum.label) === label);
  }
}
