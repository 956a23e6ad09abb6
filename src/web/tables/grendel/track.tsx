import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { range } from '../../../engine/lists.ts';
import { sentences } from '../../../engine/phrases.ts';
import { cardsById } from '../../../games/grendel/card-lookup.ts';
import { SEATS } from '../../../games/grendel/cards.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import { lastSpace, placeAt } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { nameIn, spaceName } from '../../../games/grendel/words/in-play.ts';
import { cardName } from '../../../games/grendel/words/names.ts';

import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { PAWNS, sceneryOf } from './pictures.ts';
import { going, routesFor, strikesFrom } from './shortcuts.ts';

function Place({ space }: { space: number }): ReactNode {
  const seated = useSeated<View>();
  const { view } = seated;
  const place = placeAt(view, space);
  const { region, draws } = place;
  const name = spaceName(view, space);
  const [grendel, beowulf] = draws;
  const weapons = cardsById(view, [...new Set(view.hand)]).filter((card) => strikesFrom(view, card, space));
  const here = SEATS.filter((seat) => view.space[seat] === space);
  const route = routesFor(seated).find((one) => one.space === space);
  const says = sentences(
    route?.card && say('card-brings-you', { card: cardName(route.card) }),
    say('about-space', { name, space, region, beowulf, grendel }),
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
      <span className="name">{words(name)}</span>
      <Icon path={sceneryOf(place)} className="scenery" />
      <span className="pawns">
        {here.map((seat) => (
          <span key={seat} className={`pawn ${seat}-side`} {...travels(`${seat}-pawn`)}>
            <Icon path={PAWNS[seat]} />
          </span>
        ))}
      </span>
      {weapons.length > 0 && <Icon className="reach" path={icon('crossed-swords')} />}
      <span className="draws">
        {route?.card ? words(cardName(route.card)) : t('draws-in-short', { beowulf, grendel })}
      </span>
    </Piece>
  );
}

/** So many spaces fit one row on a phone. */
const ONE_ROW = 7;

export function Track(): ReactNode {
  const spaces = lastSpace(useSeated<View>().view);
  return (
    <section className={spaces > ONE_ROW ? 'track long' : 'track'} aria-label={t('track')}>
      {range(1, spaces).map((space) => (
        <Place key={space} space={space} />
      ))}
      <svg className="hills" viewBox="0 0 130 30" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 13Q10 9 20 14T34 11 45 8 52 9L56 4 60 9 65 6 70 10 75 7 81 13Q95 16 108 13L114 6 119 10 124 17 130 9V30H0Z" />
        <path d="M0 17Q14 14 24 19 34 14 46 15T70 15 92 19 112 16L121 19 125 27 130 18V30H0Z" />
      </svg>
    </section>
  );
}
