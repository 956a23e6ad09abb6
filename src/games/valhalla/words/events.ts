import type { Message } from '../../../engine/language/message.ts';
import type { ValhallaEvent } from '../events.ts';
import { say } from '../messages/index.ts';
import { cardOf, FULL_PILE, type State } from '../state.ts';
import { cardName, cardNames, effectsOf, faceName, playerName } from './names.ts';

type EventOfAPlayer = Extract<ValhallaEvent, { seat: string }>;

function describeDeed(event: EventOfAPlayer, state: State): Message {
  const name = playerName(event.seat);
  switch (event.kind) {
    case 'turn':
    case 'extra-draw':
    case 'yield':
    case 'fenrir-stays':
      return say(event.kind, { name });
    case 'jarl':
    case 'draft':
    case 'play':
    case 'replace':
    case 'held-back':
    case 'fenrir-captured':
    case 'devoured':
      return say(event.kind, { name, card: cardName(state, event.card) });
    case 'drawn':
    case 'valhalla':
      return say(event.kind, { cards: cardNames(state, event.cards) });
    case 'capture':
      return say('capture', { name, card: cardName(state, event.card), cost: event.cost });
    case 'score':
    case 'offering':
      return say(event.kind, { name, glory: event.glory });
    case 'attack':
      return say('attack', { name, foe: playerName(event.to) });
    case 'roll':
      return say('roll', { name, dice: event.dice.map(faceName) });
    case 'turn-die':
      return say('turn-die', { name, from: faceName(event.from), to: faceName(event.to) });
    case 'tactic':
    case 'unleash':
      return say(event.kind, {
        name,
        card: cardName(state, event.card),
        effects: effectsOf(cardOf(state, event.card)),
      });
    case 'armed': {
      const { strength } = event;
      const cards = cardNames(state, event.cards);
      return strength === undefined
        ? say('armed-at-ragnarok', { name, cards })
        : say('armed', { name, cards, strength });
    }
    case 'upkeep':
      return say('upkeep', { name, pile: event.pile });
    case 'fenrir-sent':
      return say('fenrir-sent', { name, foe: playerName(event.to), confused: playerName(event.confused) });
  }
}

export function describeEvent(event: ValhallaEvent, state: State): Message {
  switch (event.kind) {
    case 'deck':
      return say('deck', { cards: event.cards, listed: event.listed, times: event.times });
    case 'monster-turned-up':
      return say('monster-turned-up', { card: cardName(state, event.card) });
    case 'ragnarok':
    case 'called-off':
      return say(event.kind);
    case 'clash': {
      const { attack, defence, winner } = event;
      return say(winner === attack.seat ? 'attacker-wins' : 'defender-wins', {
        attacker: playerName(attack.seat),
        defender: playerName(defence.seat),
        attack: attack.strength,
        defence: defence.strength,
      });
    }
    case 'fenrir-leaves':
      return event.seat
        ? say('fenrir-leaves-with', { name: playerName(event.seat) })
        : say('fenrir-is-full', { pile: FULL_PILE });
    default:
      return describeDeed(event, state);
  }
}
