import { range } from '../../engine/lists.ts';
import { FENRIR, type Kind } from './cards.ts';
import type { ValhallaTable } from './events.ts';
import { turnUpMonster } from './fenrir.ts';
import type { Options } from './options.ts';
import { run } from './rules.ts';
import { next, SHIELDS, type State, type Step, setOf } from './state.ts';

/** The warriors and tactics of our own set. A shorter list gives as long a game. */
const WHOLE_SET = 120;

/** Ours: the share of the cards that is drawn, by the number of players. */
const deckShare = (players: number): number => Math.min(1, 0.32 + 0.13 * players);

const isDrawn = (kind: Kind): boolean => kind === 'warrior' || kind === 'tactic';

/** How many cards the game draws, and how many times the list is dealt to have them. */
function dealOf(options: Options): { listed: number; drawn: number; times: number } {
  let listed = 0;
  for (const { kind, copies } of setOf(options).values()) if (isDrawn(kind)) listed += copies;
  const drawn = Math.floor(Math.max(listed, WHOLE_SET) * deckShare(options.players));
  return { listed, drawn, times: Math.ceil(drawn / listed) };
}

export function copiesOf(options: Options, ...kinds: Kind[]): string[] {
  const { times } = dealOf(options);
  const ids: string[] = [];
  for (const [id, { kind, copies }] of setOf(options))
    if (kinds.includes(kind)) for (let left = isDrawn(kind) ? copies * times : copies; left > 0; left--) ids.push(id);
  return ids;
}

export function setUp(options: Options, table: ValhallaTable): State {
  const everyone = range(0, options.players - 1);
  const [warriors, tactics] = [copiesOf(options, 'warrior'), copiesOf(options, 'tactic')];
  const { listed, drawn, times } = dealOf(options);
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
    deckSize: drawn - offer.length,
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
  table.tell?.({ kind: 'deck', cards: drawn, listed, times });
  turnUpMonster(state, table);
  const each = (kind: 'offer-jarls' | 'draft' | 'deal'): Step[] => everyone.map((player) => ({ kind, player }));
  next(state, ...each('offer-jarls'), ...each('draft').reverse(), ...each('deal'), { kind: 'turn', player: 0 });
  run(state, table);
  return state;
}
