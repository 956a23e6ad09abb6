// The cards that are read out. A legend's card waits for the player, and an event card stays for long enough to be read.

import { words } from '../../../../../engine/language/words.ts';
import { phraseOr, textOf } from '../../../../../engine/match/log.ts';
import { partsOfPassage } from '../../../../../engine/phrases.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { eventCard } from '../../../../../games/andor/base/sunrise/events.ts';
import { Cue, StoryCard } from '../../../../stage/parts.tsx';
import type { Scene } from '../../../../stage/scene.ts';
import type { View } from '../legend.ts';
import type { Staging } from '../theme.ts';
import type { Episode, Told } from './episodes.ts';
import { textsOf, timeToRead } from './reading.ts';

function partsOf({ translatable, text }: Told): { title: string; story: string; rule: string } {
  const { title, story, rule } = partsOfPassage(phraseOr(translatable, text)) ?? { title: '', story: text, rule: '' };
  return { title: words(title), story: words(story), rule: words(rule) };
}

export function cardScene({ event, after }: Episode, { picture = icon('book-cover'), isBrief }: Staging): Scene<View> {
  const { title, story, rule } = partsOf(event);
  const content = (
    <StoryCard picture={picture} title={title} story={story}>
      {rule}
    </StoryCard>
  );
  return { content, time: isBrief ? timeToRead(textOf(event), 2) : 'read', board: after };
}

export function eventCardScene({ event, results, before }: Episode & { event: { event: number } }): Scene<View> {
  const { title, story } = partsOf(event);
  const effects = textsOf(results);
  const picture = eventCard(event.event).threatens ? icon('lightning-storm') : icon('scroll-unfurled');
  const content = (
    <div className="event-card">
      <StoryCard picture={picture} kind={t('scene-day', { day: before.day })} title={title} story={story}>
        {effects && <Cue at={0.3}>{effects}</Cue>}
      </StoryCard>
    </div>
  );
  // The effects repeat much of the card, so they are read twice as fast.
  return { content, time: timeToRead(story, 2.5) + timeToRead(effects, 0) / 2, board: before };
}
