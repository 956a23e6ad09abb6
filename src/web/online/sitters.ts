import { botName, botTitle } from '../../bots/names.ts';
import { words } from '../../engine/language/words.ts';
import type { SeatInfo } from '../../engine/online.ts';

/** A person's own name, or what a bot is called in the reader's language. It is empty for a free seat. */
export const sitterName = (sitter: SeatInfo | undefined): string =>
  sitter?.level ? words(botTitle(botName(sitter.level))) : (sitter?.name ?? '');
