import art from './art/art.pictures.ts';
import './track.css';
import type { CSSProperties, ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { range } from '../../../engine/lists.ts';
import { sentences } from '../../../engine/phrases.ts';
import { cardsById } from '../../../games/grendel/card-lookup.ts';
import type { GrendelSeat } from '../../../games/grendel/cards.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import { lastSpace, placeAt } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { nameIn, spaceName } from '../../../games/grendel/words/in-play.ts';
import { cardName } from '../../../games/grendel/words/names.ts';
import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { fighterIn, LOOKS } from './looks.ts';
import { pictureOf, sliceOf } from './pictures.ts';
import { going, routesFor, strikesFrom } from './shortcuts.ts';

/** So many spaces fit one row on a phone. */
const ONE_ROW = 7;
const FROM_THE_HALL: GrendelSeat[] = ['beowulf', 'grendel'];

/** Where a narrow board folds the track: it runs out along the top, and back below. */
export const foldedColumn = (space: number, spaces: number): number =>
  spaces > ONE_ROW ? Math.min(space, spaces + 1 - space) : space;

function foldedCell(space: number, spaces: number): CSSProperties {
  const fromTheBend = space - (spaces + 1) / 2;
  const row = fromTheBend === 0 ? '1 / 3' : fromTheBend < 0 ? 1 : 2;
  return { '--row': row, '--column': foldedColumn(space, spaces), '--way': fromTheBend > 0 ? -1 : 1 };
}

function Figure({ seat }: { seat: GrendelSeat }): ReactNode {
  const { figure, colour } = LOOKS[fighterIn(seat, useSeated<View>().view)];
  return (
    <span className={`standee ${seat}`} style={{ '--colour': colour }} {...travels(`${seat}-pawn`)}>
      <img src={figure} alt="" />
    </span>
  );
}

function Place({ space }: { space: number }): ReactNode {
  const seated = useSeated<View>();
  const { view } = seated;
  const place = placeAt(view, space);
  const { region, draws } = place;
  const name = spaceName(view, space);
  const [grendel, beowulf] = draws;
  const weapons = cardsById(view, [...new Set(view.hand)]).filter((card) => strikesFrom(view, card, space));
  const here = FROM_THE_HALL.filter((seat) => view.space[seat] === space);
  const route = routesFor(seated).find((one) => one.space === space);
  const says = sentences(
    route?.card && say('card-brings-you', { card: cardName(route.card) }),
    say('about-space', { name, space, region, beowulf, grendel, monster: nameIn(view, 'grendel') }),
    ...here.map((seat) => say('is-here', { name: nameIn(view, seat) })),
    weapons.length > 0 && say('reach-from-here', { cards: weapons.map(cardName) }),
  );
  return (
    <Piece
      move={view.phase === 'move' ? `go:${space}` : undefined}
      shortcut={route && going(view, route)}
      says={words(says)}
      className={`place ${region.toLowerCase()} ${route?.card ? 'by-card' : ''}`}
    >
      <span className="place-ground" style={{ '--slice': sliceOf(place) }}>
        {here.map((seat) => (
          <Figure key={seat} seat={seat} />
        ))}
        {weapons.length > 0 && <Icon className="in-reach" path={icon('crossed-swords')} />}
      </span>
      <span className="place-name">{words(name)}</span>
      {route?.card ? (
        <b className="place-card">
          <Icon path={pictureOf(route.card)} /> {t('travel-change', { amount: route.card.amount })}
        </b>
      ) : (
        <span className="place-draws">
          <b style={{ '--colour': LOOKS.beowulf.colour }}>{beowulf}</b>
          <b style={{ '--colour': LOOKS[view.monster].colour }}>{grendel}</b>
        </span>
      )}
    </Piece>
  );
}

export function Track(): ReactNode {
  const spaces = lastSpace(useSeated<View>().view);
  const isBend = (space: number): boolean => Math.abs(space - (spaces + 1) / 2) < 1;
  return (
    <section
      className={spaces > ONE_ROW ? 'track long' : 'track'}
      style={{ '--panorama': `url(${art.panorama})` }}
      aria-label={t('track')}
    >
      {range(1, spaces).map((space) => (
        <div key={space} className={isBend(space) ? 'bend' : undefined} style={foldedCell(space, spaces)}>
          <Place space={space} />
        </div>
      ))}
    </section>
  );
}
