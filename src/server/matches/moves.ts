// Moves, gestures and chat in a stored match. Each function takes a freshly loaded match, and returns what to store.

import { drawGesture } from '../../bots/draws.ts';
import type { BotName } from '../../bots/names.ts';
import { moveOutOfTurn } from '../../bots/out-of-turn.ts';
import { withoutWishes } from '../../bots/wishes.ts';
import type { Seat } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { advance, isFinal, waitedFor } from '../../engine/match/position.ts';
import type { Action } from '../../engine/match/record.ts';
import type { Wish } from '../../engine/plans.ts';
import { unguessable } from '../../engine/random.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { say } from '../messages/index.ts';
import type { Change, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import {
  entriesInPlay,
  entryAt,
  nameAt,
  openEntries,
  rulesFor,
  waitingSince,
  withClockStopped,
  withMeta,
} from './seats.ts';

const botsOf = ({ meta }: StoredMatch): Partial<Record<Seat, BotName>> =>
  Object.fromEntries(meta.chairs.map(({ seat, bot }) => [seat, bot]));

export const drawGestureDue = (match: StoredMatch): Action | undefined =>
  drawGesture(rulesFor(match), match.position, botsOf(match));

/** The bot that must answer or offer a draw, or else the bot that must move. */
export function botDue(match: StoredMatch): SeatEntry | undefined {
  const gesture = drawGestureDue(match);
  const waited = gesture ? [gesture.seat] : waitedFor(rulesFor(match), match.position);
  return entriesInPlay(match).find(({ seat, bot }) => bot && waited.includes(seat));
}

export function changed(after: StoredMatch, more: Partial<Change> = {}): Change {
  const hasRoom = openEntries(after).length > 0;
  const match = after.meta.gathering && !hasRoom ? withMeta(after, { gathering: false }) : after;
  return {
    match: withMeta(match, { waited: waitingSince(match) }),
    botToMove: botDue(match) !== undefined,
    // For a finished match this counts everybody who played, even those who were out.
    botsAlone: !(match.position.outcome ? match.meta.chairs : entriesInPlay(match)).some(({ hash }) => hash),
    hasRoom,
    ...more,
  };
}

/** Whether the seat may offer or accept a draw now. The refusal of its last offer does not count as a move. */
export const mayOfferDraw = ({ position, version }: StoredMatch, { offered }: SeatEntry): boolean =>
  position.drawOffers.length > 0 || offered === undefined || version > offered + LIMITS.movesBetweenOffers;

function takeStep(match: StoredMatch, action: Action, key?: string): Change {
  const { meta, position } = match;
  const [after, step] = advance(rulesFor(match), position, action, unguessable);
  const version = match.version + 1;
  const gesture = 'gesture' in action ? action.gesture : undefined;
  const actor: SeatEntry = {
    ...entryAt(match, action.seat),
    last: version,
    ...(gesture !== 'time-out' && { played: true, invited: false }),
    ...(key && { key }),
    ...(gesture === 'offer-draw' && { offered: version }),
    ...((gesture === 'resign' || gesture === 'time-out') && { gaveUp: gesture }),
  };
  const stepped = withMeta(
    { ...match, version, position: after },
    {
      chairs: meta.chairs.map((entry) => (entry.seat === actor.seat ? actor : entry)),
      // Only a move resets the clock. Offering a draw does not.
      waited: gesture ? waitingSince(match) : withClockStopped(match, action.seat).meta.waited,
      anchored: isFinal(step) ? version : meta.anchored,
      takeBack: null,
    },
  );
  const leavesAnchor = !isFinal(step) && meta.anchored === match.version;
  return changed(stepped, { steps: [step], ...(leavesAnchor && { anchor: position }) });
}

/** The action that follows automatically: the end at the limit of moves, or a bot's move out of turn. */
function sequelOf(match: StoredMatch, { seat }: Action): Action | undefined {
  const { state, outcome } = match.position;
  if (outcome) return undefined;
  if (match.version >= LIMITS.stepsPerMatch) return { seat, gesture: 'move-limit' };
  return moveOutOfTurn(rulesFor(match).game, state, botsOf(match));
}

/** Merges two consecutive changes into one. The second must be based on the result of the first. */
export const mergeChanges = (first: Change, second: Change): Change => ({
  ...first,
  ...second,
  steps: [first.steps ?? [], second.steps ?? []].flat(),
});

/** Applies an action. Its automatic sequels are stored with it, so that they never make a person's next move stale. */
export function applyAction(match: StoredMatch, action: Action, key?: string): Change {
  let change = takeStep(match, action, key);
  for (;;) {
    const sequel = sequelOf(change.match, action);
    if (!sequel) return change;
    change = mergeChanges(change, takeStep(change.match, sequel));
  }
}

export const removeWishes = (match: StoredMatch, struck: Wish[]): StoredMatch =>
  struck.length === 0 ? match : withMeta(match, { wishes: withoutWishes(match.meta.wishes ?? [], struck) });

export function remark(match: StoredMatch, speaker: SeatEntry, text: string): Change {
  if (match.meta.remarks >= LIMITS.remarksPerMatch)
    throw new HttpError(429, 'chat-full', say('chat-full', { remarks: LIMITS.remarksPerMatch }));
  const number = match.meta.remarks + 1;
  return changed(withMeta(match, { remarks: number }), {
    remark: { number, name: words(nameAt(match, speaker)), text },
  });
}
