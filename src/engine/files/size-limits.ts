// How large a file may be. One that is larger is refused before it is read.

import { Refusal } from '../errors.ts';
import type { Phrase } from '../language/message.ts';
import { say } from '../messages/index.ts';
import { type Checked, checking } from './findings.ts';

export interface SizeLimit {
  /** What such a file is called, as in "card list". Its form "a" has the article. */
  title: Phrase;
  maxBytes: number;
}

export const RECORD_LIMIT: SizeLimit = { title: say('record'), maxBytes: 64 * 2 ** 20 };
export const CARD_LIST_LIMIT: SizeLimit = { title: say('card-list'), maxBytes: 2 ** 20 };

export function checkSize({ title, maxBytes }: SizeLimit, bytes: number): void {
  if (bytes > maxBytes)
    throw new Refusal('bad-file', say('file-too-large', { file: title, megabytes: maxBytes / 2 ** 20 }));
}

/** `check` is not run on a text that is too long. */
export function checkWithin<Content>(limit: SizeLimit, text: string, check: () => Checked<Content>): Checked<Content> {
  return text.length <= limit.maxBytes ? check() : checking<Content>(() => void checkSize(limit, text.length));
}
