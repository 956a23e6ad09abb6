// A wizard on a stage.
import { hexAt } from '../../../src/games/classics/board/hex.ts';
import { strengthLeft } from '../../../src/games/classics/figure.ts';
import { SPELLS } from '../../../src/games/classics/magic/book/index.ts';
import { Arena } from './arena.ts';

class Circle extends Arena {
  /** The moves of one casting, with spaces between, and the dice of its last. */
  casts(moves, ...dice) {
    return this.castsBy('groa', moves, ...dice);
  }

  castsBy(id, moves, ...dice) {
    const [spell, ...answers] = moves.split(' ');
    this.acts(id, `cast:${spell}`, ...(answers.length === 0 ? dice : []));
    for (const [place, answer] of answers.entries()) this.play(answer, ...(place === answers.length - 1 ? dice : []));
    return this;
  }

  options(id) {
    this.figure(id).turn.acted = false;
    return super.options(id);
  }

  st(id = 'groa') {
    return strengthLeft(this.figure(id));
  }

  patchesAt(q, r) {
    return this.state.patches.filter(({ at }) => at === hexAt(q, r)).map(({ kind }) => kind);
  }

  /** On to the next turn's first move, with red first and every spell kept up. */
  nextTurn() {
    this.endsTurn();
    if (this.step === 'initiative') this.play('first');
    while (this.moves.includes('keep')) this.play('keep');
    return this;
  }

  /** What a reading gives now, and in each of the next turns. */
  overTurns(turns, read) {
    return Array.from({ length: turns }, (_, turn) => read(turn === 0 ? this : this.nextTurn()));
  }

  /** A figure's move, with all others having moved. */
  walks(id, move, ...dice) {
    return this.turnOf(id, 'movement').play(move, ...dice);
  }

  /** Ends the movement, where the test has put everybody. */
  endsMovement(...dice) {
    this.state.agenda = [
      { kind: 'turn' },
      { kind: 'face', figure: 0 },
      { kind: 'movement-ends' },
      { kind: 'face', figure: 0 },
    ];
    return this.play('stay', ...dice);
  }
}

/** Gróa (ST 18, DX 14, IQ 16) knows every spell, and faces Ulf (ST 12, DX 12, IQ 10) from 3 hexes. He has a sword, or spells. */
export const circle = (ulf = {}, groa = {}, more = {}) =>
  new Circle(
    {
      custom: {
        board: 'wizard',
        ...more.scenario,
        sides: {
          red: [
            { name: 'Groa', st: 18, dx: 14, iq: 16, spells: SPELLS, at: [0, 0], facing: 0, ...groa },
            ...(more.red ?? []),
          ],
          blue: [
            {
              name: 'Ulf',
              st: 12,
              dx: 12,
              iq: 10,
              weapon: ulf.spells ? 'none' : 'broadsword',
              at: [3, 0],
              facing: 3,
              ...ulf,
            },
            ...(more.blue ?? []),
          ],
        },
      },
    },
    6,
    1,
  );

export const man = (name, at, more = {}) => ({ name, st: 12, dx: 12, at, facing: 3, ...more });
