// The heroes, under the map or beside it. A touch opens one's board, or hands over what is being shared.

import { Avatar } from '../../../../parts/avatar.tsx';
import { heroLook } from '../pictures.ts';
import './party.css';

import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import { words } from '../../../../../engine/language/words.ts';
import { keysOf } from '../../../../../engine/lists.ts';
import { askedIn } from '../../../../../games/andor/base/agenda.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { Hero, HeroId } from '../../../../../games/andor/base/pieces.ts';
import { answersOf } from '../../../../../games/andor/base/rules.ts';
import { partyOf } from '../../../../../games/andor/base/state.ts';
import { goodName, nameOf } from '../../../../../games/andor/base/words/names.ts';
import { Button } from '../../../../parts/button.tsx';
import { Change } from '../../../../parts/change.tsx';
import { Drawn } from '../../../../parts/explainer.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { type Seated, useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { GOODS, itemPicture } from '../pictures.ts';
import { giftFor } from './sharing.tsx';

/** The answers to the present question, but for paying the way with a thing, which is done on that thing. */
export const answersIn = ({ game, view, moves }: Seated<View>): Move[] =>
  view.outcome || moves.length === 0
    ? []
    : answersOf(contextFor(game, view), askedIn(view)).filter(
        (move) => moves.includes(move) && !move.startsWith('stride:'),
      );

/** The moves that are played on a hero's own board. */
export function boardMovesOf(seated: Seated<View>, id: HeroId): Move[] {
  const elsewhere = seated.toMove.includes(id) ? answersIn(seated) : [];
  return (seated.movesBySeat[id] ?? []).filter((move) => !elsewhere.includes(move));
}

function Chip({ hero, onOpen }: { hero: Hero; onOpen(): void }): ReactNode {
  const seated = useSeated<View>();
  const { game, view, toMove, play, scene } = seated;
  const gift = giftFor(seated, hero.id);
  const has = keysOf(GOODS).map((good) => say('amount-of', { amount: hero[good], good: goodName(good) }));
  const leads = gift ? [] : boardMovesOf(seated, hero.id);
  return (
    <Button
      className={`chip ${hero.id} ${!scene && toMove.includes(hero.id) ? 'active' : ''} ${hero.asleep ? 'asleep' : ''}`}
      data-move={gift?.move}
      data-seat={gift ? undefined : hero.id}
      data-leads={leads.join(' ') || undefined}
      onClick={() => (gift ? play(gift.move) : onOpen())}
    >
      <Drawn says={gift ? words(game.describe(view, gift.move)) : t('hero-board', { hero: nameOf(hero), goods: has })}>
        <span className="who">
          {hero.asleep ? <Icon className="portrait" path={icon('night-sleep')} /> : <Avatar look={heroLook(hero.id)} />}
          <b>{words(nameOf(hero))}</b>
        </span>
        {keysOf(GOODS).map((good) => (
          <span key={good} className="good">
            <Icon path={GOODS[good]} />
            {hero[good]}
            <Change value={hero[good]} />
          </span>
        ))}
        <span className="carried">
          {[...hero.items.entries()].map(([place, item]) => (
            <Icon key={place} path={itemPicture(item)} />
          ))}
        </span>
        {gift && (
          <b className="gift">
            {gift.amount} <Icon path={gift.picture} />
          </b>
        )}
      </Drawn>
    </Button>
  );
}

export function PartyRow({ onOpen }: { onOpen(id: HeroId): void }): ReactNode {
  const { view } = useSeated<View>();
  return (
    <section className="party" aria-label={t('party')}>
      {partyOf(view).map((hero) => (
        <Chip key={hero.id} hero={hero} onOpen={() => onOpen(hero.id)} />
      ))}
    </section>
  );
}
