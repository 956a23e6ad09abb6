import type { Table } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { FENRIR, type Kind } from './cards.ts';
import { turnUpMonster } from './fenrir.ts';
import type { Options } from './options.ts';
import { run } from './rules.ts';
import { next, SHIELDS, type State, type Step, setOf } from './state.ts';

/** Ours: the share of the cards that is drawn, by the number of players. */
const deckShare = (players: number): number => Math.min(1, 0.32 + 0.13 * players);

export function copiesOf(options: Options, ...kinds: Kind[]): string[] {
  const ids: string[] = [];
  for (const [id, card] of setOf(options))
    if (kinds.includes(card.kind)) for (let copy = 0; copy < card.copies; copy++) ids.push(id);
  return ids;
}

export function setUp(options: Options, table: Table): State {
  const everyone = range(0, options.players - 1);
  const [warriors, tactics] = [copiesOf(options, 'warrior'), copiesOf(options, 'tactic')];
  const size = warriors.length + tactics.length;
  const offer = range(0, options.players).map(() => table.draw(warriors));
  const state: State = {
    options,
    players: everyone.map(() => ({
      jarl: null,
      warriors: [],
      hand: [],
      monster: null,
      valhalla: [],
      shields: SHIELDS,
      captured: 0,
    })),
    active: 0,
    deck: [...warriors, ...tactics],
    deckSize: Math.max(8 * options.players, Math.floor(size * deckShare(options.players)) - offer.length),
    buried: [],
    discards: [],
    drawn: [],
    offer,
    jarls: copiesOf(options, 'jarl'),
    monsters: [...copiesOf(options, 'monster'), ...(options.fenrir ? [FENRIR] : [])],
    monster: null,
    fenrir: { owner: -1, pile: [], gone: false },
    battle: null,
    agenda: [],
    outcome: null,
  };
  turnUpMonster(state, table);
  const each = (kind: 'offer-jarls' | 'draft' | 'deal'): Step[] => everyone.map((player) => ({ kind, player }));
  next(state, ...each('offer-jarls'), ...each('draft').reverse(), ...each('deal'), { kind: 'turn', player: 0 });
  run(state, table);
  return state;
}
