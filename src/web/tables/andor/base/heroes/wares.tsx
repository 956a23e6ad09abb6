// Buying and trading, done on the things themselves.
import type { ReactNode } from 'react';
import { capital } from '../../../../../engine/words.ts';
import { nameOf } from '../../../../../games/andor/base/heroes/heroes.ts';
import { aboutItem, itemTitle, spellItem } from '../../../../../games/andor/base/items/item-rules.ts';
import { offeredTo, priceFor, WARE_WORDS, type Ware, whyNotBuy } from '../../../../../games/andor/base/items/market.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import type { Hero, HeroId, Item } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { Button } from '../../../../parts/button.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton } from '../../../moves.tsx';
import { useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { GOODS, itemPicture, PORTRAITS } from '../pictures.ts';

export const PURSE: Item = { kind: 'gold' };

function lookOf(context: Context, ware: Ware): { picture: string; effect: string } {
  if (ware === 'strength' || ware === '2-strength')
    return { picture: GOODS.strength, effect: 'Added to every roll in battle.' };
  return { picture: itemPicture({ kind: ware }), effect: aboutItem(context, { kind: ware }) };
}

export function Wares({ hero }: { hero: Hero }): ReactNode {
  const { game, view, movesBySeat, play } = useSeated<View>();
  const context = contextFor(game, view);
  const wares = offeredTo(view, hero);
  if (wares.length === 0 || !(hero.id in movesBySeat)) return null;
  return (
    <section className="things" aria-label="For sale">
      <h3>For sale here</h3>
      {wares.map((ware) => {
        const move = `buy:${ware}`;
        const isLegal = movesBySeat[hero.id]?.includes(move);
        const { picture, effect } = lookOf(context, ware);
        return (
          <Button
            key={ware}
            className="thing"
            aria-disabled={!isLegal}
            data-move={isLegal ? move : undefined}
            data-seat={hero.id}
            onClick={() => isLegal && play(move, hero.id)}
          >
            <Icon path={picture} />
            <span>
              <b>{capital(WARE_WORDS[ware] ?? ware)}.</b> {effect} <i>{whyNotBuy(context, hero, ware)}</i>
            </span>
            <b className="price">{priceFor(view, hero, ware)} gold</b>
          </Button>
        );
      })}
    </section>
  );
}

function TradeRow({ from, verb }: { from: Hero; verb: 'send' | 'fetch' }): ReactNode {
  const { game, view, moves } = useSeated<View>();
  const context = contextFor(game, view);
  const things = new Map([PURSE, ...from.items].map((item) => [`${verb}:${spellItem(context, item)}`, item]));
  return (
    <div className={`row trade ${from.id}`}>
      <Icon className="portrait" path={PORTRAITS[from.id]} />
      {[...things]
        .filter(([move]) => moves.includes(move))
        .map(([move, item]) => (
          <MoveButton
            key={move}
            move={move}
            label={game.describe(view, move)}
            explain={`${itemTitle(context, item)}, from ${nameOf(from)}. ${aboutItem(context, item)}`}
          >
            <Icon path={itemPicture(item)} />
            {item === PURSE ? from.gold : item.value}
          </MoveButton>
        ))}
      {verb === 'fetch' && <MoveButton move="done" className="primary" />}
    </div>
  );
}

export function Trade({ hero, partner }: { hero: HeroId; partner: HeroId }): ReactNode {
  const { view, movesBySeat } = useSeated<View>();
  return (
    <>
      <p>
        {partner in movesBySeat ? 'Touch a thing to hand it across.' : 'Touch a thing to send it, or to ask for it.'}
      </p>
      <TradeRow from={heroOf(view, hero)} verb="send" />
      <TradeRow from={heroOf(view, partner)} verb="fetch" />
    </>
  );
}
