// Buying and trading, done on the things themselves.

import type { ReactNode } from 'react';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { spellItem } from '../../../../../games/andor/base/items/item-rules.ts';
import { offeredTo, priceFor, wareName, whyNotBuy } from '../../../../../games/andor/base/items/market.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { Hero, HeroId, Item, Ware } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { aboutItem, goodName, itemName, nameOf } from '../../../../../games/andor/base/words/names.ts';
import { Button } from '../../../../parts/button.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton } from '../../../moves.tsx';
import { useSeated } from '../../../table.ts';
import { HeroFace } from '../hero-face.tsx';
import { contextFor, type View } from '../legend.ts';
import { GOODS, itemPicture } from '../pictures.ts';

export const PURSE: Item = { kind: 'gold' };

function lookOf(context: Context, ware: Ware): { picture: string; effect: Phrase } {
  if (ware === 'strength' || ware === '2-strength')
    return { picture: GOODS.strength, effect: say('about-strength-for-sale') };
  return { picture: itemPicture({ kind: ware }), effect: aboutItem(context, { kind: ware }) };
}

export function Wares({ hero }: { hero: Hero }): ReactNode {
  const { game, view, movesBySeat, play } = useSeated<View>();
  const context = contextFor(game, view);
  const wares = offeredTo(view, hero);
  if (wares.length === 0 || !(hero.id in movesBySeat)) return null;
  return (
    <section className="things" aria-label={t('for-sale')}>
      <h3>{t('for-sale-here')}</h3>
      {wares.map((ware) => {
        const move = `buy:${ware}`;
        const isLegal = movesBySeat[hero.id]?.includes(move);
        const { picture, effect } = lookOf(context, ware);
        const lack = whyNotBuy(context, hero, ware);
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
              <b>{t('lead-in', { title: wareName(ware) })}</b> {words(effect)}{' '}
              <i>{lack && t('cannot-buy', { lack })}</i>
            </span>
            <b className="price">{t('amount-of', { amount: priceFor(view, hero, ware), good: goodName('gold') })}</b>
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
      <HeroFace id={from.id} />
      {[...things]
        .filter(([move]) => moves.includes(move))
        .map(([move, item]) => (
          <MoveButton
            key={move}
            move={move}
            label={words(game.describe(view, move))}
            explain={t('about-traded-item', {
              item: itemName(context, item),
              hero: nameOf(from),
              about: aboutItem(context, item),
            })}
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
      <p>{t(partner in movesBySeat ? 'trade-with-own-hero' : 'trade-with-other-hero')}</p>
      <TradeRow from={heroOf(view, hero)} verb="send" />
      <TradeRow from={heroOf(view, partner)} verb="fetch" />
    </>
  );
}
