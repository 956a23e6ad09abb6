// How large a file may be. One that is larger is refused before it is read.
import { Refusal } from '../errors.ts';
import { type Checked, checking } from './findings.ts';

export interface SizeLimit {
  /** What such a file is called. */
  title: string;
  maxBytes: number;
}

export const RECORD_LIMIT: SizeLimit = { title: 'record', maxBytes: 64 * 2 ** 20 };
export const CARD_LIST_LIMIT: SizeLimit = { title: 'card list', maxBytes: 2 ** 20 };

export function checkSize({ title, maxBytes }: SizeLimit, bytes: number): void {
  if (bytes > maxBytes)
    throw new Refusal('bad-file', `The file is too large: the limit for a ${title} is ${maxBytes / 2 ** 20} MB.`);
}

/** `check` is not run on a text that is too long. */
export function checkWithin<Content>(limit: SizeLimit, text: string, check: () => Checked<Content>): Checked<Content> {
  return text.length <= limit.maxBytes ? check() : checking<Content>(() => void checkSize(limit, text.length));
}
