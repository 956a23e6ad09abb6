// Every spell under the contract, secrets included: a fight for each chapter of the book.
import { describe, expect, test } from 'vitest';
import { classics } from '../src/games/classics/index.ts';
import { CHAPTERS } from '../src/games/classics/magic/book/index.ts';
import { keepsTheContract } from './support/games/contract.ts';

/** What a chapter's spells need to work on. */
const ALSO = {
  undoing: ['illusion', 'fire', 'blur'],
  mastery: ['summon-wolf'],
  ground: ['invisibility'],
  harm: ['create-wall'],
};

function fightWith(spells) {
  // With MA 1 no move keeps a wizard from casting.
  const wizard = (name, at) => ({ name, st: 100, dx: 20, iq: 16, ma: 1, spells, at });
  const guard = (name, at) => ({ name, st: 14, dx: 10, weapon: 'broadsword', shield: 'small', at });
  const sides = {
    red: [wizard('Gróa', [-2, 0]), guard('Ragna', [-1, -1])],
    blue: [wizard('Kirke', [2, 0]), guard('Ulf', [1, 1])],
  };
  return { custom: { board: { width: 9, height: 7 }, sides } };
}

const isCastIn = (log, id) => log.some(({ kind, spell }) => kind === 'cost' && spell === id);

describe.each(Object.keys(CHAPTERS))('%s', (chapter) => {
  const spells = [...Object.keys(CHAPTERS[chapter]), ...(ALSO[chapter] ?? [])];
  const uncastIn = (match) => {
    const log = match.steps.flatMap(({ events = [] }) => events);
    return spells.filter((id) => !isCastIn(log, id));
  };
  const uncast = [];
  keepsTheContract(classics, fightWith(spells), {
    favoured(match, seat) {
      const moves = match.moves(seat);
      if (moves.includes('cancel')) return moves.filter((move) => move !== 'cancel');
      const casts = moves.filter((move) => move.startsWith('cast:'));
      const wanted = casts.length > 0 ? uncastIn(match) : [];
      return casts.filter((move) => wanted.includes(move.split(':')[1]));
    },
    onEnd: (match) => uncast.push(uncastIn(match)),
  });

  test('each of its spells was cast in those games', () => {
    expect(uncast.length).toBeGreaterThan(0);
    expect(spells.filter((id) => uncast.every((some) => some.includes(id)))).toEqual([]);
  });
});
