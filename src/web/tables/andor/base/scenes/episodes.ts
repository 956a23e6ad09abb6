// Groups the entries of a move into episodes: an event, and what follows from it. Each episode gets one scene.

import { eventOf, type LogEntry } from '../../../../../engine/match/log.ts';
import type { Cause } from '../../../../../games/andor/base/causes.ts';
import type { BaseEvent } from '../../../../../games/andor/base/events.ts';
import { present } from '../../../../../games/andor/base/state.ts';
import { EVENT_WORDS } from '../../../../../games/andor/base/words/events.ts';
import type { News } from '../../../../stage/scene.ts';
import type { View } from '../legend.ts';
import { boardAfter } from './board.ts';

type Kind = BaseEvent['kind'];

/** A legend's own events pass as the base's. They match none of its kinds. */
export type Told = LogEntry & BaseEvent;

export const isAGainOrLoss = (event: Told): event is Told & { kind: 'good-changed' | 'item-received' } =>
  event.kind === 'good-changed' || event.kind === 'item-received';

export interface Episode {
  event: Told;
  results: Told[];
  /** The event after the episode, if the move has one. */
  next: Told | undefined;
  before: View;
  after: View;
}

/** The board shows these by itself: a hero's plain doings, and the dice of a round that is under way. */
const PLAIN: readonly Kind[] = [
  'stepped',
  'waited',
  'overtime-paid',
  'day-ended',
  'marker-retired',
  'leading-began',
  'leading-went-on',
  'item-given',
  'item-taken',
  'item-left',
  'ware-bought',
  'gem-sold',
  'used-for-the-road',
  'falcon-sent',
  'round-began',
  'dice-rolled',
  'die-turned',
  'die-rerolled',
  'brew-drunk',
  'herb-used',
];

const GAINS_AND_LOSSES: readonly Kind[] = [
  'good-changed',
  'hero-beaten',
  'item-received',
  'die-rolled',
  'log-dropped',
  'time-turned-back',
];

const RESULTS: Partial<Record<Kind, readonly Kind[]>> = {
  clash: [
    'foe-hit',
    'good-changed',
    'hero-beaten',
    'shield-raised',
    'boulders-held',
    'boulder-cleared',
    'item-received',
  ],
  'raven-sent': ['fog-lifted', 'token-turned'],
  'telescope-used': ['fog-lifted', 'token-turned'],
  'battle-left': ['battle-left', 'foe-survived'],
  'event-drawn': [...GAINS_AND_LOSSES, 'event-foreseen'],
  'fog-lifted': [...GAINS_AND_LOSSES, 'witch-found', 'figure-appeared', 'creature-appeared'],
  'creature-appeared': ['creature-appeared'],
  'item-placed': ['item-placed'],
  'creatures-marched': [],
  'narrator-moved': [],
  sunrise: [],
};

const SOURCES: Partial<Record<Cause['kind'], Kind>> = { event: 'event-drawn', fog: 'fog-lifted' };

/** The kind of event that caused a gain or a loss, where others may be told in between, such as a figure's move. */
function sourceOf(event: Told): Kind | undefined {
  if (event.kind === 'die-rolled') return event.hero ? undefined : 'event-drawn';
  return isAGainOrLoss(event) ? SOURCES[event.cause.kind] : undefined;
}

function isAResult(event: Told, cause: Told): boolean {
  if (cause.isStory) return false;
  const source = sourceOf(event);
  // If a question came between the source and its effects, the first effect stands in for it.
  if (source) return source === cause.kind || source === sourceOf(cause);
  // What a legend's foe does in answer to a round belongs to that round.
  if (cause.kind === 'clash' && !(event.kind in EVENT_WORDS)) return !event.isStory;
  return (RESULTS[cause.kind] ?? GAINS_AND_LOSSES).includes(event.kind);
}

function isPlain(event: Told, { before, entries }: News<View>): boolean {
  const answered = event === entries[0] && !before.outcome ? present(before).kind : undefined;
  switch (event.kind) {
    case 'good-changed':
    case 'item-received':
      return answered === 'share' || answered === 'hand-out' || ['purchase', 'reward'].includes(event.cause.kind);
    case 'figure-moved':
      return answered === 'lead' || event.from === event.to;
    case 'battle-left':
      return event.why === 'choice';
    default:
      return PLAIN.includes(event.kind);
  }
}

/** `isNotable` names the events that get an episode though they would otherwise be plain. */
export function episodesOf(news: News<View>, isNotable: (event: Told) => boolean): Episode[] {
  const events = news.entries.flatMap((entry) => eventOf<Told>(entry) ?? []);
  const episodes: Episode[] = [];
  let open: Episode | undefined;
  let board = news.before;
  for (const [place, event] of events.entries()) {
    const [before, next] = [board, events[place + 1]];
    // At the opening there is no earlier position to begin from.
    if (news.before !== news.after) board = boardAfter(board, event, news.after);
    open = episodes.findLast((episode) => episode.event.kind === sourceOf(event)) ?? open;
    if (open && isAResult(event, open.event) && !isNotable(event)) {
      Object.assign(open, { results: [...open.results, event], next, after: board });
      continue;
    }
    open = isPlain(event, news) && !isNotable(event) ? undefined : { event, results: [], next, before, after: board };
    if (open) episodes.push(open);
  }
  return episodes;
}
