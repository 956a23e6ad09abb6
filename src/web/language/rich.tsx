import { Fragment, type ReactNode } from 'react';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';

/** Unicode reserves this for a program's own use, so no text contains it. */
const MARK = '\uFDD0';

/**
 * A whole sentence with elements in it, such as a link or a bold name. `slot` turns an element into an argument:
 * `rich((slot) => say('waits', { name: slot(<b>{name}</b>) }))`.
 */
export function rich(make: (slot: (element: ReactNode) => string) => Phrase): ReactNode {
  const elements: ReactNode[] = [];
  const text = words(make((element) => `${MARK}${elements.push(element) - 1}${MARK}`));
  return text
    .split(MARK)
    .map((part, place) => <Fragment key={place}>{place % 2 === 0 ? part : elements[Number(part)]}</Fragment>);
}
