import { readOptions } from '../src/engine/options.ts';
import { present, run } from '../src/games/tavern-turmoil/andor/agenda.ts';
import { putAway } from '../src/games/tavern-turmoil/andor/cards.ts';
import { FOG_BAG } from '../src/games/tavern-turmoil/andor/fog.ts';
import { clearAway } from '../src/games/tavern-turmoil/andor/items.ts';
import { advanceNarrator } from '../src/games/tavern-turmoil/andor/sunrise.ts';
import { settleUp, takeTurn } from '../src/games/tavern-turmoil/andor/turn.ts';
import { darkIntentions } from '../src/games/tavern-turmoil/enemies/index.ts';
import { tavernTurmoil } from '../src/games/tavern-turmoil/index.ts';
import { gildaRemembers } from '../src/games/tavern-turmoil/legend/repair.ts';
import { rouseTroll } from '../src/games/tavern-turmoil/legend/troll.ts';
import { backInTheTavern } from '../src/games/tavern-turmoil/legend/wolves.ts';
import { TASKS } from '../src/games/tavern-turmoil/tasks/index.ts';
import { drawn, Stage } from './stage.ts';

const HEROES = ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector'];
/** An event that changes nothing that a test looks at. */
export const QUIET = 8;

/** In a script: what the next fog token holds. */
export const fog = (face) => drawn(FOG_BAG.indexOf(face));

/** The legend on a stage, at the first hero's turn. Nobody has had the party's gold or strength. */
export class Legend extends Stage {
  constructor({ heroes = 4, task = 'spell', ...options } = {}, ...script) {
    super(
      tavernTurmoil,
      readOptions(tavernTurmoil, {
        heroes: Array.isArray(heroes) ? heroes : HEROES.slice(0, heroes),
        task,
        ...options,
      }),
      ...script,
    );
    this.first = this.state.active;
    this.turnOf(this.state.order[0]);
  }

  get asking() {
    return present(this.state).kind;
  }

  hero(id = 'warrior') {
    return this.state.heroes[id];
  }

  set(id, values) {
    Object.assign(this.hero(id), values);
    return this;
  }

  where(values) {
    Object.assign(this.state, values);
    return this;
  }

  /** Lets a piece of the rules happen, and then gives the turn back. */
  does(act, ...script) {
    const tale = { state: this.state, table: this.table, queued: [] };
    this.state.agenda = [];
    this.with(script, () => {
      act(tale);
      settleUp(tale);
      takeTurn(tale, this.state.active);
      run(tale);
    });
    return this;
  }

  turnOf(id) {
    this.state.active = id;
    return this.does(() => {});
  }

  narrates(letter, ...script) {
    this.state.narrator = String.fromCharCode(letter.charCodeAt(0) - 1);
    return this.does((tale) => advanceNarrator(tale, false), ...script);
  }

  /** Everybody ends the day. */
  sleeps(event = QUIET, ...script) {
    this.state.decks.events.top = [event];
    while (this.state.markers.filter((hour) => hour >= 0).length > 1) this.play('end-day');
    return this.play('end-day', ...script);
  }

  walks(id, ...spaces) {
    return this.turnOf(id).plays(...spaces.map((space) => `go:${space}`), 'stop');
  }

  /** One hero begins a battle alone. */
  fights(id, target, ...script) {
    for (const other of this.state.order) if (other !== id) this.hero(other).space = 83;
    return this.turnOf(id).play(`fight:${target}`, ...script);
  }

  at(thing) {
    return this.state.figures.find(({ id }) => id === thing)?.space;
  }

  spaces(kind) {
    return [...this.state.creatures, ...this.state.tokens]
      .filter((thing) => thing.kind === kind)
      .map(({ space }) => space)
      .sort((a, b) => a - b);
  }

  last(label) {
    return this.told.flatMap(({ sums = [] }) => sums).findLast((sum) => sum.label === label).total;
  }

  /** The prepared positions, each building on the one before. */
  cured() {
    return this.does((tale) => {
      putAway(this.state, TASKS[this.state.marks.task]);
      clearAway(this.state, ({ owner }) => owner === 'task');
      this.state.creatures = [];
      backInTheTavern(tale);
    });
  }

  tamed() {
    return this.cured().does((tale) => {
      Object.assign(this.state.marks, { wolves: 2, friend: 0 });
      delete this.state.figures.find(({ id }) => id === 'alpha-wolf').foe;
      rouseTroll(tale);
      gildaRemembers(tale);
    });
  }

  /** The warrior is about to end a turn on the Troll's space, 20, and draw this card. */
  meets(card, hero = {}, ...script) {
    this.tamed()
      .where({ narrator: 'H' })
      .set('warrior', { space: 20, ...hero });
    this.state.figures.find(({ id }) => id === 'drunken-troll').space = 20;
    return this.play('pass', drawn(card), ...script);
  }

  revealed(...script) {
    return this.tamed()
      .where({ narrator: 'H' })
      .does(darkIntentions, ...script);
  }
}
