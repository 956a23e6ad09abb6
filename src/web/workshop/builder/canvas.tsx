// The map that is painted on: by a mouse's stroke, a finger's tap or stroke, or the arrow keys and Enter.

import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Phrase } from '../../../engine/language/message.ts';
import { best, range } from '../../../engine/lists.ts';
import { along, beside, distance, type Hex, hexAt, labelOf, rOf } from '../../../games/classics/board/hex.ts';
import { frameAround, outline, outlines, pointOf, SPACING } from '../../tables/classics/field/ground.tsx';
import { t } from './messages/index.ts';

interface Props {
  place: string;
  /** The board's hexes, and those beyond it where it can grow. */
  hexes: Hex[];
  fringe: Hex[];
  showsFringe: boolean;
  isLarge: boolean;
  /** What is on a hex, for one who does not see the map. */
  describe(hex: Hex): Phrase;
  /** `goesOn` for every part of a stroke but the first. */
  onHexes(hexes: Hex[], goesOn: boolean): void;
  children: ReactNode;
}

/** Up and down zigzag, so that they keep to a column. */
function stepFor(key: string, from: Hex): Hex | undefined {
  const isEven = rOf(from) % 2 === 0;
  const direction = { ArrowRight: 0, ArrowLeft: 3, ArrowDown: isEven ? 1 : 2, ArrowUp: isEven ? 5 : 4 }[key];
  return direction === undefined ? undefined : beside(from, direction);
}

/** A name that is being typed is taken before a touch on the map can close its form. */
const finishTyping = (): void =>
  flushSync(() => document.querySelector<HTMLElement>(':is(input, textarea):focus')?.blur());

export function Canvas({ place, hexes, fringe, showsFringe, isLarge, describe, onHexes, children }: Props): ReactNode {
  const [cursor, setCursor] = useState<Hex>();
  /** The map stays as it is during a stroke, though the board may grow under it. */
  const [heldBox, setHeldBox] = useState<number[]>();
  const lastOfStroke = useRef<Hex | undefined>(undefined);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = scroller.current;
    if (isLarge) view?.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);
  }, [isLarge]);
  const all = [...hexes, ...fringe];
  const box = heldBox ?? frameAround(all);

  function hexUnder({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): Hex | undefined {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const gapTo = (hex: Hex): number => Math.hypot(pointOf(hex)[0] - x, pointOf(hex)[1] - y);
    const nearest = best(all, (hex) => -gapTo(hex));
    return gapTo(nearest) < 0.6 * SPACING ? nearest : undefined;
  }
  /** On an enlarged map a finger's stroke scrolls, so only its tap paints. */
  const onlyTaps = ({ pointerType }: PointerEvent): boolean => isLarge && pointerType === 'touch';
  function stroke(event: PointerEvent<SVGSVGElement>): void {
    const hex = hexUnder(event);
    if (hex === undefined || hex === lastOfStroke.current) return;
    const from = lastOfStroke.current;
    // A quick stroke jumps over hexes.
    const line = from === undefined ? [hex] : range(1, distance(from, hex)).map((step) => along(from, hex, step));
    flushSync(() =>
      onHexes(
        line.filter((one) => all.includes(one)),
        from !== undefined,
      ),
    );
    lastOfStroke.current = hex;
  }
  function begin(event: PointerEvent<SVGSVGElement>): void {
    if (event.button !== 0 || onlyTaps(event)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeldBox(box);
    setCursor(undefined);
    stroke(event);
  }
  function end(): void {
    lastOfStroke.current = undefined;
    setHeldBox(undefined);
  }
  function lift(event: PointerEvent<SVGSVGElement>): void {
    if (onlyTaps(event)) stroke(event);
    end();
  }
  function onKey(event: KeyboardEvent): void {
    const from = cursor ?? (all.includes(hexAt(0, 0)) ? hexAt(0, 0) : (all[0] as Hex));
    const to = stepFor(event.key, from);
    if (to !== undefined) setCursor(cursor !== undefined && all.includes(to) ? to : from);
    else if ((event.key === 'Enter' || event.key === ' ') && cursor !== undefined) onHexes([cursor], false);
    else return;
    event.preventDefault();
  }

  return (
    <div className={`canvas ${place} ${isLarge ? 'large' : ''}`}>
      <div className="scroller" ref={scroller} onPointerDownCapture={finishTyping}>
        <svg
          className="drawing"
          viewBox={box.join(' ')}
          role="application"
          aria-label={t('map-with-keys')}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
          tabIndex={0}
          onKeyDown={onKey}
          onPointerDown={begin}
          onPointerMove={(event) => heldBox && stroke(event)}
          onPointerUp={lift}
          onPointerCancel={end}
        >
          {children}
          {showsFringe && <path className="fringe" d={outlines(fringe, 0.8)} />}
          {cursor !== undefined && <path className="cursor" d={outline(cursor)} />}
        </svg>
      </div>
      <span className="visually-hidden" role="status">
        {cursor !== undefined && t('on-hex', { hex: labelOf(cursor), what: describe(cursor) })}
      </span>
    </div>
  );
}
