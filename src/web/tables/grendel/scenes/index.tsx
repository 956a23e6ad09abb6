// Which events of Grendel get a scene.

import { eventOf, type LogEntry } from '../../../../engine/match/log.ts';
import { cardById, cardsById } from '../../../../games/grendel/card-lookup.ts';
import { type GrendelSeat, HAND_LIMIT } from '../../../../games/grendel/cards.ts';
import type { GrendelEvent } from '../../../../games/grendel/events.ts';
import { t } from '../../../../games/grendel/messages/index.ts';
import { fullHits } from '../../../../games/grendel/state.ts';
import { sideOf, type View } from '../../../../games/grendel/view.ts';
import { actorName } from '../../../../games/grendel/words/events.ts';
import { cardName, fighterName } from '../../../../games/grendel/words/names.ts';
import { Banner } from '../../../stage/parts.tsx';
import { logBefore, type News, type Scene } from '../../../stage/scene.ts';
import { ShownCards } from '../../cards/shown-cards.tsx';
import { faceOf } from '../card-face.ts';
import { fighterIn, LOOKS } from '../looks.ts';
import { foeOf } from '../shortcuts.ts';
import { Blow, type Combatant } from './blow.tsx';

type Event<Kind> = Extract<GrendelEvent, { kind: Kind }>;
type CardEvent = Event<'travel-card' | 'rout' | 'draw-card' | 'heal' | 'vision'>;

/** A fighter just before an entry. It is read from the log, since the view may already be of the Mother's game. */
function standingBefore(entry: LogEntry, seat: GrendelSeat, news: News<View>): Omit<Combatant, 'card'> {
  const earlier = logBefore(entry, news);
  const rising = earlier.findLastIndex(({ kind }) => kind === 'mother');
  const most = fullHits(news.after, sideOf(seat));
  const last = earlier.slice(rising + 1).findLast((one) => one.seat === seat && typeof one.hits === 'number');
  const hits = Number(last?.hits ?? most);
  const fighter = fighterIn(seat, { monster: rising < 0 ? 'grendel' : 'mother' });
  return { fighter, hits: { before: hits, after: hits, most } };
}

function blow(entry: LogEntry, event: Event<'wound'>, news: News<View>): Scene {
  const { seat, weapon, defence, damage, hits } = event;
  const attacker = { ...standingBefore(entry, foeOf(seat), news), card: cardById(news.after, weapon) };
  const victim = standingBefore(entry, seat, news);
  const card = defence === undefined ? undefined : cardById(news.after, defence);
  const defender = { ...victim, card, hits: { ...victim.hits, after: hits } };
  return { content: <Blow attacker={attacker} defender={defender} damage={damage} />, time: 4, board: news.before };
}

function resultOf(event: CardEvent): string {
  const name = actorName(event);
  switch (event.kind) {
    case 'travel-card':
      return t('scene-travel', { change: event.change, stride: event.stride });
    case 'rout':
      return t('scene-rout', { name: actorName(event.foe), cards: event.discards });
    case 'draw-card':
      return t('scene-draw', { name, cards: event.draws });
    case 'heal':
      return t('scene-heal', { name, regained: event.regained, hits: event.hits });
    case 'vision':
      return t('scene-vision', { name });
  }
}

/** A card that only helps its player along is a caption. One that is aimed at the foe, or heals, is shown large. */
function cardPlayed(event: CardEvent, { after, before }: News<View>): Scene {
  const card = cardById(after, event.card);
  const face = faceOf(card);
  const title = t('scene-plays', { name: actorName(event), card: cardName(card) });
  if (card.kind === 'bonus' || card.kind === 'draw') {
    const content = (
      <Banner picture={face.picture} figure={face.figure} colour={face.colour} title={title}>
        {resultOf(event)}
      </Banner>
    );
    return { content, time: 2, isOnBoard: true };
  }
  const content = (
    <ShownCards title={title} faces={[face]}>
      {resultOf(event)}
    </ShownCards>
  );
  return { content, time: 2.8, board: before };
}

function handSeen(event: Event<'hand-seen'>, view: View): Scene {
  const { cards } = event;
  const title = t('scene-hand', { name: actorName(event), cards: cards.length });
  return { content: <ShownCards title={title} faces={cardsById(view, cards).map(faceOf)} />, time: 'read' };
}

/** A lost hit is a caption, and a death takes the stage. */
function sloth(event: Event<'sloth'>, before: View): Scene {
  const { hits } = event;
  const content = (
    <Banner picture={icon('sands-of-time')} tone="bad" title={t('scene-sloth', { name: actorName(event), hits })}>
      {t('sloth-reminder', { limit: HAND_LIMIT })}
    </Banner>
  );
  return hits > 0 ? { content, time: 2.5, isOnBoard: true } : { content, time: 4, board: before };
}

function motherRises(board: View): Scene {
  const content = (
    <Banner {...LOOKS.mother} title={t('scene-mother', { name: fighterName('mother') })}>
      {t('scene-mother-text')}
    </Banner>
  );
  return { content, time: 'read', board };
}

function sceneOf(entry: LogEntry, news: News<View>): Scene | undefined {
  const event = eventOf<GrendelEvent>(entry);
  switch (event?.kind) {
    case 'wound':
      return blow(entry, event, news);
    case 'travel-card':
    case 'rout':
    case 'draw-card':
    case 'heal':
    case 'vision':
      return news.after.seat === event.seat && news.mine.includes(event.seat) ? undefined : cardPlayed(event, news);
    case 'hand-seen':
      return handSeen(event, news.after);
    case 'sloth':
      return sloth(event, news.before);
    case 'mother':
      return motherRises(news.before);
    default:
      return undefined;
  }
}

export const scenesOf = (news: News<View>): Scene[] => news.entries.flatMap((entry) => sceneOf(entry, news) ?? []);
