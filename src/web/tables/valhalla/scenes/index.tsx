// Which events of Valhalla get a scene. What concerns only other players is a caption, so that their turns stay short.

import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { eventOf, type LogEntry, sumsOf, textOf } from '../../../../engine/match/log.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { FENRIR } from '../../../../games/valhalla/cards.ts';
import type { ClashSide, ValhallaEvent } from '../../../../games/valhalla/events.ts';
import { say, t } from '../../../../games/valhalla/messages/index.ts';
import { FULL_PILE, seatOf } from '../../../../games/valhalla/state.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { cardName } from '../../../../games/valhalla/words/names.ts';
import type { Look } from '../../../parts/avatar.tsx';
import { Banner } from '../../../stage/parts.tsx';
import { logBefore, type News, type Scene } from '../../../stage/scene.ts';
import { ShownCards } from '../../cards/shown-cards.tsx';
import { faceOf } from '../pieces/card.tsx';
import { FENRIRS_LOOK } from '../pieces/pictures.ts';
import { type Host, HostsClash } from './clash.tsx';
import { FenrirScene } from './fenrir.tsx';
import { Spoils } from './spoils.tsx';

type Event<Kind> = ValhallaEvent & { kind: Kind };

const OF_WAR: Look = { picture: icon('crossed-swords'), colour: '#8f2a1f' };
const OF_DEFEAT: Look = { picture: icon('broken-shield'), colour: '#55504a' };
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

function challenge(entry: LogEntry, { seat, to }: Event<'attack'>, news: News<View>): Scene | undefined {
  if (isOwnChoice(news, seat)) return undefined;
  if (!news.mine.includes(to)) return caption(OF_WAR, textOf(entry));
  const content = <Banner {...OF_WAR} title={t('under-attack', { name: nameOf(news, seat), foe: nameOf(news, to) })} />;
  return { content, time: 2, board: news.before };
}

function clash(entry: LogEntry, event: Event<'clash'>, news: News<View>): Scene {
  const earlier = logBefore(entry, news);
  const battle = earlier.slice(earlier.findLastIndex(({ kind }) => kind === 'attack')).map(eventOf<ValhallaEvent>);
  const hasYielded = battle.some((one) => one?.kind === 'yield');
  const rolls = battle.filter((one) => one?.kind === 'armed');
  const hostOf = (side: ClashSide, place: number): Host => ({
    ...side,
    sum: sumsOf(entry)[place],
    spare: rolls.find(({ seat }) => seat === side.seat)?.spare,
  });
  const [attack, defence] = [hostOf(event.attack, 0), hostOf(event.defence, 1)];
  const content = <HostsClash {...{ attack, defence, hasYielded }} winner={event.winner} />;
  return { content, time: concernsUs(news, attack.seat, defence.seat) ? 5 : 3.5, board: news.before };
}

function ascent(entry: LogEntry, { seat, cards, glory }: Event<'valhalla'>, news: News<View>): Scene {
  const cause = eventOf<ValhallaEvent>(logBefore(entry, news).at(-1));
  const loser = cause?.kind === 'clash' && cause.damage > 0 ? cause.defence.seat : undefined;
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
  const offering = news.entries.map(eventOf<ValhallaEvent>).find((event) => event?.kind === 'offering');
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

function ragnarok(news: News<View>): Scene {
  const [beaten] = Object.entries(news.after.players).find(([, { shields, out }]) => shields === 0 && !out) ?? [];
  const cause = beaten ? say('last-shield-lost', { name: nameOf(news, beaten) }) : say('deck-is-empty');
  const content = (
    <Banner picture={icon('eclipse-flare')} tone="bad" title={t('ragnarok-title')}>
      {words(sentences(cause, say('ragnarok-text')))}
    </Banner>
  );
  return { content, time: 5 };
}

/** A resignation that ends the game needs no scene, since the ending tells of it. */
function withdrawal(entry: LogEntry, news: News<View>): Scene | undefined {
  const seat = String(entry.seat);
  if (!news.after.players[seat]?.out) return undefined;
  return caption(OF_DEFEAT, textOf(entry), t('player-out', { name: nameOf(news, seat) }));
}

function sceneOf(entry: LogEntry, news: News<View>): Scene | undefined {
  if (entry.kind === 'resign' || entry.kind === 'time-out') return withdrawal(entry, news);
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
    case 'armed': {
      const isAtRagnarok = event.strength === undefined;
      return isAtRagnarok && event.cards.length === 0 ? caption(OF_DEFEAT, textOf(entry)) : undefined;
    }
    case 'called-off':
      return caption(OF_WAR, textOf(entry));
    case 'valhalla':
      return ascent(entry, event, news);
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
