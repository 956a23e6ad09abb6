// What the two cards of Tavern Heroes share.

import { keysOf } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { tellStory } from '../../base/cards.ts';
import type { Letter } from '../../base/pieces.ts';
import type { HelpersId } from '../ids.ts';
import type { Context, Page } from '../state.ts';

interface Helper {
  name: string;
  story: string;
  rule: string;
}

/** By the letter at which each comes. */
export type Helpers = Partial<Record<Letter, Helper>>;

export const helpersPage =
  (id: HelpersId, helpers: Helpers): Page =>
  () => ({
    id,
    group: 'Tavern Heroes',
    title: `The Tavern Heroes at ${listed(keysOf(helpers))}`,
    story: 'Gilda’s regulars have nowhere to drink, and so for once they have time on their hands.',
    rules: ['Each helper comes when the narrator reaches that letter, after all other cards have acted.'],
    parts: Object.entries(helpers).map(([letter, { name, rule }]) => ({ title: `${letter}: ${name}`, rules: [rule] })),
  });

export function introduce(context: Context, card: HelpersId, helper: Helper | undefined): void {
  if (helper) tellStory(context, { title: helper.name, story: helper.story, rule: helper.rule, card });
}
