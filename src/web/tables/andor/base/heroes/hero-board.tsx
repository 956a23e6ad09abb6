// One hero in full: numbers, abilities, things, and all that can be done with them.

import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import { words } from '../../../../../engine/language/words.ts';
import { keysOf } from '../../../../../engine/lists.ts';
import { labels, sentences } from '../../../../../engine/phrases.ts';
import {
  diceOf,
  HEROES,
  mostStrength,
  mostWillpower,
  TRACKERS_TOOLS,
} from '../../../../../games/andor/base/heroes/heroes.ts';
import { rulesOfItem, spellItem } from '../../../../../games/andor/base/items/item-rules.ts';
import type { Context, Slot } from '../../../../../games/andor/base/legend.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { Hero, HeroId, Item } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import type { Good } from '../../../../../games/andor/base/step.ts';
import { aboutItem, goodName, itemName, nameOf } from '../../../../../games/andor/base/words/names.ts';
import { diceWords } from '../../../../../games/andor/base/words/pages.ts';
import { rich } from '../../../../language/rich.tsx';
import { Button } from '../../../../parts/button.tsx';
import { Fact } from '../../../../parts/explainer.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton } from '../../../moves.tsx';
import { Sheet } from '../../../places.tsx';
import { useSeated } from '../../../table.ts';
import { HeroFace } from '../hero-face.tsx';
import { contextFor, type View } from '../legend.ts';
import { CallTheRaven } from '../map/raven.tsx';
import { GOODS, itemPicture, TOOLS } from '../pictures.ts';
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
        says={words(used ? say('about-used-item', { about: TRACKERS_TOOLS[tool] }) : TRACKERS_TOOLS[tool])}
        className={used ? 'spent' : ''}
      >
        <Icon path={TOOLS[tool]} />
      </Fact>
    );
  });

const Amount = ({ count, good }: { count: number; good: Good }): ReactNode =>
  rich((slot) => say('bold-amount-of', { amount: slot(<b>{count}</b>), count, good: goodName(good) }));

function Numbers({ hero }: { hero: Hero }): ReactNode {
  const { view } = useSeated<View>();
  return (
    <div className="row">
      <Fact says={t('about-strength', { strength: hero.strength, most: mostStrength(hero) })}>
        <Icon path={GOODS.strength} /> <Amount count={hero.strength} good="strength" />
      </Fact>
      <Fact says={t('about-willpower', { willpower: hero.willpower, most: mostWillpower(hero) })}>
        <Icon path={GOODS.willpower} /> <Amount count={hero.willpower} good="willpower" />
      </Fact>
      <Fact says={words(sentences(say('about-dice', { dice: diceOf(hero) }), diceWords(hero.id)))}>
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
            label={words(game.describe({ ...view, seat: hero.id }, move))}
          >
            <HeroFace id={taker} />{' '}
            {t(move.startsWith('give:gold:') ? 'give-coin-to' : 'give-to', { to: nameOf({ id: taker }) })}
          </MoveButton>
        );
      })}
    </div>
  );
}

function freeSlots(context: Context, hero: Hero): string {
  const free = (slot: Slot): number => {
    const taken = hero.items.filter((item) => rulesOfItem(context, item).slot === slot).length;
    return Math.max(0, HEROES[hero.id].slots[slot] - taken);
  };
  return t('free-slots', { small: free('small'), large: free('large'), helm: free('helm') });
}

function HeroBoard({ hero, onRaven }: { hero: Hero; onRaven(): void }): ReactNode {
  const seated = useSeated<View>();
  const { game, view, names } = seated;
  const context = contextFor(game, view);
  const moves = boardMovesOf(seated, hero.id).filter((move) => !/^(buy|raven):/.test(move));
  const gold = say('amount-of', { amount: hero.gold, good: goodName('gold') });
  const notes = labels(
    say('hero-stands-on', { space: hero.space }),
    gold,
    hero.asleep && say('asleep'),
    names[hero.id],
  );
  const held = [PURSE, ...hero.items];
  const isFirstOfItsKind = (item: Item): boolean =>
    held.find((other) => spellItem(context, other) === spellItem(context, item)) === item;
  return (
    <>
      <h2>
        {words(nameOf(hero))} <small>{words(notes)}</small>
      </h2>
      <Numbers hero={hero} />
      {hero.id === 'tracker' && <CallTheRaven onCall={onRaven} />}
      <Wares hero={hero} />
      <Deeds hero={hero} moves={moves.filter((move) => !held.some((item) => concerns(context, move, item)))} />
      <section className="things" aria-label={t('carried')}>
        <h3>{t('carried')}</h3>
        {[...held.entries()].map(([place, item]) => (
          <div key={place}>
            <p className="thing">
              <Icon path={itemPicture(item)} />
              <span>
                <b>{t('lead-in', { title: item === PURSE ? gold : itemName(context, item) })}</b>{' '}
                {words(aboutItem(context, item))} {item.uses === 1 && <i>{t('one-use-left')}</i>}
              </span>
            </p>
            {isFirstOfItsKind(item) && (
              <Deeds hero={hero} moves={moves.filter((move) => concerns(context, move, item))} />
            )}
          </div>
        ))}
        <small>{freeSlots(context, hero)}</small>
      </section>
      <p>{words(sentences(say('rank', { rank: HEROES[hero.id].rank }), ...HEROES[hero.id].abilities))}</p>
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
    <Sheet id="heroes" label={t('heroes')} picture={icon('knapsack')} className="heroes">
      <div className="row portraits">
        {view.order.map((id) => (
          <Button
            key={id}
            className={id}
            aria-label={words(nameOf({ id }))}
            aria-pressed={id === shown}
            data-seat={id}
            data-leads={(id !== shown && boardMovesOf(seated, id).join(' ')) || undefined}
            onClick={() => onShow(id)}
          >
            <HeroFace id={id} />
          </Button>
        ))}
      </div>
      <HeroBoard hero={heroOf(view, shown)} onRaven={onRaven} />
    </Sheet>
  );
}
