import type { Message } from '../../../engine/language/message.ts';
import { cardById } from '../card-lookup.ts';
import type { Actor, GrendelEvent } from '../events.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { cardNames, spaceName } from './in-play.ts';
import { cardName, fighterName } from './names.ts';

export const actorName = ({ seat, isMother }: Actor): Message => fighterName(isMother ? 'mother' : seat);

export function describeEvent(event: GrendelEvent, state: State): Message {
  if (event.kind === 'reshuffle' || event.kind === 'mother') return say(event.kind);
  const name = actorName(event);
  const card = 'card' in event ? cardName(cardById(state, event.card)) : '';
  switch (event.kind) {
    case 'turn':
      return say('turn', { name, draws: event.draws, place: spaceName(state, event.space) });
    case 'drawn':
      return say('drawn', { cards: cardNames(state, event.cards) });
    case 'roll':
      return say('roll', { name, die: event.die, stride: event.stride });
    case 'travel-card':
      return say('travel-card', { name, card, change: event.change, stride: event.stride });
    case 'move':
      return say(event.from === event.to ? 'stays' : 'moves', { name, place: spaceName(state, event.to) });
    case 'attack':
    case 'defend':
      return say(event.kind, { name, card, amount: event.amount });
    case 'wound':
    case 'sloth':
      return say(event.kind, { name, damage: event.damage, hits: event.hits });
    case 'rout':
      return say('rout', { name, card, foe: actorName(event.foe), discards: event.discards });
    case 'discard':
    case 'vision':
      return say(event.kind, { name, card });
    case 'draw-card':
      return say('draw-card', { name, card, draws: event.draws });
    case 'heal':
      return say('heal', { name, card, regained: event.regained });
    case 'hand-seen':
      return say('hand-seen', { name, cards: cardNames(state, event.cards) });
  }
}
