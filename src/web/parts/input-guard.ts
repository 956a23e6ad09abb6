// Keeps input that was meant for one position from acting on the next. It drops the second tap of a double tap, and any
// press that began before its target had been visible for a moment.
import { useLayoutEffect } from 'react';

/** In milliseconds, and in pixels. */
const DOUBLE_TAP = 450;
const SAME_PLACE = 40;
const TIME_TO_SEE = 300;
/** A finger that stays for so long asks for an explanation, and plays nothing. */
export const LONG_PRESS = 550;

/** Where what can be pressed changes with the game. */
const CHANGING = '.table, .dock, .notices, .waiting-room, .ending, .sheets [data-move], dialog';

interface Press {
  /** The event's own time. A slow phone may hand an event to the page much later. */
  at: number;
  x: number;
  y: number;
  byFinger: boolean;
}

let underWay: Press | undefined;
let lastTaken: Press | undefined;
let deafUntil = 0;

/** Whenever the key changes, presses are ignored for a moment. */
export function useTimeToSee(key: unknown, time = TIME_TO_SEE): void {
  useLayoutEffect(() => {
    deafUntil = Math.max(deafUntil, performance.now() + time);
  }, [key, time]);
}

const repeats = (first: Press, second: Press): boolean =>
  second.at - first.at < DOUBLE_TAP && Math.hypot(second.x - first.x, second.y - first.y) < SAME_PLACE;

/** `now` is when the press ended. */
function isStray(press: Press, target: Element, now: number): boolean {
  // A label passes its click on to its field.
  if (press === lastTaken || target.closest('[data-repeats]')) return false;
  if (lastTaken && repeats(lastTaken, press)) return true;
  if (press.byFinger && now - press.at > LONG_PRESS && target.closest('[data-explain]')) return true;
  return press.at < deafUntil && target.closest(CHANGING) !== null;
}

function judge(event: Event, press: Press, isHeldKey = false): void {
  const target = event.target as Element;
  if (isStray(press, target, event.timeStamp) || (isHeldKey && !target.closest('[data-repeats]'))) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTaken = press;
}

function onKey(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || event.key === ' ';
  const isOnAControl = (event.target as Element).matches('button, a, [role="button"]');
  if (!presses) lastTaken = undefined;
  // Keys have no position, so all count as presses at one point off the screen.
  else if (isOnAControl) judge(event, { at: event.timeStamp, x: -1000, y: -1000, byFinger: false }, event.repeat);
}

export function guardInput(): void {
  const first = { capture: true };
  const onDown = ({ clientX, clientY, pointerType, timeStamp }: PointerEvent): void => {
    underWay = { at: timeStamp, x: clientX, y: clientY, byFinger: pointerType === 'touch' };
  };
  addEventListener('pointerdown', onDown, first);
  addEventListener('keydown', onKey, first);
  // A click with a `detail` of 0 comes from a key, which was checked above, or from a screen reader.
  addEventListener('click', (event) => event.detail > 0 && underWay && judge(event, underWay), first);
}
