// The entries of the log that the table shows as cards.
import type { LogEntry } from '../../../../engine/match/log.ts';

/** Earlier releases gave these kinds to a story and to an event card. */
const RELEASED_KINDS = ['story', 'event'];

export const isACard = ({ kind, isStory, v }: LogEntry): boolean =>
  v ? isStory === true || kind === 'event-drawn' : RELEASED_KINDS.includes(kind);
