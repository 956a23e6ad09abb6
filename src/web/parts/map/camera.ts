// What part of a map is in sight. People pan and pinch it, and it follows the action by itself.
import { select } from 'd3-selection';
import { active } from 'd3-transition';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { FINGER, isTouchScreen, type Size, wantsMotion } from '../screen.ts';
import { type Box, boxAround, cornersOf, grown, middleOf, type Point } from './geometry.ts';

/** What the frame shows, in the drawing's own units. */
export interface Sight {
  scale: number;
  inSight: Box;
  /** The corner that the map's buttons hide. */
  covered: Box;
  isMagnified: boolean;
}

/** How large a place of the map is drawn where there is room, in a magnified zone, and at the most, in pixels. */
const COMFORTABLE = { finger: 52, mouse: 36 };
const MAGNIFIED = 64;
const LARGEST = 220;
/** From the buttons to the frame's corner, in pixels. */
const MARGIN_OF_BUTTONS = 4;
/** The width that is kept free where the buttons would hide some of the action. */
const BESIDE_BUTTONS = 1.3 * FINGER;
/** In milliseconds: a glide, and how long a map that somebody has moved is left alone. */
const GLIDE = 280;
const LEFT_ALONE = 2500;

export class Camera {
  private readonly behaviour = zoom<SVGSVGElement, unknown>().clickDistance(8);
  private size: Size = { width: 0, height: 0 };
  private whole: Box = [0, 0, 1, 1];
  /** The scale that the person has chosen. */
  private preferred: number | undefined;
  private movedAt = -Infinity;
  private isMagnified = false;

