// A drawing that pans and zooms, with spots that answer to touch, to the arrow keys and to a screen reader.
import { type Signpost, Signposts } from './signposts.tsx';
import './map.css';
import { type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { best } from '../../../engine/lists.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../button.tsx';
import { Icon } from '../icon.tsx';
import { useTimeToSee } from '../input-guard.ts';
import { useSize } from '../screen.ts';
import { Camera, type Sight } from './camera.ts';
import type { Box, Point } from './geometry.ts';
import { Magnifier } from './magnifier.tsx';
import type { Place } from './zones.ts';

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
  // The first step leaves the place that the map is centred on.
  const start = document.elementFromPoint(x, y)?.closest('.spot');
  const ahead = [...event.currentTarget.querySelectorAll<SVGElement>('.spot')]
    .filter((spot) => spot !== start)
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
  box: Box;
  /** Every hex or space. Zones are made of them. */
  places: readonly Place[];
  /** How far across a hex or a space is, in the drawing's own units. */
  placeSize: number;
  /** The points that must be in sight. */
  action: Point[];
  /** Places to which an arrow points while they are out of sight. */
  signposts?: Signpost[];
  /** Names the question that is put on this map, if there is one. */
  question: unknown;
  /** While the map has secrets, each new viewer gets a fresh frame, since the last one's would hint at them. */
  viewer?: unknown;
  hasSecrets?: boolean;
  /** On an upright screen it is given a quarter turn. What must stay level goes into `Upright`. */
  mayTurn?: boolean;
  /** Even with a mouse, it comes as close to the action as it does for a finger. */
  isCloseUp?: boolean;
  /** What is drawn beneath the zones. The spots and the pieces lie on them. */
  ground: ReactNode;
  children: ReactNode;
}

const isScreenUpright = (): boolean => innerHeight > innerWidth;
const turnedPoint = ([across, down]: Point): Point => [-down, across];

const ARROWS = '→↘↓↙←↖↑↗';

/** The way from one point to another of a map that may turn, as the screen shows it. */
export function arrowOnScreen([fromX, fromY]: Point, [toX, toY]: Point): string {
  const way: Point = [toX - fromX, toY - fromY];
  const [x, y] = isScreenUpright() ? turnedPoint(way) : way;
  return ARROWS.at(Math.round((4 * Math.atan2(y, x)) / Math.PI)) ?? '';
}

const turnedBack = ([x, y, width, height]: Box): Box => [y, -x - width, height, width];

/** What the camera sees of a turned map, as the map itself has it. */
const turnedSight = (sight: Sight): Sight => ({
  ...sight,
  inSight: turnedBack(sight.inSight),
  covered: turnedBack(sight.covered),
});

export function ZoomableMap(props: Props): ReactNode {
  const { label, box, places, placeSize, action, question, viewer, hasSecrets, mayTurn, ground, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const size = useSize(frame);
  const [sight, setSight] = useState<Sight>();
  // Zooming moves other places under the finger, so presses are ignored for a moment.
  useTimeToSee(sight?.isMagnified);
  const turned = mayTurn === true && isScreenUpright();
  const seen = useMemo(() => (sight && turned ? turnedSight(sight) : sight), [sight, turned]);
  const [x, y, width, height] = box;
  const onScreen = (point: Point): Point => (turned ? turnedPoint(point) : point);
  const points = action.map(onScreen);
  const signposts = props.signposts?.map((post) => ({ ...post, at: onScreen(post.at) }));

  const resize = useEffectEvent(() => {
    if (!svg.current || !drawing.current || !buttons.current || size.width === 0 || size.height === 0) return;
    const { isCloseUp = false } = props;
    camera.current ??= new Camera(svg.current, drawing.current, buttons.current, placeSize, isCloseUp, setSight);
    camera.current.resize(size, turned ? [-y - height, x, height, width] : box, points);
  });
  const follow = useEffectEvent(() => camera.current?.follow(points, question !== undefined));
  const reframe = useEffectEvent(() => {
    if (hasSecrets) camera.current?.reset(points);
  });
  useLayoutEffect(() => resize(), [size, turned]);
  useLayoutEffect(() => reframe(), [viewer]);
  useLayoutEffect(() => follow(), [points.join(), question]);

  return (
    <div className={turned ? 'chart turned' : 'chart'} ref={frame}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={svg}
        role="group"
        aria-label={t('map', { label })}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one stop for Tab, and the arrow keys move within it
        tabIndex={0}
        onKeyDown={stepFocus}
        onFocus={({ target }) => target.matches('.spot:focus-visible') && camera.current?.bringIn(target)}
      >
        <g ref={drawing}>
          <g transform={turned ? 'rotate(90)' : undefined}>
            {ground}
            {seen && (
              <Magnifier
                places={places}
                placeSize={placeSize}
                sight={seen}
                onMagnify={(answers, leastScale) => camera.current?.magnify(answers, leastScale)}
              />
            )}
            {children}
          </g>
        </g>
      </svg>
      {sight && signposts && <Signposts signposts={signposts} inSight={sight.inSight} />}
      <small className="zone-advice" aria-hidden="true">
        {t('zone-advice')}
      </small>
      <div className="zoom" ref={buttons}>
        <Button aria-label={t('zoom-in')} data-repeats onClick={() => camera.current?.zoomBy(1.4)}>
          +
        </Button>
        <Button aria-label={t('zoom-out')} data-repeats onClick={() => camera.current?.zoomBy(1 / 1.4)}>
          −
        </Button>
        {sight?.isMagnified ? (
          <Button className="primary back" onClick={() => camera.current?.showAction(points)}>
            {t('zoom-back')}
          </Button>
        ) : (
          <Button aria-label={t('overview')} onClick={() => camera.current?.toggleOverview(points)}>
            <Icon path={icon('magnifying-glass')} />
          </Button>
        )}
      </div>
    </div>
  );
}

/** Words and pictures at a point, which stay level when the map is turned. */
export const Upright = ({ at = [0, 0], children }: { at?: Point; children: ReactNode }): ReactNode => (
  <g transform={`translate(${at})`}>
    <g className="upright">{children}</g>
  </g>
);

interface SpotProps {
  says: string;
  /** Only for a screen reader, since the eye sees it. */
  where?: string;
  /** The move that a touch plays, or the moves that it opens the way to. */
  move?: string | undefined;
  leads?: readonly string[] | undefined;
  onPress?: (() => void) | undefined;
  className?: string;
  children: ReactNode;
}

export function Spot({ says, where, move, leads, onPress, className = '', children }: SpotProps): ReactNode {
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
      aria-label={where ? `${says}\n${where}` : says}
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
