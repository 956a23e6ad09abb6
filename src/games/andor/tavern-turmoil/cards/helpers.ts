// What the two cards of Tavern Heroes share.
import type { Message } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { tellStory } from '../../base/cards.ts';
import type { Letter } from '../../base/pieces.ts';
import type { HelperId, HelpersId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Context, Page } from '../state.ts';

/** By the letter at which each comes. */
export type Helpers = Partial<Record<Letter, HelperId>>;

/** How far Antigor goes for an hour, and what he adds to a battle. */
export const ANTIGOR = { spaces: 4, help: 2 };

/** The willpower that Mjölnir asks for a brew. */
export const BREW_PRICE = 5;
/** How many events Doro sorts or removes. */
export const DOROS_EVENTS = 5;
export const POISON_DOSES = 2;

export const helperRule = (helper: HelperId): Message =>
  say(`helper-${helper}-rule`, { ...ANTIGOR, price: BREW_PRICE, events: DOROS_EVENTS, doses: POISON_DOSES });

export const helpersPage =
  (id: HelpersId, helpers: Helpers): Page =>
  () => ({
    id,
    group: say('group-helpers'),
    title: say('helpers-title', { letters: keysOf(helpers) }),
    story: say('helpers-story'),
    rules: [say('helpers-rule')],
    parts: Object.entries(helpers).map(([letter, helper]) => ({
      title: say('helper-at-letter', { letter, helper: say(`helper-${helper}`) }),
      rules: [helperRule(helper)],
    })),
  });

export function introduce(context: Context, card: HelpersId, helper: HelperId | undefined): void {
  if (helper) tellStory(context, { kind: 'helper-came', helper, card });
}
