// Which events of Valhalla get a scene. What concerns only other players is a caption, so that their turns stay short.

import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { eventOf, type LogEntry, sumsOf, textOf } from '../../../../engine/match/log.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { FENRIR } from '../../../../games/valhalla/cards.ts';
import type { ValhallaEvent } from '../../../../games/valhalla/events.ts';
import { say, t } from '../../../../games/valhalla/messages/index.ts';
import { FULL_PILE, seatOf } from '../../../../games/valhalla/state.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { cardName } from '../../../../games/valhalla/words/names.ts';
import type { Look } from '../../../parts/avatar.tsx';
import { Banner } from '../../../stage/parts.tsx';
import type { News, Scene } from '../../../stage/scene.ts';
import { ShownCards } from '../../cards/shown-cards.tsx';
import { faceOf } from '../pieces/card.tsx';
import { FENRIRS_LOOK } from '../pieces/pictures.ts';
import { HostsClash } from './clash.tsx';
import { FenrirScene } from './fenrir.tsx';
import { Spoils } from './spoils.tsx';

type Event<Kind> = ValhallaEvent & { kind: Kind };

const OF_WAR: Look = { picture: icon('crossed-swords'), colour: '#8f2a1f' };
const OF_VALHALLA: Look = { picture: icon('winged-emblem'), colour: '#80600c' };

const caption = ({ picture, colour }: Look, title: string, text?: ReactNode): Scene => ({
  content: (
    <Banner picture={picture} colour={colour} title={title}>
      {text}
    </Banner>
  ),
  time: text ? 2.2 : 1.7,
  isOnBoard: true,
});

const nameOf = ({ game, after }: News<View>, seat: Seat): Phrase => game.seatName(seat, after.options);

/** A spectator follows everybody. */
const concernsUs = ({ mine }: News<View>, ...seats: Seat[]): boolean =>
  mine.length === 0 || seats.some((seat) => mine.includes(seat));

const isOwnChoice = ({ mine, before }: News<View>, seat: Seat): boolean => before.seat === seat && mine.includes(seat);

function eventIn<Kind extends ValhallaEvent['kind']>({ entries }: News<View>, kind: Kind): Event<Kind> | undefined {
  return eventOf<Event<Kind>>(entries.find((entry) => entry.kind === kind));
}

function challenge(entry: LogEntry, { seat, to }: Event<'attack'>, news: News<View>): Scene | undefined {
  if (isOwnChoice(news, seat)) return undefined;
  if (!news.mine.includes(to)) return caption(OF_WAR, textOf(entry));
  const content = <Banner {...OF_WAR} title={t('under-attack', { name: nameOf(news, seat), foe: nameOf(news, to) })} />;
  return { content, time: 2, board: news.before };
}

function clash(entry: LogEntry, { attack, defence, winner }: Event<'clash'>, news: News<View>): Scene {
  const hasYielded = eventIn(news, 'yield') !== undefined;
  const content = <HostsClash {...{ attack, defence, winner, hasYielded }} sums={sumsOf(entry)} />;
  return { content, time: concernsUs(news, attack.seat, defence.seat) ? 5 : 3.5, board: news.before };
}

function ascent({ seat, cards, glory }: Event<'valhalla'>, news: News<View>): Scene {
  const battle = eventIn(news, 'clash');
  const loser = battle?.winner === seat && battle.damage > 0 ? battle.defence.seat : undefined;
  const { players } = news.after;
  if (concernsUs(news, seat, loser ?? seat))
    return {
      content: <Spoils {...{ seat, cards, glory, players, loser }} />,
      time: loser ? 4.5 : 3,
      board: news.before,
    };
  const name = nameOf(news, seat);
  const taken = loser && t('shield-taken', { name, foe: nameOf(news, loser), shields: players[loser]?.shields ?? 0 });
  return caption(OF_VALHALLA, t('ascent', { name, warriors: cards.length, glory }), taken);
}

