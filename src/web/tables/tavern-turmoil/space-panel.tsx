import { type ReactNode, useEffect, useRef } from 'react';
import { count } from '../../../engine/words.ts';
import { PLACES, waysFrom, wayTo } from '../../../games/andor/board.ts';
import { hoursPerStep, stepsFrom } from '../../../games/andor/movement.ts';
import { MERCHANTS } from '../../../games/andor/spaces.ts';
import { heroOf } from '../../../games/andor/state.ts';
import { priceOfHours } from '../../../games/andor/time.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { Icon } from '../../parts/icon.tsx';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { contentsOf } from './contents.ts';
import { Send } from './wishes.tsx';

export function wayFor(view: View, space: number | undefined): number[] {
  const hero = heroOf(view, view.active);
  return space === undefined
    ? []
    : wayTo(
        waysFrom(hero.space, (from) => stepsFrom(contextFor(view), hero, from)),
        space,
      );
}

function Journey({ space, onGone }: { space: number; onGone(): void }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const hero = heroOf(view, view.active);
  const way = wayFor(view, space);
  if (!moves.some((move) => move.startsWith('go:')) || space === hero.space) return null;
  if (way.length === 0) return <p>No way leads there now.</p>;
  const hoursFor = (steps: number): number =>
    Math.max(0, steps * hoursPerStep(contextFor(view), hero) - hero.freeHours);
  const today = way.filter((_, index) => priceOfHours(view, hero, hoursFor(index + 1)) < hero.willpower);
  const price = priceOfHours(view, hero, hoursFor(today.length));
  const go = (): void => {
    play([...today.map((step) => `go:${step}`), 'stop']);
    onGone();
  };
  return (
    <>
      <p>
        By way of {way.join(', ')}: {count(hoursFor(way.length), 'hour')}.
        {today.length < way.length && ` Today reaches ${today.at(-1) ?? 'no further'}.`}
        {price > 0 && <b> Overtime costs {price} willpower.</b>}
      </p>
      <div className="row">
        {today.length > 0 && (
          <button type="button" className="primary" onClick={go}>
            Go to {today.at(-1)}
          </button>
        )}
        <MoveButton move={`go:${space}`}>Step here, and go on</MoveButton>
      </div>
    </>
  );
}

export function SpacePanel({ space, onClose }: { space: number; onClose(): void }): ReactNode {
  const { view, party } = useSeated<View>();
  const panel = useRef<HTMLElement>(null);
  // Its column may have been scrolled down to the plan or the story.
  useEffect(() => {
    panel.current?.parentElement?.scrollTo({ top: 0 });
  }, []);
  return (
    <section ref={panel} className="panel parchment space-panel" aria-label="The chosen space">
      <div className="dialog-top">
        <h2>
          {PLACES[space] ?? 'Space'} {space}
        </h2>
        <button type="button" className="quiet" aria-label="Close the space" onClick={onClose}>
          ✕
        </button>
      </div>
      <Journey space={space} onGone={onClose} />
      <MoveButton move={`raven:${space}`} seat="tracker" />
      {party && <Send party={party} space={space} onSent={onClose} />}
      <ul>
        {MERCHANTS.includes(space) && (
          <li>
            <Icon path={icon('shop')} /> <b>Merchant.</b> Strength and articles for 2 gold.
          </li>
        )}
        {contentsOf(contextFor(view), space).map(({ key, name, says, picture }) => (
          <li key={key}>
            <Icon path={picture} /> <b>{name}.</b> {says}
          </li>
        ))}
      </ul>
    </section>
  );
}
