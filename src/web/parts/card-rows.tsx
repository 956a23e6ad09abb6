import { type ReactNode, useRef } from 'react';
import { best, range } from '../../engine/lists.ts';
import { FINGER, type Size, useSize } from './screen.ts';

const GAP = 5;
/** A card's width over its height may be anywhere between these. */
const [SLIMMEST, WIDEST] = [0.62, 1.15];
const LARGEST = 150;
/** One more row must make the cards a good deal larger. */
const A_FURTHER_ROW = 0.85;

function cardSize(room: Size, cards: number, rows: number): Size {
  const columns = Math.ceil(cards / rows);
  // The room is measured in whole pixels, and may be a little less.
  const width = Math.min(LARGEST, (room.width - 1 + GAP) / columns - GAP);
  const height = (room.height + GAP) / rows - GAP;
  return {
    width: Math.floor(Math.min(width, height * WIDEST)),
    height: Math.floor(Math.min(height, width / SLIMMEST)),
  };
}

const worthOf = ({ width, height }: Size): number => width * height * (Math.min(width, height) < FINGER ? 0.01 : 1);

interface Props {
  className?: string;
  /** The group's accessible name. Omit it if the cards are part of a larger group. */
  label?: string;
  /** The cards are sized as if there were at least this many, so that a few do not become huge. */
  places: number;
  children: ReactNode[];
}

/** Cards in as many rows as make them largest, within whatever room it is given. */
export function CardRows({ className = '', label, places, children }: Props): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const room = useSize(ref);
  const cards = Math.max(places, children.length);
  const sizes = range(1, 4).map((rows) => cardSize(room, cards, rows));
  const { width, height } = best(sizes, (size) => worthOf(size) * A_FURTHER_ROW ** sizes.indexOf(size));
  const style = { gap: GAP, '--card-width': `${Math.max(0, width)}px`, '--card-height': `${Math.max(0, height)}px` };
  return (
    <span
      ref={ref}
      className={`spread ${className}`}
      style={style}
      {...(label && { role: 'group', 'aria-label': label })}
    >
      {children}
    </span>
  );
}
