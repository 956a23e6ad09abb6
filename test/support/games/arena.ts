import { hexAt, labelOf } from '../../../src/games/classics/board/hex.ts';
import { classics } from '../../../src/games/classics/index.ts';
import { contextOf } from '../../../src/games/classics/scenarios/index.ts';
import { present } from '../../../src/games/classics/state.ts';
import { actionsOf } from '../../../src/games/classics/turn/actions.ts';
import { Stage } from './stage.ts';

/** Three dice with this sum. */
export const roll = (sum) => [0, 1, 2].map((die) => Math.floor((sum + die) / 3));

/** A fight on a stage. Unscripted dice show 3, 4, 3, 4…, so that ties end. */
export class Arena extends Stage {
  get idle() {
    this.rolls = (this.rolls ?? 0) + 1;
    return this.rolls % 2 ? 4 : 3;
  }

  constructor(options, ...script) {
    super(classics, options, ...script);
  }

  get step() {
    return present(this.state).kind;
  }

  figure(id) {
    return this.state.figures.find((figure) => figure.id === id);
  }

  /** A being that has vanished is no longer among the figures, and only the log tells of it. */
  status(id) {
    const isHis = ({ kind, figure }) => kind === 'vanished' && figure === id;
    return this.figure(id)?.status ?? this.told.find(isHis)?.kind;
  }

  where(id) {
    return labelOf(this.figure(id).at);
  }

  put(id, [q, r], facing, more = {}) {
    const figure = Object.assign(this.figure(id), { at: hexAt(q, r), facing, status: 'fighting', ...more });
    figure.turn.from = figure.at;
    return this;
  }

  /** Skips to a figure's move or action, with nobody having moved. */
  turnOf(id, kind = 'act') {
    const { index, side } = this.figure(id);
    for (const figure of this.state.figures)
      figure.turn.moved = kind === 'act' || figure.index !== index ? Math.max(0, figure.turn.moved) : -1;
    this.state.agenda = [
      { kind: 'turn' },
      { kind: 'turn-ends' },
      { kind: 'retreats' },
      { kind: 'actions' },
      kind === 'act' ? { kind, figure: index } : { kind, side, figure: index },
    ];
    return this;
  }

  /** One action, against figures that have already acted. */
  acts(id, move, ...dice) {
    for (const figure of this.state.figures) figure.turn.acted = figure.id !== id;
    this.turnOf(id);
    // A decision after it keeps the turn from running on.
    this.state.agenda.splice(-1, 0, { kind: 'face', figure: this.figure(id).index });
    return this.play(move, ...dice);
  }

  /** Ends the turn from where it stands. */
  endsTurn(...dice) {
    this.state.agenda = [
      { kind: 'turn' },
      { kind: 'turn-ends' },
      { kind: 'face', figure: this.state.figures.findLast(({ side }) => this.state.seats.includes(side)).index },
    ];
    return this.play('stay', ...dice);
  }

  options(id) {
    return actionsOf(contextOf(this.state), this.turnOf(id).figure(id));
  }

  /** The total of the last sum with this label. */
  last(label) {
    return this.told.flatMap(({ sums = [] }) => sums).findLast((sum) => sum.label === label).total;
  }
}

const SWORDSMAN = { st: 12, dx: 12, weapon: 'broadsword' };

/** Ragna at the centre, face to face with Ulf. Red wins the initiative. */
export const duel = (red = {}, blue = {}, more = {}) =>
  new Arena(
    {
      ...more.options,
      custom: {
        sides: {
          red: [{ name: 'Ragna', ...SWORDSMAN, at: [0, 0], facing: 0, ...red }, ...(more.red ?? [])],
          blue: [{ name: 'Ulf', ...SWORDSMAN, at: [1, 0], facing: 3, ...blue }, ...(more.blue ?? [])],
        },
      },
    },
    6,
    1,
  );
