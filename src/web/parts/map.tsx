// A drawing that pans and zooms, with spots that answer to touch, to the arrow keys and to a screen reader.
import 'react-zoom-pan-pinch/dist/styles.css';
import './map.css';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { best } from '../../engine/lists.ts';

const WAYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function stepFocus(event: KeyboardEvent<SVGElement>): void {
  const way = WAYS[event.key];
  if (!way) return;
  event.preventDefault();
  const from = event.target as Element;
  const [x, y] = centreOf(from === event.currentTarget ? (from.querySelector('[data-centre]') ?? from) : from);
  const ahead = [...event.currentTarget.querySelectorAll<SVGElement>('.spot')]
    .map((spot) => {
      const [toX, toY] = centreOf(spot);
      return {
        spot,
        along: (toX - x) * way[0] + (toY - y) * way[1],
        across: Math.abs((toX - x) * way[1] + (toY - y) * way[0]),
      };
    })
    .filter(({ along }) => along > 2);
  if (ahead.length > 0) best(ahead, ({ along, across }) => -along - 1.5 * across).spot.focus({ preventScroll: true });
}

interface Props {
  label: string;
  box: [x: number, y: number, width: number, height: number];
  /** The zoom to begin with on a narrow screen. */
  narrowZoom: number;
  /** When this changes, the element with `data-centre` is brought into sight. */
  following: string;
  children: ReactNode;
}

export function Chart({ label, box, narrowZoom, following, children }: Props): ReactNode {
  const zoom = useRef<ReactZoomPanPinchContentRef>(null);
  const frame = useRef<HTMLDivElement>(null);
  const pressed = useRef([0, 0]);
  const bringIn = useRef((element: Element | null | undefined, margin: number): void => {
    const window = frame.current?.getBoundingClientRect();
    if (!element || !window || !zoom.current) return;
    const [x, y] = centreOf(element);
    const [offX, offY] = [x - window.x - window.width / 2, y - window.y - window.height / 2];
    const { scale, positionX, positionY } = zoom.current.instance.state;
    if (Math.abs(offX) < window.width * margin && Math.abs(offY) < window.height * margin) return;
    const within = (value: number, size: number): number => Math.max(size * (1 - scale), Math.min(0, value));
    zoom.current.setTransform(
      within(positionX - offX, window.width),
      within(positionY - offY, window.height),
      scale,
      0,
    );
  }).current;
  useEffect(() => {
    if (following) bringIn(frame.current?.querySelector('[data-centre]'), 0.25);
  }, [following, bringIn]);
  // The end of a drag is no touch on what lies under it.
  const dropDrag = (event: MouseEvent): void => {
    const [x = 0, y = 0] = pressed.current;
    if (event.detail > 0 && Math.hypot(event.clientX - x, event.clientY - y) > 8) event.stopPropagation();
  };
  return (
    <div
      className="chart"
      ref={frame}
      style={{ aspectRatio: box[2] / box[3] }}
      onPointerDownCapture={(event) => {
        pressed.current = [event.clientX, event.clientY];
      }}
      onClickCapture={dropDrag}
    >
      <TransformWrapper
        ref={zoom}
        initialScale={innerWidth < 700 ? narrowZoom : 1}
        maxScale={6}
        doubleClick={{ disabled: true }}
        panning={{ velocityDisabled: true }}
        wheel={{ step: 0.002 }}
        disablePadding
      >
        <TransformComponent
          disableStyleInjection
          wrapperStyle={{ width: '100%', height: '100%' }}
          contentStyle={{ width: '100%', height: '100%' }}
        >
          {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
          <svg
            viewBox={box.join(' ')}
            role="group"
            aria-label={`${label}. The arrow keys move between its places.`}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one stop for Tab, and the arrow keys move within it
            tabIndex={0}
            onKeyDown={stepFocus}
            onFocus={({ target }) => target.matches('.spot:focus-visible') && bringIn(target, 0.45)}
          >
            {children}
          </svg>
        </TransformComponent>
      </TransformWrapper>
      <div className="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoom.current?.zoomIn(0.5, 0)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoom.current?.zoomOut(0.5, 0)}>
          −
        </button>
      </div>
    </div>
  );
}

interface SpotProps {
  says: string;
  /** The move that a touch plays, or the moves that it opens the way to. */
  move?: string | undefined;
  leads?: readonly string[] | undefined;
  onPress?: (() => void) | undefined;
  className?: string;
  children: ReactNode;
}

export function Spot({ says, move, leads, onPress, className = '', children }: SpotProps): ReactNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress?.();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
    <g
      className={`spot ${className}`}
      role="button"
      tabIndex={-1}
      aria-label={says}
      data-explain={says}
      data-move={move}
      data-leads={leads?.length ? leads.join(' ') : undefined}
      onClick={onPress}
      onKeyDown={onKeyDown}
    >
      {children}
    </g>
  );
}
