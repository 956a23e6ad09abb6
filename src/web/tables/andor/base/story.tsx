// The cards that have been read out so far.

import type { ReactNode } from 'react';
import type { LogEntry } from '../../../../engine/match/log.ts';
import { t } from '../../../../games/andor/base/messages/index.ts';
import { LogEntryText } from '../../../parts/log-entry-text.tsx';
import { settings } from '../../../settings.ts';
import { useStore } from '../../../store.ts';
import { Sheet } from '../../places.tsx';
import { useSeated } from '../../table.ts';
import { CardLink } from './cards.tsx';
import type { View } from './legend.ts';

/** Earlier releases gave these kinds to a story and to an event card. */
const RELEASED_KINDS = ['story', 'event'];

const isACard = ({ kind, isStory, v }: LogEntry): boolean =>
  v ? isStory === true || kind === 'event-drawn' : RELEASED_KINDS.includes(kind);

export function Story(): ReactNode {
  const { game, view, log, scene } = useSeated<View>();
  const told = [...log.entries()].filter(([, entry]) => isACard(entry));
  // Without scenes, only the tab's badge tells of a new card.
  const unread = useStore(settings).pace === 'instant' ? told.length : 0;
  // A scene's board is half way through a move, where a card may miss its own figure.
  const inPlay = scene?.board ? [] : (game.cards?.(view) ?? []);
  return (
    <Sheet
      id="story"
      label={t('story')}
      picture={icon('book-cover')}
      news={unread}
      seenAtFirst={view.day === 1 ? 0 : unread}
      className="parchment cards-read"
    >
      {told.toReversed().map(([place, entry]) => {
        const card = inPlay.find(({ id }) => id === entry.card);
        return (
          <div key={place}>
            <p>
              <LogEntryText entry={entry} />
            </p>
            {card && <CardLink card={card.id}>{t('story-all-rules')}</CardLink>}
          </div>
        );
      })}
    </Sheet>
  );
}
