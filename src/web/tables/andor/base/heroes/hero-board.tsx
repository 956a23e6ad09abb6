// One hero in full: numbers, abilities, things, and all that can be done with them.
import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import { keysOf } from '../../../../../engine/lists.ts';
import { count } from '../../../../../engine/words.ts';
import {
  diceOf,
  HEROES,
  mostStrength,
  mostWillpower,
  nameOf,
  TRACKERS_TOOLS,
} from '../../../../../games/andor/base/heroes/heroes.ts';
import { aboutItem, itemTitle, rulesOfItem, spellItem } from '../../../../../games/andor/base/items/item-rules.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import type { Hero, HeroId, Item } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { diceWords } from '../../../../../games/andor/base/words/pages.ts';
import { Button } from '../../../../parts/button.tsx';
import { Fact } from '../../../../parts/explainer.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton } from '../../../moves.tsx';
import { Sheet } from '../../../places.tsx';
import { useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { CallTheRaven } from '../map/raven.tsx';
import { GOODS, itemPicture, PORTRAITS, TOOLS } from '../pictures.ts';
import { boardMovesOf } from './party.tsx';
import { PURSE, Wares } from './wares.tsx';

function concerns(context: Context, move: Move, item: Item): boolean {
  const [verb = '', subject] = move.split(':');
  return ['drop', 'give', 'eat', 'stride', 'sell'].includes(verb)
    ? subject === spellItem(context, item)
    : verb === item.kind || (verb === 'falcon' && item.kind === 'horned-falcon');
}

const Tools = ({ view }: { view: View }): ReactNode =>
  keysOf(TOOLS).map((tool) => {
    const used = view.today.toolsUsed.includes(tool);
    return (
      <Fact
        key={tool}
        says={`${TRACKERS_TOOLS[tool]}${used ? ' It has been used today.' : ''}`}
        className={used ? 'spent' : ''}
      >
        <Icon path={TOOLS[tool]} />
      </Fact>
    );
  });

function Numbers({ hero }: { hero: Hero }): ReactNode {
  const { view } = useSeated<View>();
  return (
    <div className="row">
      <Fact says={`Strength ${hero.strength}: added to every roll in battle. At most ${mostStrength(hero)}.`}>
        <Icon path={GOODS.strength} /> <b>{hero.strength}</b> strength
      </Fact>
      <Fact says={`Willpower ${hero.willpower}: lost in battle and to overtime. At most ${mostWillpower(hero)}.`}>
        <Icon path={GOODS.willpower} /> <b>{hero.willpower}</b> willpower
      </Fact>
      <Fact says={`${count(diceOf(hero), 'die', 'dice')}. ${diceWords(hero.id)}`}>
        <Icon path={icon('rolling-dices')} /> <b>{diceOf(hero)}</b>
      </Fact>
      {hero.id === 'tracker' && <Tools view={view} />}
    </div>
  );
}

/** Giving is a touch on whoever gets it. */
function Deeds({ hero, moves }: { hero: Hero; moves: Move[] }): ReactNode {
  const { game, view } = useSeated<View>();
  return (
    <div className="row deeds">
      {moves.map((move) => {
        const taker = view.order.find((id) => move.startsWith('give:') && move.endsWith(`:${id}`));
        if (!taker) return <MoveButton key={move} move={move} seat={hero.id} />;
        return (
          <MoveButton
            key={move}
            move={move}
            seat={hero.id}
            className={taker}
            label={game.describe({ ...view, seat: hero.id }, move)}
          >
            Give {move.startsWith('give:gold:') && '1 '}to <Icon className="portrait" path={PORTRAITS[taker]} />{' '}
            {nameOf({ id: taker })}
          </MoveButton>
        );
      })}
    </div>
  );
}

function freeSlots(context: Context, hero: Hero): string {
  const free = (['small', 'large', 'helm'] as const).map((slot) => {
    const taken = hero.items.filter((item) => rulesOfItem(context, item).slot === slot).length;
    return `${Math.max(0, HEROES[hero.id].slots[slot] - taken)} ${slot}`;
  });
  return `Free slots: ${free.join(', ')}.`;
}

function HeroBoard({ hero, onRaven }: { hero: Hero; onRaven(): void }): ReactNode {
  const seated = useSeated<View>();
  const { game, view, names } = seated;
  const context = contextFor(game, view);
  const moves = boardMovesOf(seated, hero.id).filter((move) => !/^(buy|raven):/.test(move));
  const notes = [`on ${hero.space}`, `${hero.gold} gold`, hero.asleep && 'asleep', names[hero.id]];
  const held = [PURSE, ...hero.items];
  const isFirstOfItsKind = (item: Item): boolean =>
    held.find((other) => spellItem(context, other) === spellItem(context, item)) === item;
  return (
    <>
      <h2>
        {nameOf(hero)} <small>{notes.filter(Boolean).join(' · ')}</small>
      </h2>
      <Numbers hero={hero} />
      {hero.id === 'tracker' && <CallTheRaven onCall={onRaven} />}
      <Wares hero={hero} />
      <Deeds hero={hero} moves={moves.filter((move) => !held.some((item) => concerns(context, move, item)))} />
      <section className="things" aria-label="Carried">
        <h3>Carried</h3>
        {[...held.entries()].map(([place, item]) => (
          <div key={place}>
            <p className="thing">
              <Icon path={itemPicture(item)} />
              <span>
                <b>{item === PURSE ? `${hero.gold} gold` : itemTitle(context, item)}.</b> {aboutItem(context, item)}{' '}
                {item.uses === 1 && <i>One use is left.</i>}
              </span>
            </p>
            {isFirstOfItsKind(item) && (
              <Deeds hero={hero} moves={moves.filter((move) => concerns(context, move, item))} />
            )}
          </div>
        ))}
        <small>{freeSlots(context, hero)}</small>
      </section>
      <p>
        Rank {HEROES[hero.id].rank}. {HEROES[hero.id].abilities.join(' ')}
      </p>
    </>
  );
}

interface Props {
  shown: HeroId;
  onShow(id: HeroId): void;
  onRaven(): void;
}

export function HeroesSheet({ shown, onShow, onRaven }: Props): ReactNode {
  const seated = useSeated<View>();
  const { view } = seated;
  return (
    <Sheet id="heroes" label="Heroes" picture={icon('knapsack')} className="heroes">
      <div className="row portraits">
        {view.order.map((id) => (
          <Button
            key={id}
            className={id}
            aria-label={nameOf({ id })}
            aria-pressed={id === shown}
            data-seat={id}
            data-leads={(id !== shown && boardMovesOf(seated, id).join(' ')) || undefined}
            onClick={() => onShow(id)}
          >
            <Icon className="portrait" path={PORTRAITS[id]} />
          </Button>
        ))}
      </div>
      <HeroBoard hero={heroOf(view, shown)} onRaven={onRaven} />
    </Sheet>
  );
}
