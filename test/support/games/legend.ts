import { scripted } from '../../../src/engine/chance.ts';
import { words } from '../../../src/engine/language/words.ts';
import { RunningMatch } from '../../../src/engine/match/match.ts';
import { queue, run } from '../../../src/games/andor/base/agenda.ts';
import { FOG_FACES } from '../../../src/games/andor/base/board/fog.ts';
import { bringIn, putAway } from '../../../src/games/andor/base/cards.ts';
import { clearAway } from '../../../src/games/andor/base/items/items.ts';
import { present } from '../../../src/games/andor/base/state.ts';
import { rouseTroll, talk } from '../../../src/games/andor/tavern-turmoil/cards/troll-moves.ts';
import { THOUGHT_NUMBERS } from '../../../src/games/andor/tavern-turmoil/ids.ts';
import { tavernTurmoil } from '../../../src/games/andor/tavern-turmoil/index.ts';
import { contextFor } from '../../../src/games/andor/tavern-turmoil/rules.ts';
import { drawn, Stage } from './stage.ts';

const HEROES = ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector'];
/** An event that changes nothing that a test looks at. */
export const QUIET = 8;

/** In a script: what the next fog token holds. */
export const fog = (face) => drawn(FOG_FACES[face].number);
/** In a script: the next card "When Trolls think…". */
export const thought = (id) => drawn(THOUGHT_NUMBERS[id]);

/** The legend on a stage, at the first hero's turn. Nobody has had the party's gold or strength. */
export class Legend extends Stage {
  constructor({ heroes = 4, task = 'spell', ...options } = {}, ...script) {
    super(
      tavernTurmoil,
      { heroes: Array.isArray(heroes) ? heroes : HEROES.slice(0, heroes), task, ...options },
      ...script,
    );
    this.first = this.state.active;
    this.turnOf(this.state.order[0]);
  }

  get context() {
    return contextFor(this.state);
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
    const context = contextFor(this.state, this.table);
    this.state.agenda = [];
    this.with(script, () => {
      act(context);
      queue(context, { kind: 'settle-up' });
      queue(context, { kind: 'turn-begins' });
      run(context);
    });
    return this;
  }

  turnOf(id) {
    this.state.active = id;
    return this.does(() => {});
  }

  narrates(letter, ...script) {
    this.state.narrator = String.fromCharCode(letter.charCodeAt(0) - 1);
    return this.does((context) => queue(context, { kind: 'narrator', atSunrise: false }), ...script);
  }

  /** An event is drawn in the middle of the day. */
  drawsEvent(event, ...script) {
    this.state.events.top.unshift(event);
    return this.does((context) => queue(context, { kind: 'draw-event' }), ...script);
  }

  /** Everybody ends the day. */
  sleeps(event = QUIET, ...script) {
    this.state.events.top = [event];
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
    return this.told.flatMap(({ sums = [] }) => sums).findLast((sum) => words(sum.label) === label).total;
  }

  /** The prepared positions, each building on the one before. */
  cured() {
    return this.does((context) => {
      putAway(context, this.state.task);
      clearAway(context, ({ owner }) => owner === this.state.task);
      this.state.creatures = [];
      this.state.cured = true;
      bringIn(context, 'wolves');
    });
  }

  tamed() {
    return this.cured().does((context) => {
      this.state.wolves = { friend: this.state.order[0], strength: 2, home: true };
      delete this.state.figures.find(({ id }) => id === 'alpha-wolf').foe;
      rouseTroll(context);
      bringIn(context, 'repair');
    });
  }

  /** The warrior is about to end a turn on the Troll's space, 20, and draw this card. */
  meets(card, hero = {}, ...script) {
    this.tamed()
      .where({ narrator: 'H' })
      .set('warrior', { space: 20, ...hero });
    this.state.figures.find(({ id }) => id === 'drunken-troll').space = 20;
    return this.play('pass', thought(card), ...script);
  }

  revealed(...script) {
    return this.tamed()
      .where({ narrator: 'H' })
      .does(talk, ...script);
  }
}

/** The steps of a record that were made while the game waited for another seat. */
export function outOfTurnIn({ options, setUp, steps }) {
  const dice = scripted([setUp, ...steps].flatMap(({ chance = [] }) => chance));
  const match = RunningMatch.start(tavernTurmoil, options, dice);
  return steps.filter((step) => {
    const isWaitedFor = match.toMove.includes(step.seat);
    match.act(step);
    return !isWaitedFor;
  });
}
