// The names of what stands and lies on the board. `messages/en/names.ftl` lists the forms that each has.

import { sure } from '../../../../engine/errors.ts';
import type { Message, Phrase } from '../../../../engine/language/message.ts';
import { CASTLE, MARKET, MINE, TAVERN, TOWER, TREE } from '../board/graph.ts';
import type { Cause } from '../causes.ts';
import { RUNE_COLOURS, rulesOfItem } from '../items/item-rules.ts';
import type { Context, Reader } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { CreatureKind, Figure, Hero, Item, Opponent, Target } from '../pieces.ts';
import { opponentOf } from '../state.ts';
import type { Good } from '../step.ts';

/** "Warrior". Its form `the` is "the warrior". */
export const nameOf = ({ id }: Pick<Hero, 'id'>): Message => say(`hero-${id}`);

/** "Gor", with the forms `a`, `the` and `plural`. */
export const creatureName = (kind: CreatureKind): Message => say(`creature-${kind}`);

export const goodName = (good: Good): Message => say(`good-${good}`);

export function causeName({ rules }: Reader, cause: Cause): Phrase {
  if (cause.kind === 'legend') return sure(rules.causes.get(cause.id));
  return cause.kind === 'event' ? say('cause-event', { event: cause.event }) : say('cause', { kind: cause.kind });
}

/** "the witch", or "Splittooth". */
export const figureName = ({ rules }: Reader, id: Figure['id']): Phrase => sure(rules.figures.get(id)).name;

/** "the Gor", or "Splittooth". */
export const opponentName = ({ rules }: Reader, opponent: Opponent): Phrase =>
  sure(rules.foes.get(opponent.foe)).name(opponent);

/** The same, of a target that is on the board now. */
export const foeName = (context: Context, target: Target): Phrase =>
  opponentName(context, opponentOf(context.state, target));

/** "the castle" or "17". Its form `on` is "at the castle" or "on 17". */
export const spaceName = (space: number): Message => (space === CASTLE ? say('space-castle') : say('space', { space }));

/** The spaces that have a name, such as "Tree of Songs". Its form `the` has the article. */
export const PLACES: Record<number, Message> = {
  [CASTLE]: say('place-castle'),
  [MARKET]: say('place-market'),
  [TREE]: say('place-tree'),
  [MINE]: say('place-mine'),
  [TAVERN]: say('place-tavern'),
  [TOWER]: say('place-tower'),
};

/** "17", or "57 (Tree of Songs)". The latter's form `the` is "the Tree of Songs (57)". */
export function placeName(space: number): Message {
  const place = PLACES[space];
  return place ? say('space-with-place', { space, place }) : say('space', { space });
}

/** "helm", "herb 3" or "half-used shield". A sentence uses its form `the`: "the helm", "the herb of 3", "1 gold". */
export function itemName(context: Reader, item: Item): Phrase {
  const { name, numbered } = rulesOfItem(context, item);
  const { kind, value, uses, faceDown } = item;
  if (faceDown) return say('item-face-down', { item: name });
  if (kind === 'rune-stone' && value) return say(`item-${sure(RUNE_COLOURS[value])}`, { item: name });
  if (uses === 1) return say('item-half-used', { item: name });
  return numbered && value ? say('item-numbered', { item: name, value }) : name;
}

/** What an item does, and how it stands. */
export function aboutItem(context: Reader, item: Item): Phrase {
  const { about } = rulesOfItem(context, item);
  if (item.faceDown && !item.id) return say('about-face-down-item', { about });
  return item.usedToday ? say('about-used-item', { about }) : about;
}
