// On a touch screen, tapping a place that is smaller than a finger zooms in on its zone instead of playing it. Zones
// catch only taps, so the mouse, the keyboard, screen readers and long presses reach the places directly.
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { FINGER, isTouchScreen } from '../screen.ts';
import type { Sight } from './camera.ts';
import { type Box, middleOf } from './geometry.ts';
import { type Place, zonesIn } from './zones.ts';

const ANSWER = '.spot:is([data-move], [data-leads])';

function boxOf(spot: SVGGraphicsElement): Box {
  const { x, y, width, height } = spot.getBBox();
  return [x, y, width, height];
}

const breadthOf = ([, , width, height]: Box): number => Math.min(width, height);

/** Whether the last press was a finger's. A laptop may have both a mouse and a touch screen. */
function useFinger(): boolean {
  const [byFinger, setByFinger] = useState(isTouchScreen);
  useEffect(() => {
    const onPress = ({ pointerType }: PointerEvent): void => setByFinger(pointerType === 'touch');
    addEventListener('pointerdown', onPress, true);
    return () => removeEventListener('pointerdown', onPress, true);
  }, []);
  return byFinger;
}

interface Props {
  places: readonly Place[];
  placeSize: number;
  sight: Sight;
  /** At `leastScale`, the smallest answer is as large as a finger. */
  onMagnify(answers: Element[], leastScale: number): void;
}

export function Magnifier({ places, placeSize, sight, onMagnify }: Props): ReactNode {
  const layer = useRef<SVGGElement>(null);
  const byFinger = useFinger();
  const [answers, setAnswers] = useState<Box[]>([]);
  // Measured as they are drawn, so that no kind of spot can be forgotten.
  useLayoutEffect(() => {
    const spots = layer.current?.ownerSVGElement?.querySelectorAll<SVGGraphicsElement>(ANSWER) ?? [];
    const measured = byFinger ? [...spots].map(boxOf) : [];
    if (measured.join() !== answers.join()) setAnswers(measured);
  });
  const zones = useMemo(() => {
    const finger = FINGER / sight.scale;
    const tooSmall = answers.filter((answer) => breadthOf(answer) < finger).map(middleOf);
    return zonesIn({ places, placeSize, answers: tooSmall, inSight: sight.inSight, covered: sight.covered, finger });
  }, [places, placeSize, answers, sight]);

  const onClick = useEffectEvent((event: MouseEvent) => {
    const target = event.target as Element;
    const toScreen = layer.current?.getScreenCTM();
    const isATouch = byFinger && event.detail > 0 && !event.defaultPrevented;
    if (!isATouch || !toScreen || !layer.current?.ownerSVGElement?.contains(target)) return;
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    const areas = [...layer.current.querySelectorAll<SVGPathElement>('.zone')];
    const spot = target.closest<SVGGraphicsElement>(ANSWER);
    // A small spot has no zone while it is half out of the frame, or while the map glides.
    const isSmall = spot && breadthOf(boxOf(spot)) * Math.hypot(toScreen.a, toScreen.b) < FINGER;
    const zone = areas.find((area) => area.isPointInFill(point));
    const inTheZone = [...layer.current.ownerSVGElement.querySelectorAll<SVGGraphicsElement>(ANSWER)].filter((one) =>
      zone?.isPointInFill(new DOMPoint(...middleOf(boxOf(one)))),
    );
    const touched = inTheZone.length === 0 && isSmall ? [spot] : inTheZone;
    if (touched.length === 0) return;
    event.stopPropagation();
    onMagnify(touched, FINGER / Math.min(...answers.map(breadthOf)));
  });
  useEffect(() => {
    // On the window, it comes after the guard against double taps, and before the spots and their explanations.
    const listener = (event: MouseEvent): void => onClick(event);
    addEventListener('click', listener, true);
    return () => removeEventListener('click', listener, true);
  }, []);

  return (
    <g ref={layer} className="zones">
      {zones.map(({ area }) => (
        <path key={area} className="zone" d={area} />
      ))}
      {['shade', 'line'].map((part) => (
        <path key={part} className={`zone-${part}`} d={zones.map(({ border }) => border).join('')} />
      ))}
    </g>
  );
}