function monsterTurnedUp({ card }: Event<'monster-turned-up'>, { after }: News<View>): Scene {
  if (card !== FENRIR)
    return { content: <ShownCards title={t('monster-appears')} faces={[faceOf(after, card)]} />, time: 2.5 };
  const content = (
    <FenrirScene deed="appears" title={t('fenrir-appears')}>
      {t('about-fenrir')}
    </FenrirScene>
  );
  return { content, time: 6 };
}

function captured({ seat, card, pile }: Event<'fenrir-captured' | 'devoured'>, news: News<View>): Scene {
  const name = nameOf(news, seat);
  const offering = eventIn(news, 'offering');
  const text = sentences(
    say('captured-text', { name, card: cardName(news.after, card) }),
    offering && say('offering', { name, glory: offering.glory }),
  );
  const content = (
    <FenrirScene deed="captured" title={t('captured-title', { name })} prey={card} pile={pile}>
      {words(text)}
    </FenrirScene>
  );
  return { content, time: 4, board: news.before };
}

function sent(entry: LogEntry, { seat, to, confused }: Event<'fenrir-sent'>, news: News<View>): Scene {
  if (!concernsUs(news, seat, to)) return caption(FENRIRS_LOOK, textOf(entry));
  const foe = nameOf(news, to);
  const content = (
    <FenrirScene deed="sent" title={t('sent-title', { name: nameOf(news, seat), foe })}>
      {t('sent-text', { foe, confused: nameOf(news, confused) })}
    </FenrirScene>
  );
  return { content, time: 4, board: news.before };
}

function devoured(entry: LogEntry, { card, pile }: Event<'fenrir-captured' | 'devoured'>, news: News<View>): Scene {
  const fighting = news.after.battle?.hosts.map(({ player }) => seatOf(player)) ?? [];
  if (!concernsUs(news, ...fighting)) return caption(FENRIRS_LOOK, textOf(entry));
  const content = <FenrirScene deed="devours" title={textOf(entry)} prey={card} pile={pile} />;
  return { content, time: 2.5, board: news.before };
}

function leaves(entry: LogEntry, { seat }: Event<'fenrir-leaves'>, { before }: News<View>): Scene {
  const content = (
    <FenrirScene deed="leaves" title={t('leaves-title')} pile={seat ? before.fenrir.pile : FULL_PILE}>
      {textOf(entry)}
    </FenrirScene>
  );
  return { content, time: 3.5, board: before };
}

function ragnarok({ after }: News<View>): Scene {
  const content = (
    <Banner picture={icon('eclipse-flare')} tone="bad" title={t('ragnarok-title')}>
      {t('ragnarok-text', { end: after.deckSize === 0 ? 'deck' : 'shields' })}
    </Banner>
  );
  return { content, time: 5 };
}

function sceneOf(entry: LogEntry, news: News<View>): Scene | undefined {
  const event = eventOf<ValhallaEvent>(entry);
  switch (event?.kind) {
    case 'attack':
      return challenge(entry, event, news);
    case 'tactic':
    case 'unleash':
    case 'capture':
      return isOwnChoice(news, event.seat) ? undefined : caption(faceOf(news.after, event.card), textOf(entry));
    case 'clash':
      return clash(entry, event, news);
    case 'called-off':
      return caption(OF_WAR, textOf(entry));
    case 'valhalla':
      return ascent(event, news);
    case 'monster-turned-up':
      return monsterTurnedUp(event, news);
    case 'fenrir-captured':
      return captured(event, news);
    case 'upkeep':
      return isOwnChoice(news, event.seat) ? undefined : caption(FENRIRS_LOOK, textOf(entry));
    case 'fenrir-sent':
      return sent(entry, event, news);
    case 'devoured':
      return devoured(entry, event, news);
    case 'fenrir-stays':
      return caption(FENRIRS_LOOK, textOf(entry));
    case 'fenrir-leaves':
      return leaves(entry, event, news);
    case 'ragnarok':
      return ragnarok(news);
    default:
      return undefined;
  }
}

export const scenesOf = (news: News<View>): Scene[] => news.entries.flatMap((entry) => sceneOf(entry, news) ?? []);
