// A hand of cards. It fans out over its width, tucks the cards that cannot be played, and scrolls when that is not enough.

import './hand.css';
import { isValidElement, type ReactNode, useEffect, useRef, useState, type WheelEvent } from 'react';
import { useSize } from '../../parts/screen.ts';
import { useSeated } from '../table.ts';

/** A mouse's wheel has only one direction. */
function scrollSideways({ currentTarget, deltaY }: WheelEvent): void {
  currentTarget.scrollLeft += deltaY;
}

/** Its children are `PlayingCard`s. */
export function Hand({ label, children }: { label: string; children: ReactNode[] }): ReactNode {
  const { question, view } = useSeated();
  const ref = useRef<HTMLDivElement>(null);
  const { width } = useSize(ref);
  const [more, setMore] = useState('');

  function noteHiddenCards(): void {
    if (!ref.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = ref.current;
    const sides = [scrollLeft > 12 && 'more-before', scrollWidth - clientWidth - scrollLeft > 12 && 'more-after'];
    setMore(sides.filter(Boolean).join(' '));
  }

  useEffect(() => {
    const hand = ref.current;
    const first = hand?.querySelector<HTMLElement>('.playable');
    const isHidden = (card: HTMLElement, { scrollLeft }: HTMLElement): boolean =>
      card.offsetLeft < scrollLeft || card.offsetLeft + card.offsetWidth > scrollLeft + width;
    if (hand && first && isHidden(first, hand)) hand.scrollLeft = first.offsetLeft - 24;
    noteHiddenCards();
  }, [question, width, children.length]);

  return (
    <section className={`hand ${more}`} aria-label={label}>
      <div className="fan" ref={ref} onScroll={noteHiddenCards} onWheel={scrollSideways}>
        {[...children.entries()].map(([place, card]) => (
          <span
            key={`${view.seat} ${isValidElement(card) ? card.key : place}`}
            className="fan-slot"
            style={{ '--lean': (2 * place + 1) / children.length - 1 }}
          >
            {card}
          </span>
        ))}
      </div>
    </section>
  );
}
