// Moves, refusals and the position, in words.
import type { Move } from '../../engine/game.ts';
import { count, listed } from '../../engine/words.ts';
import { cardById, kitOf, placeInList } from './card-lookup.ts';
import {
  attacks,
  type Card,
  defends,
  effectOf,
  type GrendelSeat,
  HAND_LIMIT,
  isSpecial,
  mayUse,
  SEATS,
} from './cards.ts';
import { nameOf, type Phase } from './state.ts';
import { placeName, strideOf } from './track.ts';
import { sideOf, type View } from './view.ts';

export const nameIn = (view: View, seat: GrendelSeat): string => nameOf(view, sideOf(seat));

const distanceOf = ({ space }: View): number => Math.abs(space.grendel - space.beowulf);

const PASSES: Partial<Record<Phase, string>> = {
  travel: 'Keep the roll',
  hinder: 'Let the roll stand',
  attack: 'End the turn',
  defend: 'Take the blow',
};

export function describe(view: View, move: Move): string {
  const [verb, subject = ''] = move.split(':');
  if (verb === 'pass') return PASSES[view.phase] ?? 'Pass';
  if (verb === 'go')
    return `${Number(subject) === view.space[view.mover] ? 'Stay in' : 'Go to'} ${placeName(view, Number(subject))}`;
  const card = cardById(view, subject);
  return `${verb === 'play' ? 'Play' : 'Discard'} ${card.name} (${mayUse(card, view.seat) ? effectOf(card) : 'the foe’s card'})`;
}

/** What the deciding seat is asked. */
export function prompt(view: View): string {
  const stride = count(strideOf(view.roll), 'space');
  const isOverTheLimit = view.options.sloth && view.handSize[view.mover] > HAND_LIMIT;
  const sloth = isOverTheLimit ? ` Over ${HAND_LIMIT} cards in your own lands cost a hit.` : '';
  switch (view.phase) {
    case 'travel':
      return `The roll is ${view.roll}, worth ${stride}. Keep it, or play a card first.${sloth}`;
    case 'hinder':
      return `${nameIn(view, view.mover)} may travel ${stride}. Hinder the roll, or let it stand.`;
    case 'move':
      return `${strideOf(view.roll) === 0 ? 'The roll is too low to travel.' : `Move ${stride} either way, or stay.`}${sloth}`;
    case 'attack':
      return `The foe is at range ${distanceOf(view)}. Attack, or end the turn.${sloth}`;
    case 'defend': {
      const { name, amount } = cardById(view, view.attack ?? '');
      return `${name} threatens ${amount} damage. Defend, or take the blow.`;
    }
    case 'discard':
      return `Discard ${count(view.owed, 'more card')}.`;
    case 'ending':
      return `Discard down to ${HAND_LIMIT} cards.`;
    case 'over':
      return 'The game is over.';
  }
}

function whyNotPlay(view: View, card: Card): string {
  if (!mayUse(card, view.seat)) return `Only ${card.user === 'grendel' ? 'Grendel' : 'Beowulf'} can use ${card.name}.`;
  if (isSpecial(card)) return `${card.name} is played in your own turn.`;
  if (card.kind === 'bonus') return `${card.name} is played right after your travel roll.`;
  if (card.kind === 'hindrance') return `${card.name} is played on the foe’s travel roll.`;
  if (attacks(card) && view.phase === 'attack' && view.mover === view.seat)
    return `${card.name} has range ${card.range}, and the foe is at range ${distanceOf(view)}.`;
  return `${card.name} is played ${listed([...(attacks(card) ? ['after you move'] : []), ...(defends(card) ? ['against an attack'] : [])], 'or')}.`;
}

export function whyNot(view: View, move: Move): string | undefined {
  const [verb, subject = ''] = move.split(':');
  if (verb === 'go')
    return view.phase === 'move'
      ? `The roll is worth exactly ${count(strideOf(view.roll), 'space')}.`
      : 'It is not the time to move.';
  if (placeInList(view, subject) < 0) return undefined;
  const card = cardById(view, subject);
  if (!view.hand.includes(subject)) return `${card.name} is not in your hand.`;
  return verb === 'play' ? whyNotPlay(view, card) : 'No rule lets you discard now.';
}

export function picture(view: View): string {
  const pawnsOn = (space: number): string[] =>
    SEATS.filter((seat) => view.space[seat] === space).map((seat) => seat.charAt(0).toUpperCase());
  const track = kitOf(view).track.map((_, index) => pawnsOn(index + 1).join('') || '·');
  const cards = (ids: string[]): string => ids.map((id) => cardById(view, id).name).join(', ') || 'none';
  return [
    `Hall ${track.join(' ')} Pit`,
    ...SEATS.map(
      (seat) =>
        `${nameIn(view, seat)}: ${count(view.hits[seat], 'hit')}, ${count(view.handSize[seat], 'card')}, in ${placeName(view, view.space[seat])}`,
    ),
    ...(view.seat ? [`Your cards: ${cards(view.hand)}`] : []),
    ...(view.seen.length > 0 ? [`Seen in the foe’s hand: ${cards(view.seen)}`] : []),
  ].join('\n');
}
