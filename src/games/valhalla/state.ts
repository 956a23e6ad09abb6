import { cached, lazy } from '../../engine/cache.ts';
import type { Outcome, Seat } from '../../engine/game.ts';
import { idsOf, readCards } from './card-reader.ts';
import type { Card, Effect, Face } from './cards.ts';
import type { Options } from './options.ts';
import { OUR_CARDS } from './our-cards.ts';

export const SEATS = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'];
export const [BOARD_SIZE, SHIELDS, DICE, FULL_PILE] = [4, 4, 6, 10];

/** Cards are held by their ids. Players are counted from 0. */
export interface Player {
  jarl: string | null;
  warriors: string[];
  hand: string[];
  monster: string | null;
  valhalla: string[];
  shields: number;
  captured: number;
  /** The glory for the warrior with whom this player captured Fenrir. */
  offering?: number;
  /** Has left the game, and cannot win it. */
  out?: true;
}

/** One side of a battle, or one player at Ragnarok. */
export interface Host {
  player: number;
  role: 'attack' | 'defence' | 'ragnarok';
  /** The dice that are on no warrior, and those that are about to be rerolled. */
  dice: Face[];
  picked: Face[];
  armed: string[];
  /** The tactics and the monster that it has played. */
  played: string[];
  rerolls: number;
  turns: number;
  confused: boolean;
}

export interface Battle {
  hosts: Host[];
  /** To whom Fenrir was sent, or −1. */
  bitten: number;
}

export type Step = { player: number } & (
  | {
      kind:
        | 'offer-jarls'
        | 'jarl'
        | 'draft'
        | 'deal'
        | 'turn'
        | 'action'
        | 'draw'
        | 'keep'
        | 'upkeep'
        | 'turn-ends'
        | 'fenrir'
        | 'guard'
        | 'roll'
        | 'dice'
        | 'pick'
        | 'clash'
        | 'ascend'
        | 'ragnarok'
        | 'feast'
        | 'score';
    }
  | { kind: 'discard'; left: number }
  | { kind: 'second'; weapons: number }
  | { kind: 'replace'; card: string }
  | { kind: 'sacrifice'; captures: boolean }
);

export interface State {
  options: Options;
  players: Player[];
  active: number;
  /** Every card that nobody holds or has seen. Only `deckSize` of them will be drawn. */
  deck: string[];
  deckSize: number;
  /** Discards that nobody else has seen, and those that all have. */
  buried: string[];
  discards: string[];
  /** The cards that the deciding player chooses one of. */
  drawn: string[];
  /** Jarls or warriors laid out for all to see. */
  offer: string[];
  jarls: string[];
  monsters: string[];
  monster: string | null;
  fenrir: { owner: number; pile: string[]; gone: boolean };
  battle: Battle | null;
  /** The last step is the present one. */
  agenda: Step[];
  outcome: Outcome | null;
}

const indexed = cached((cards: Card[]) => new Map(idsOf(cards).map((id, place) => [id, cards[place] as Card])));
const ourSet = lazy(() => indexed(readCards(OUR_CARDS)));

export const setOf = ({ cards }: Options): Map<string, Card> => (cards ? indexed(cards) : ourSet());

export const cardOf = ({ options }: Pick<State, 'options'>, id: string): Card => setOf(options).get(id) as Card;
export const playerAt = (state: State, player: number): Player => state.players[player] as Player;
export const present = ({ agenda }: Pick<State, 'agenda'>): Step => agenda[agenda.length - 1] as Step;
export const hostOf = ({ battle }: Pick<State, 'battle'>, player: number): Host =>
  battle?.hosts.find((host) => host.player === player) as Host;
/** The other side of the battle. There is none at Ragnarok. */
export const foeOf = ({ battle }: State, player: number): Host | undefined =>
  battle?.hosts.find((host) => host.player !== player);
export const seatOf = (player: number): Seat => SEATS[player] as Seat;
export const playerOf = (seat: Seat): number => seat.charCodeAt(1) - 49;

/** The players who are still in the game, in turn from the one after this. */
export const playersAfter = ({ players }: State, player: number): number[] =>
  players.map((_, offset) => (player + 1 + offset) % players.length).filter((other) => !players[other]?.out);

export const jarlBonus = (state: State, { jarl }: Player, effect: Effect): number =>
  jarl ? (cardOf(state, jarl).effects[effect] ?? 0) : 0;

/** Puts steps on the agenda, to be done in order before whatever is there. */
export function next(state: State, ...steps: Step[]): void {
  for (let index = steps.length - 1; index >= 0; index--) state.agenda.push(steps[index] as Step);
}

export const cloneBattle = (battle: Battle | null): Battle | null =>
  battle && {
    ...battle,
    hosts: battle.hosts.map((host) => ({
      ...host,
      dice: host.dice.slice(),
      picked: host.picked.slice(),
      armed: host.armed.slice(),
      played: host.played.slice(),
    })),
  };

export const clone = (state: State): State => ({
  ...state,
  players: state.players.map((player) => ({
    ...player,
    warriors: player.warriors.slice(),
    hand: player.hand.slice(),
    valhalla: player.valhalla.slice(),
  })),
  deck: state.deck.slice(),
  buried: state.buried.slice(),
  discards: state.discards.slice(),
  drawn: state.drawn.slice(),
  offer: state.offer.slice(),
  jarls: state.jarls.slice(),
  monsters: state.monsters.slice(),
  fenrir: { ...state.fenrir, pile: state.fenrir.pile.slice() },
  battle: cloneBattle(state.battle),
  agenda: state.agenda.slice(),
});
