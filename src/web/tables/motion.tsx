// Animates pieces. A table only names each piece. It is measured before and after a move, and flown between the two
// places.
import { Component, createRef, type ReactNode } from 'react';
import { wantsMotion } from '../parts/screen.ts';

const FLIGHT = { duration: 480, easing: 'ease-in-out' };
const LEAP = { duration: 900, easing: 'ease-in-out' };

/** The names hold no spaces. Of several places, the first that is on the table counts. */
export interface Travels {
  'data-piece': string;
  /** Where it comes from when it is new, and where it goes when it is gone. */
  'data-from'?: string;
  'data-to'?: string;
  'data-leaps'?: true;
}

export const travels = (name: string, from: string[] = [], to: string[] = []): Travels => ({
  'data-piece': name,
  'data-from': from.join(' '),
  'data-to': to.join(' '),
});

type Layout = Map<string, { element: HTMLElement; box: DOMRect }>;

function layoutOf(board: HTMLElement): Layout {
  const pieces = [...board.querySelectorAll<HTMLElement>('[data-piece]')];
  return new Map(
    pieces.map((element) => [element.dataset.piece ?? '', { element, box: element.getBoundingClientRect() }]),
  );
}

const firstIn = (layout: Layout, names = ''): string | undefined => names.split(' ').find((name) => layout.has(name));

function offset(from: DOMRect, to: DOMRect): [x: number, y: number] {
  return [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
}

function arrive(element: HTMLElement, from: DOMRect, to: DOMRect): void {
  const [x, y] = offset(from, to);
  if (Math.hypot(x, y) < 2) return;
  const leaps = element.dataset.leaps !== undefined;
  const start = { transform: `translate(${x}px, ${y}px)`, zIndex: 4 };
  const crest = { transform: `translate(${x / 2}px, ${y / 2 - 40}px) scale(3) rotate(-20deg)` };
  element.animate([start, ...(leaps ? [crest] : []), { transform: 'none', zIndex: 4 }], leaps ? LEAP : FLIGHT);
}

/** What has left the page flies on as a copy that nothing can touch. */
function depart(board: HTMLElement, gone: HTMLElement, from: DOMRect, to: DOMRect): void {
  const ghost = gone.cloneNode(true) as HTMLElement;
  for (const name of Object.keys(ghost.dataset)) delete ghost.dataset[name];
  ghost.inert = true;
  ghost.classList.add('ghost');
  const frame = board.getBoundingClientRect();
  const place = { left: from.x - frame.x, top: from.y - frame.y, width: from.width, height: from.height };
  for (const [side, pixels] of Object.entries(place)) ghost.style.setProperty(side, `${pixels}px`);
  board.append(ghost);
  const [x, y] = offset(to, from);
  const flight = ghost.animate([{}, { transform: `translate(${x}px, ${y}px) scale(0.3)`, opacity: 0.2 }], FLIGHT);
  flight.onfinish = () => ghost.remove();
  flight.oncancel = () => ghost.remove();
}

function fly(board: HTMLElement, before: Layout): void {
  for (const piece of board.querySelectorAll('[data-piece]'))
    for (const flight of piece.getAnimations()) if (!(flight instanceof CSSAnimation)) flight.cancel();
  const after = layoutOf(board);
  const accountedFor = new Set<string>();
  for (const [name, { element, box }] of after) {
    const origin = before.has(name) ? name : firstIn(before, element.dataset.from);
    const from = origin === undefined ? undefined : before.get(origin);
    if (origin !== undefined) accountedFor.add(origin);
    if (from) arrive(element, from.box, box);
  }
  for (const [name, { element, box }] of before) {
    const target = accountedFor.has(name) ? undefined : after.get(firstIn(after, element.dataset.to) ?? '');
    if (target) depart(board, element, box, target.box);
  }
}

/** Puts everything that is under way in its place at once. */
export function finishMotion(): void {
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
}

interface Props {
  /** Pieces fly when it changes. */
  position: unknown;
  /** Nothing flies when the viewer changes, since the last one's cards would show. */
  viewer: string | null;
  children: ReactNode;
}

// A class, because no hook is called before React changes the page.
export class Moving extends Component<Props> {
  private readonly board = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate({ position, viewer }: Props): Layout | null {
    const hasMoved = position !== this.props.position && viewer === this.props.viewer;
    return hasMoved && this.board.current && wantsMotion() ? layoutOf(this.board.current) : null;
  }

  override componentDidUpdate(_: Props, __: unknown, before: Layout | null): void {
    if (before && this.board.current) fly(this.board.current, before);
  }

  override render(): ReactNode {
    return (
      <div className="pieces" ref={this.board}>
        {this.props.children}
      </div>
    );
  }
}
