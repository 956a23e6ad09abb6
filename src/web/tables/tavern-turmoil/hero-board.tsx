import { type ReactNode, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { capital, count } from '../../../engine/words.ts';
import { CALLINGS, diceOf, nameOf } from '../../../games/tavern-turmoil/andor/heroes.ts';
import { ITEMS, idOf, itemName, SLOTS, type Slot } from '../../../games/tavern-turmoil/andor/items.ts';
import type { Hero, Item } from '../../../games/tavern-turmoil/andor/state.ts';
import { menuOf } from '../../../games/tavern-turmoil/rules.ts';
import type { View } from '../../../games/tavern-turmoil/view.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { aboutItem } from './contents.ts';
import { HEROES, THINGS } from './pictures.ts';

function concerns(move: Move, item: Item): boolean {
  const [verb = '', subject] = move.split(':');
  return ['drop', 'give', 'eat', 'stride', 'sell'].includes(verb)
    ? subject === idOf(item)
    : verb === item.kind || (verb === 'falcon' && item.kind === 'horned-falcon');
}

/** `shown` are the moves that the table offers elsewhere. */
export function HeroBoard({ hero, shown }: { hero: Hero; shown(move: Move): boolean }): ReactNode {
  const { view, movesBySeat, names, toMove } = useSeated<View>();
  const [open, setOpen] = useState<string>();
  const moves = (movesBySeat[hero.id] ?? []).filter((move) => !(toMove.includes(hero.id) && shown(move)));
  const words = menuOf(view, hero.id);
  const purse: Item = { kind: 'gold' };
  const held = [purse, ...hero.items];
  const offer = (some: readonly Move[]): ReactNode =>
    some.map((move) => (
      <MoveButton key={move} move={move} seat={hero.id}>
        {words.get(move)}
      </MoveButton>
    ));
  const thing = (item: Item, key: string): ReactNode => {
    const leads = moves.filter((move) => concerns(move, item));
    const says = `${item === purse ? `${hero.gold} gold` : capital(itemName(item))}. ${aboutItem(item)}`;
    return (
      <button
        key={key}
        type="button"
        className="slot"
        aria-label={says}
        aria-pressed={open === idOf(item) && leads.length > 0}
        data-explain={says}
        data-seat={hero.id}
        data-leads={leads.join(' ') || undefined}
        onClick={() => setOpen(open === idOf(item) ? undefined : idOf(item))}
      >
        <Icon path={THINGS[item.kind]} />
        {item === purse ? hero.gold : (item.value ?? (item.uses === 1 ? '½' : ''))}
      </button>
    );
  };
  const slots = (slot: Slot): ReactNode => {
    const items = hero.items.filter(({ kind }) => ITEMS[kind].slot === slot);
    return range(0, (slot === 'free' ? items.length : SLOTS[slot]) - 1).map((place) =>
      items[place] ? (
        thing(items[place], `${slot} ${place}`)
      ) : (
        <span key={`${slot} ${place}`} className={`slot empty ${slot}`} data-explain={`A free ${slot} slot.`} />
      ),
    );
  };
  const opened = held.find((item) => idOf(item) === open);
  return (
    <section className={`panel board ${hero.id} ${toMove.includes(hero.id) ? 'active' : ''}`} aria-label={nameOf(hero)}>
      <div className="row">
        <Fact
          says={`${nameOf(hero)}, rank ${CALLINGS[hero.id].rank}. ${CALLINGS[hero.id].ability}`}
          className="portrait"
        >
          <Icon path={HEROES[hero.id]} />
        </Fact>
        <h2>{nameOf(hero)}</h2>
        <small>{[`on ${hero.space}`, hero.asleep && 'asleep', names[hero.id]].filter(Boolean).join(' · ')}</small>
      </div>
      <div className="row">
        <Fact says={`Strength ${hero.strength}: added to every roll in battle.`}>
          <Icon path={icon('fist')} /> <b>{hero.strength}</b>
        </Fact>
        <Fact says={`Willpower ${hero.willpower}: lost in battle and to overtime.`}>
          <Icon path={icon('hearts')} /> <b>{hero.willpower}</b>
        </Fact>
        <Fact
          says={`${count(diceOf(hero), 'die', 'dice')}. At willpower 0, 7 and 14: ${CALLINGS[hero.id].dice.join(', ')}.`}
        >
          <Icon path={icon('rolling-dices')} /> <b>{diceOf(hero)}</b>
        </Fact>
      </div>
      <div className="slots">
        {thing(purse, 'gold')}
        {slots('small')}
        {slots('large')}
        {slots('helm')}
        {slots('free')}
      </div>
      <div className="asides">
        {opened && offer(moves.filter((move) => concerns(move, opened)))}
        {offer(moves.filter((move) => !held.some((item) => concerns(move, item)) && !move.startsWith('raven:')))}
      </div>
    </section>
  );
}
