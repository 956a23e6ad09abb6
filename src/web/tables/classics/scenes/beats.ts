// Groups events into beats. A beat is one thing that happens, such as a blow, with all that comes of it.

import type { LogEntry } from '../../../../engine/match/log.ts';
import { eventOf, sumsOf, textOf } from '../../../../engine/match/log.ts';
import type { Term } from '../../../../engine/sum.ts';
import type { EventOf, FightEvent, Purpose } from '../../../../games/classics/events.ts';
import type { View } from '../../../../games/classics/view.ts';

export type Kind = FightEvent['kind'];

export interface Beat {
  /** The first of its events. */
  head: FightEvent;
  events: FightEvent[];
}

/** These never begin a beat of their own, unless nothing comes before them. */
const CONSEQUENCES = new Set<Kind>([
  'appears',
  'blinded',
  'break',
  'cost',
  'cowed',
  'dead',
  'dread',
  'drop',
  'fall',
  'fled',
  'frozen',
  'god-helps',
  'hits-wall',
  'lent',
  'lost',
  'lulled',
  'magic-sword',
  'mail',
  'panic',
  'proven',
  'reversed',
  'shatter',
  'shielded',
  'shoved',
  'stone',
  'stopped',
  'takes-hold',
  'teleports',
  'unconscious',
  'untangled',
  'vanished',
  'weak-spot',
  'weakened',
  'wound',
]);

export const isRollFor = (event: FightEvent, ...purposes: Purpose[]): boolean =>
  event.kind === 'roll' && purposes.includes(event.purpose);

function belongsTo({ head }: Beat, event: FightEvent): boolean {
  if (isRollFor(event, 'courage'))
    return head.kind === 'hall-wakes' || head.kind === 'war-cry' || isRollFor(head, 'courage');
  if (event.kind === 'waking') return event.by === undefined && event.die === undefined;
  return CONSEQUENCES.has(event.kind) || isRollFor(event, 'upright', 'resist');
}

export function beatsOf(entries: readonly LogEntry[]): Beat[] {
  const beats: Beat[] = [];
  for (const event of entries.flatMap((entry) => eventOf<FightEvent>(entry) ?? [])) {
    const last = beats.at(-1);
    if (last && belongsTo(last, event)) last.events.push(event);
    else beats.push({ head: event, events: [event] });
  }
  return beats;
}

export const findIn = <Wanted extends Kind>({ events }: Beat, kind: Wanted): EventOf<Wanted> | undefined =>
  events.find((event): event is EventOf<Wanted> => event.kind === kind);

/** An event of a table's log is its entry too. */
const entryOf = (event: FightEvent): LogEntry => event as unknown as LogEntry;

export const textOfEvent = (event: FightEvent): string => textOf(entryOf(event));

export const termsOf = (event: FightEvent | undefined): Term[] => (event && sumsOf(entryOf(event))[0]?.terms) || [];

/** A beat, with the board before and after it. */
export interface Moment extends Beat {
  before: View;
  after: View;
}
