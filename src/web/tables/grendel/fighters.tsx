import './fighters.css';
import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { labels } from '../../../engine/phrases.ts';
import type { GrendelSeat } from '../../../games/grendel/cards.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import { fullHits } from '../../../games/grendel/state.ts';
import { sideOf, type View } from '../../../games/grendel/view.ts';
import { cardNames, nameIn } from '../../../games/grendel/words/in-play.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { fighterIn, LOOKS } from './looks.ts';

export function FighterPanel({ seat }: { seat: GrendelSeat }): ReactNode {
  const { view, names } = useSeated<View>();
  const seen = seat === view.seat ? [] : cardNames(view, view.seen);
  const look = LOOKS[fighterIn(seat, view)];
  const name = words(nameIn(view, seat));
  return (
    <section
      className={`fighter of-${seat} ${view.mover === seat ? 'active' : ''}`}
      style={{ '--colour': look.colour }}
      aria-label={name}
    >
      <span className="fighter-portrait" {...travels(seat)}>
        <Avatar look={look} />
        {seen.length > 0 && (
          <Fact says={t('seen-cards', { cards: seen })}>
            <Icon path={icon('crystal-ball')} />
          </Fact>
        )}
      </span>
      <div>
        <h2>{name}</h2>
        <Meter label={t('hits')} value={view.hits[seat]} most={fullHits(view, sideOf(seat))} />
        <small>{words(labels(say('card-count', { cards: view.handSize[seat] }), names[seat]))}</small>
      </div>
    </section>
  );
}
