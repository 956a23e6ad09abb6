import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import { eventOf } from '../../../engine/match/log.ts';
import { labels } from '../../../engine/phrases.ts';
import { cardById } from '../../../games/grendel/card-lookup.ts';
import type { GrendelEvent } from '../../../games/grendel/events.ts';
import { say, t } from '../../../games/grendel/messages/index.ts';
import { cardNames, nameIn } from '../../../games/grendel/words/in-play.ts';
import { cardName } from '../../../games/grendel/words/names.ts';
import './table.css';
import type { ReactNode } from 'react';
import type { LogEntry } from '../../../engine/match/log.ts';
import type { GrendelSeat } from '../../../games/grendel/cards.ts';
import { fullHits } from '../../../games/grendel/state.ts';
import { sideOf, type View } from '../../../games/grendel/view.ts';

import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { Answers } from '../answers.tsx';
import { travels } from '../motion.tsx';
import { MoveButton, ShortcutButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { Hand } from './hand.tsx';
import { Middle } from './middle.tsx';
import { PAWNS } from './pictures.ts';
import { going, routesFor, sheddingUseless } from './shortcuts.ts';
import { Track } from './track.tsx';

/** What a fighter lost in this turn or the last, and to what. */
function lastBlowOn(view: View, seat: GrendelSeat, log: readonly LogEntry[]): Phrase | undefined {
  const turns = [...log.keys()].filter((place) => log[place]?.kind === 'turn');
  const blow = log
    .slice(turns.at(-2))
    .map(eventOf<GrendelEvent>)
    .findLast((event) => (event?.kind === 'wound' || event?.kind === 'sloth') && event.seat === seat);
  if (blow?.kind === 'sloth') return say('lost-to-sloth', { damage: blow.damage });
  if (blow?.kind !== 'wound') return undefined;
  return say('last-blow', { damage: blow.damage, card: cardName(cardById(view, blow.weapon)) });
}

/** On a narrow screen the track runs back along its lower row, and the buttons follow it. */
const columnOf = (space: number): number => (innerWidth < 580 && space > 7 ? 14 - space : space);

function Fighter({ seat }: { seat: GrendelSeat }): ReactNode {
  const { view, names, log } = useSeated<View>();
  const seen = seat === view.seat ? [] : cardNames(view, view.seen);
  return (
    <section
      className={`panel fighter ${seat}-side ${view.mover === seat ? 'active' : ''}`}
      aria-label={words(nameIn(view, seat))}
    >
      <span className="pawn" {...travels(seat)}>
        <Icon path={PAWNS[seat]} />
      </span>
      <div>
        <h2>{words(nameIn(view, seat))}</h2>
        <Meter label={t('hits')} value={view.hits[seat]} most={fullHits(view, sideOf(seat))} />
        <small>
          {words(labels(say('card-count', { cards: view.handSize[seat] }), lastBlowOn(view, seat, log) ?? names[seat]))}
        </small>
      </div>
      {seen.length > 0 && (
        <Fact says={t('seen-cards', { cards: seen })}>
          <Icon path={icon('crystal-ball')} /> {seen.length}
        </Fact>
      )}
    </section>
  );
}

/** The cards are played from the hand, but for those that may be played instead of discarded. */
function Choices(): ReactNode {
  const seated = useSeated<View>();
  const { view, moves } = seated;
  const routes = view.phase === 'travel' ? routesFor(seated).filter(({ card }) => !card) : [];
  const journeys = routes.sort((a, b) => columnOf(a.space) - columnOf(b.space)).map((route) => going(view, route));
  const shedding = sheddingUseless(seated);
  const steps = moves
    .filter((move) => move.startsWith('go:'))
    .sort((a, b) => columnOf(Number(a.slice(3))) - columnOf(Number(b.slice(3))));
  const plays = view.phase === 'ending' ? moves.filter((move) => move.startsWith('play:')) : [];
  return (
    <Dock>
      {journeys.map((journey) => (
        <ShortcutButton key={journey.says} shortcut={journey} />
      ))}
      {shedding && <ShortcutButton shortcut={shedding} className="primary" />}
      <Answers
        moves={[...steps, ...plays]}
        labels={{ play: t('play-instead') }}
        others={plays.length > 0 ? 4 : 0}
        button={(move) => <MoveButton move={move} />}
      />
      <MoveButton move="pass" className={journeys.length > 0 ? '' : 'primary'} />
    </Dock>
  );
}

export function Table(): ReactNode {
  const { view } = useSeated<View>();
  return (
    <div className="duel">
      <Fighter seat="beowulf" />
      <Fighter seat="grendel" />
      <Track />
      <Middle />
      {view.seat && <Hand />}
      <Choices />
    </div>
  );
}
