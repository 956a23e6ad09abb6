import { type ReactNode, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import { keysOf, range } from '../../../engine/lists.ts';
import { count } from '../../../engine/words.ts';
import { diceOf, HEROES, mostStrength, mostWillpower, nameOf, TRACKERS_TOOLS } from '../../../games/andor/heroes.ts';
import { aboutItem, itemTitle, rulesOfItem, spellItem } from '../../../games/andor/item-rules.ts';
import type { Slot } from '../../../games/andor/legend.ts';
import { diceWords } from '../../../games/andor/pages.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { Context, Hero, Item, View } from '../../../games/tavern-turmoil/state.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { itemPicture, PORTRAITS, TOOLS } from './pictures.ts';

function concerns(context: Context, move: Move, item: Item): boolean {
  const [verb = '', subject] = move.split(':');
  return ['drop', 'give', 'eat', 'stride', 'sell'].includes(verb)
    ? subject === spellItem(context, item)
    : verb === item.kind || (verb === 'falcon' && item.kind === 'horned-falcon');
}

/** The number beside an item's picture. */
function cornerOf(context: Context, item: Item): string | number {
  if (item.uses === 1) return '½';
  return (rulesOfItem(context, item).numbered && item.value) || '';
}

const Tools = ({ view }: { view: View }): ReactNode =>
  keysOf(TOOLS).map((tool) => {
    const used = view.today.toolsUsed.includes(tool);
    const how = tool === 'raven' ? ' Touch a space with fog or a face-down token.' : '';
    return (
      <Fact
        key={tool}
        says={`${TRACKERS_TOOLS[tool]}${used ? ' It has been used today.' : how}`}
        className={used ? 'spent' : ''}
      >
        <Icon path={TOOLS[tool]} />
      </Fact>
    );
  });

/** `shown` are the moves that the table offers elsewhere. */
export function HeroBoard({ hero, shown }: { hero: Hero; shown(move: Move): boolean }): ReactNode {
  const { view, movesBySeat, names, toMove } = useSeated<View>();
  const [open, setOpen] = useState<string>();
  const moves = (movesBySeat[hero.id] ?? []).filter((move) => !(toMove.includes(hero.id) && shown(move)));
  const context = contextFor(view);
  const { rank, abilities, slots: room } = HEROES[hero.id];
  const purse: Item = { kind: 'gold' };
  const held = [purse, ...hero.items];
  const offer = (some: readonly Move[]): ReactNode =>
    some.map((move) => <MoveButton key={move} move={move} seat={hero.id} />);
  const thing = (item: Item, key: string): ReactNode => {
    const leads = moves.filter((move) => concerns(context, move, item));
    const says = `${item === purse ? `${hero.gold} gold` : itemTitle(context, item)}. ${aboutItem(context, item)}`;
    return (
      <button
        key={key}
        type="button"
        className="slot"
        aria-label={says}
        aria-pressed={open === spellItem(context, item) && leads.length > 0}
        data-explain={says}
        data-seat={hero.id}
        data-leads={leads.join(' ') || undefined}
        onClick={() => setOpen(open === spellItem(context, item) ? undefined : spellItem(context, item))}
      >
        <Icon path={itemPicture(item)} />
        {item === purse ? hero.gold : cornerOf(context, item)}
      </button>
    );
  };
  const slots = (slot: Slot): ReactNode => {
    const items = hero.items.filter((item) => rulesOfItem(context, item).slot === slot);
    return range(0, Math.max(items.length, slot === 'free' ? 0 : room[slot]) - 1).map((place) =>
      items[place] ? (
        thing(items[place], `${slot} ${place}`)
      ) : (
        <span key={`${slot} ${place}`} className={`slot empty ${slot}`} data-explain={`A free ${slot} slot.`} />
      ),
    );
  };
  const opened = held.find((item) => spellItem(context, item) === open);
  return (
    <section className={`panel board ${hero.id} ${toMove.includes(hero.id) ? 'active' : ''}`} aria-label={nameOf(hero)}>
      <div className="row">
        <Fact says={`${nameOf(hero)}, rank ${rank}. ${abilities.join(' ')}`} className="portrait">
          <Icon path={PORTRAITS[hero.id]} />
        </Fact>
        <h2>{nameOf(hero)}</h2>
        <small>{[`on ${hero.space}`, hero.asleep && 'asleep', names[hero.id]].filter(Boolean).join(' · ')}</small>
      </div>
      <div className="row">
        <Fact says={`Strength ${hero.strength}: added to every roll in battle. At most ${mostStrength(hero)}.`}>
          <Icon path={icon('fist')} /> <b>{hero.strength}</b>
        </Fact>
        <Fact says={`Willpower ${hero.willpower}: lost in battle and to overtime. At most ${mostWillpower(hero)}.`}>
          <Icon path={icon('hearts')} /> <b>{hero.willpower}</b>
        </Fact>
        <Fact says={`${count(diceOf(hero), 'die', 'dice')}. ${diceWords(hero.id)}`}>
          <Icon path={icon('rolling-dices')} /> <b>{diceOf(hero)}</b>
        </Fact>
        {hero.id === 'tracker' && <Tools view={view} />}
      </div>
      <div className="slots">
        {thing(purse, 'gold')}
        {slots('small')}
        {slots('large')}
        {slots('helm')}
        {slots('free')}
      </div>
      <div className="asides">
        {opened && offer(moves.filter((move) => concerns(context, move, opened)))}
        {offer(
          moves.filter((move) => !held.some((item) => concerns(context, move, item)) && !move.startsWith('raven:')),
        )}
      </div>
    </section>
  );
}
