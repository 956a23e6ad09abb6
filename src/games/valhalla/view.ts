import type { Seat } from '../../engine/game.ts';
import { copy, without } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { copiesOf } from './set-up.ts';
import { cloneBattle, type Player, playerOf, present, type State, seatOf } from './state.ts';
import { gloryOf } from './strength.ts';

/** What a view holds just as the state does. */
type Public = 'options' | 'active' | 'deckSize' | 'discards' | 'offer' | 'monster' | 'battle' | 'agenda' | 'outcome';
type SeenPlayer = Omit<Player, 'hand'> & { handSize: number; glory: number };

export interface View extends Pick<State, Public> {
  seat: Seat | null;
  players: Record<Seat, SeenPlayer>;
  hand: string[];
  /** The jarls on offer, or the cards that this seat has drawn to choose from. */
  drawn: string[];
  drawnSize: number;
  buriedSize: number;
  /** What the face-down monsters and the jarls not yet chosen can be. */
  monsters: string[];
  jarls: string[];
  fenrir: { owner: Seat | null; pile: number; gone: boolean };
}

function seenPlayer(state: State, player: Player): SeenPlayer {
  const { hand, ...open } = player;
  const [warriors, valhalla] = [open.warriors.slice(), open.valhalla.slice()];
  return { ...open, warriors, valhalla, handSize: hand.length, glory: gloryOf(state, player) };
}

export function view(state: State, seat: Seat | undefined): View {
  const { options, active, deckSize, monster, fenrir, outcome } = state;
  const me = seat === undefined ? -1 : playerOf(seat);
  const step = outcome ? undefined : present(state);
  return {
    seat: seat ?? null,
    options,
    players: Object.fromEntries(state.players.map((player, index) => [seatOf(index), seenPlayer(state, player)])),
    hand: state.players[me]?.hand.slice() ?? [],
    drawn: step?.kind === 'jarl' || step?.player === me ? state.drawn.slice() : [],
    drawnSize: state.drawn.length,
    buriedSize: state.buried.length,
    active,
    deckSize,
    discards: state.discards.slice(),
    offer: state.offer.slice(),
    monster,
    monsters: state.monsters.toSorted(),
    jarls: state.jarls.toSorted(),
    fenrir: { owner: fenrir.owner < 0 ? null : seatOf(fenrir.owner), pile: fenrir.pile.length, gone: fenrir.gone },
    battle: cloneBattle(state.battle),
    agenda: copy(state.agenda),
    outcome: copy(outcome),
  };
}

export function imagine(seen: View, random: Random): State {
  const { options, active, deckSize, monster, fenrir, outcome } = seen;
  const open = Object.values(seen.players).flatMap(({ warriors, valhalla }) => [...warriors, ...valhalla]);
  const beingPlayed = seen.agenda.flatMap((step) => (step.kind === 'replace' ? step.card : []));
  const known = [...open, ...seen.hand, ...seen.drawn, ...seen.discards, ...seen.offer, ...beingPlayed];
  const deck = without(copiesOf(options, 'warrior', 'tactic'), known);
  const some = (size: number): string[] => Array.from({ length: size }, () => random.draw(deck));
  return {
    options,
    players: Object.entries(seen.players).map(([seat, { handSize, glory: _, ...player }]) => ({
      ...player,
      warriors: player.warriors.slice(),
      valhalla: player.valhalla.slice(),
      hand: seat === seen.seat ? seen.hand.slice() : some(handSize),
    })),
    drawn: seen.drawn.length > 0 ? seen.drawn.slice() : some(seen.drawnSize),
    buried: some(seen.buriedSize),
    fenrir: { owner: fenrir.owner ? playerOf(fenrir.owner) : -1, pile: some(fenrir.pile), gone: fenrir.gone },
    deck,
    active,
    deckSize,
    discards: seen.discards.slice(),
    offer: seen.offer.slice(),
    monster,
    monsters: seen.monsters.slice(),
    jarls: seen.jarls.slice(),
    battle: cloneBattle(seen.battle),
    agenda: seen.agenda.slice(),
    outcome,
  };
}