  /** `placeSize` is how far across a hex or a space is, in the drawing's own units. */
  constructor(
    private readonly svg: SVGSVGElement,
    drawing: SVGGElement,
    private readonly buttons: Element,
    private readonly placeSize: number,
    private readonly isCloseUp: boolean,
    private readonly onSight: (sight: Sight) => void,
  ) {
    this.behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent) this.movedAt = performance.now();
      if (sourceEvent?.type === 'wheel' || sourceEvent?.touches?.length > 1) this.preferred = transform.k;
      drawing.setAttribute('transform', transform.toString());
    });
    this.behaviour.on('end', () => this.report(this.now));
    // A touch stops a glide, and the second half of a double tap must not leave a zone half magnified.
    const mayMove = this.behaviour.filter();
    this.behaviour.filter((event, datum) => !(this.isMagnified && active(svg)) && mayMove.call(svg, event, datum));
    select(svg).call(this.behaviour).on('dblclick.zoom', null);
  }

  private get now(): ZoomTransform {
    return zoomTransform(this.svg);
  }

  private report(transform: ZoomTransform): void {
    const [frame, buttons] = [this.svg.getBoundingClientRect(), this.buttons.getBoundingClientRect()];
    const drawnIn = (box: Box): Box => boxAround(cornersOf(box).map((corner) => transform.invert(corner)));
    this.onSight({
      scale: transform.k,
      isMagnified: this.isMagnified,
      inSight: drawnIn([0, 0, this.size.width, this.size.height]),
      // Not by their width, for the wider Back is still there while the map leaves a zone.
      covered: drawnIn([buttons.right - frame.x - FINGER, buttons.y - frame.y, FINGER, buttons.height]),
    });
  }

  private scaleToFit([, , width, height]: Box): number {
    return Math.min(this.size.width / width, this.size.height / height);
  }

  private shows([x, y, width, height]: Box): boolean {
    const [left, top] = this.now.apply([x, y]);
    const [right, bottom] = this.now.apply([x + width, y + height]);
    return left >= -1 && top >= -1 && right <= this.size.width + 1 && bottom <= this.size.height + 1;
  }

  /** What puts a point of the drawing at a point of the frame, as far as the map's edges allow. */
  private transformFor([x, y]: Point, [atX, atY]: Point, wanted: number): ZoomTransform {
    const { behaviour, size } = this;
    const [least, most] = behaviour.scaleExtent();
    const scale = Math.max(least, Math.min(most, wanted));
    const frame: [Point, Point] = [
      [0, 0],
      [size.width, size.height],
    ];
    const ideal = zoomIdentity.translate(atX, atY).scale(scale).translate(-x, -y);
    return behaviour.constrain()(ideal, frame, behaviour.translateExtent());
  }

  private put(point: Point, at: Point, scale: number, glides = true): void {
    const { behaviour } = this;
    const transform = this.transformFor(point, at, scale);
    this.report(transform);
    if (glides && wantsMotion()) select(this.svg).transition().duration(GLIDE).call(behaviour.transform, transform);
    else select(this.svg).call(behaviour.transform, transform);
  }

  private get middle(): Point {
    return [this.size.width / 2, this.size.height / 2];
  }

  private show(box: Box, scale: number, glides = true): void {
    this.put(middleOf(box), this.middle, scale, glides);
  }

  private scaleFor(box: Box): number {
    const comfortable = COMFORTABLE[this.isCloseUp || isTouchScreen() ? 'finger' : 'mouse'] / this.placeSize;
    return Math.min(this.scaleToFit(box), this.preferred ?? comfortable);
  }

  private around(action: Point[]): Box {
    return action.length > 0 ? grown(boxAround(action), this.placeSize * 0.75) : this.whole;
  }

  resize(size: Size, whole: Box, action: Point[]): void {
    this.size = size;
    this.whole = whole;
    const least = this.scaleToFit(whole);
    // It may zoom out a little further, to show the whole map beside the buttons.
    this.behaviour.scaleExtent([
      least * Math.max(0.5, 1 - BESIDE_BUTTONS / size.width),
      Math.max(least, LARGEST / this.placeSize),
    ]);
    this.showAction(action, false);
  }

  /** Lets the frame go beyond the map's edge, as far as it takes to show this box. */
  private reachOutTo(box: Box): void {
    this.behaviour.translateExtent(cornersOf(boxAround([...cornersOf(this.whole), ...cornersOf(box)])));
  }

  showAction(action: Point[], glides = true): void {
    this.isMagnified = false;
    let box = this.around(action);
    this.reachOutTo(box);
    const plain = this.transformFor(middleOf(box), this.middle, this.scaleFor(box));
    if (this.buttonsHide(action, plain)) {
      const [x, y, width, height] = box;
      box = [x, y, width + BESIDE_BUTTONS / plain.k, height];
      this.reachOutTo(box);
    }
    this.show(box, this.scaleFor(box), glides);
  }

  /** Whether one of the points would lie under the map's buttons. */
  private buttonsHide(points: Point[], transform: ZoomTransform): boolean {
    const reach = MARGIN_OF_BUTTONS + (this.placeSize * transform.k) / 4;
    const [left, top] = [this.size.width - FINGER - reach, this.size.height - this.buttons.clientHeight - reach];
    return points.map((point) => transform.apply(point)).some(([x, y]) => x > left && y > top);
  }

  /** Shows the action at once, and keeps nothing of how the map was framed before. */
  reset(action: Point[]): void {
    select(this.svg).interrupt();
    this.preferred = undefined;
    this.movedAt = -Infinity;
    this.showAction(action, false);
  }

  /** Puts a zone's answers in the middle: all of them if they fit, but never at less than `leastScale`. */
  magnify(answers: Element[], leastScale: number): void {
    const box = boxAround(answers.flatMap((answer) => cornersOf(this.boxOf(answer))));
    const fitting = this.scaleToFit(grown(box, this.placeSize / 4));
    const scale = Math.max(leastScale * 1.02, Math.min(fitting, MAGNIFIED / this.placeSize));
    this.isMagnified = true;
    // A zone at the map's edge must still get clear of the frame's rim and its buttons.
    this.reachOutTo(grown(this.whole, this.placeSize));
    this.show(box, scale);
  }

  /** Brings the action into sight, unless it is there already. A question does so even while somebody looks around. */
  follow(action: Point[], isAQuestion: boolean): void {
    if (!isAQuestion && performance.now() - this.movedAt < LEFT_ALONE) return;
    // A glide to the last action may be on its way out of sight of this one.
    select(this.svg).interrupt();
    const box = this.around(action);
    const scale = this.scaleFor(box);
    const isInSight = this.shows(box) && !this.buttonsHide(action, this.now);
    if (this.isMagnified || !isInSight || this.now.k < scale * 0.95) this.showAction(action);
  }

  /** From the whole map to the action, and from anywhere else to the whole map. */
  toggleOverview(action: Point[]): void {
    const least = this.scaleToFit(this.whole);
    this.preferred = undefined;
    this.movedAt = performance.now();
    if (this.now.k > least * 1.05) this.show(this.whole, least);
    else this.show(this.around(action), Math.max(least * 1.5, COMFORTABLE.finger / this.placeSize));
  }

  zoomBy(factor: number): void {
    this.put(this.now.invert(this.middle), this.middle, this.now.k * factor, false);
    this.preferred = this.now.k;
  }

  /** In the drawing's own units. */
  private boxOf(element: Element): Box {
    const [frame, { x, y, width, height }] = [this.svg.getBoundingClientRect(), element.getBoundingClientRect()];
    return boxAround(cornersOf([x - frame.x, y - frame.y, width, height]).map((corner) => this.now.invert(corner)));
  }

  bringIn(element: Element): void {
    const point = middleOf(this.boxOf(element));
    if (!this.shows(this.around([point]))) this.put(point, this.middle, this.now.k, false);
  }
}
