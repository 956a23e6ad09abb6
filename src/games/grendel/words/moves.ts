// Moves, refusals and the position, in words.
import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { lines, sentences } from '../../../engine/phrases.ts';
import { cardById, kitOf, placeInList } from '../card-lookup.ts';
import { attacks, type Card, defends, HAND_LIMIT, isSpecial, mayUse, SEATS } from '../cards.ts';
import { say } from '../messages/index.ts';
import { strideOf } from '../track.ts';
import type { View } from '../view.ts';
import { cardNames, nameIn, spaceName } from './in-play.ts';
import { cardName, effectOf, fighterName } from './names.ts';

const distanceOf = ({ space }: View): number => Math.abs(space.grendel - space.beowulf);

export function describe(view: View, move: Move): Phrase {
  const [verb, subject = ''] = move.split(':');
  if (verb === 'pass') return say('pass', { phase: view.phase });
  if (verb === 'go') {
    const space = Number(subject);
    return say(space === view.space[view.mover] ? 'stay' : 'go', { place: spaceName(view, space) });
  }
  const card = cardById(view, subject);
  const effect = mayUse(card, view.seat) ? effectOf(card) : say('effect-of-foes-card');
  return say(verb === 'play' ? 'play-card' : 'discard-card', { card: cardName(card), effect });
}

/** What the deciding seat is asked. */
export function prompt(view: View): Phrase {
  const { roll, options, handSize, mover } = view;
  const stride = strideOf(roll);
  const sloth = options.sloth && handSize[mover] > HAND_LIMIT && say('sloth-reminder', { limit: HAND_LIMIT });
  switch (view.phase) {
    case 'travel':
      return sentences(say('ask-travel', { roll, stride }), sloth);
    case 'hinder':
      return say('ask-hinder', { name: nameIn(view, mover), stride });
    case 'move':
      return sentences(say('ask-move', { stride }), sloth);
    case 'attack':
      return sentences(say('ask-attack', { distance: distanceOf(view) }), sloth);
    case 'defend': {
      const weapon = cardById(view, view.attack ?? '');
      return say('ask-defend', { name: nameIn(view, mover), card: cardName(weapon), amount: weapon.amount });
    }
    case 'discard':
      return say('ask-discard', { owed: view.owed });
    case 'ending':
      return say('ask-ending', { limit: HAND_LIMIT });
    case 'over':
      return say('game-over');
  }
}

function whyNotPlay(view: View, played: Card): Phrase {
  const { user, kind, range } = played;
  const card = cardName(played);
  if (user !== 'either' && user !== view.seat) return say('only-for', { name: fighterName(user), card });
  if (isSpecial(played)) return say('played-in-own-turn', { card });
  if (kind === 'bonus') return say('played-after-roll', { card });
  if (kind === 'hindrance') return say('played-on-foes-roll', { card });
  if (!attacks(played)) return say('played-against-attack', { card });
  if (view.phase === 'attack' && view.mover === view.seat)
    return say('out-of-range', { card, range, distance: distanceOf(view) });
  return say(defends(played) ? 'played-after-move-or-against-attack' : 'played-after-move', { card });
}

export function whyNot(view: View, move: Move): Phrase | undefined {
  const [verb, subject = ''] = move.split(':');
  if (verb === 'go')
    return view.phase === 'move' ? say('exact-stride', { stride: strideOf(view.roll) }) : say('not-time-to-move');
  if (placeInList(view, subject) < 0) return undefined;
  const card = cardById(view, subject);
  if (!view.hand.includes(subject)) return say('not-in-hand', { card: cardName(card) });
  return verb === 'play' ? whyNotPlay(view, card) : say('no-discarding');
}

export function picture(view: View): Phrase {
  const { seat, hits, handSize, space, hand, seen } = view;
  const pawnsOn = (number: number): string[] =>
    SEATS.filter((one) => space[one] === number).map((one) => one.charAt(0).toUpperCase());
  const track = kitOf(view).track.map((_, index) => pawnsOn(index + 1).join('') || '·');
  const fighters = SEATS.map((one) =>
    say('picture-fighter', {
      name: nameIn(view, one),
      hits: hits[one],
      cards: handSize[one],
      place: spaceName(view, space[one]),
    }),
  );
  return lines(
    say('picture-track', { track: track.join(' ') }),
    ...fighters,
    seat !== null && say('picture-hand', { cards: cardNames(view, hand) }),
    seen.length > 0 && say('picture-seen', { cards: cardNames(view, seen) }),
  );
}
