import { unknown } from '../engine/errors.ts';
import type { Phrase } from '../engine/language/message.ts';
import { say } from '../engine/messages/index.ts';

export const BOT_NAMES = ['random', 'casual', 'strong'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function botName(name: unknown): BotName {
  const found = BOT_NAMES.find((known) => known === name);
  if (!found) throw unknown('bot', name, BOT_NAMES);
  return found;
}

/** As in "Casual bot". */
export const botTitle = (name: BotName): Phrase => say(`bot-${name}`);
