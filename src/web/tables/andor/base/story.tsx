// The cards as they are read out, and the story so far.

import { type ReactNode, useEffect, useState } from 'react';
import { words } from '../../../../engine/language/words.ts';
import type { LogEntry } from '../../../../engine/match/log.ts';
import { phraseOr } from '../../../../engine/match/log.ts';
import { partsOfPassage } from '../../../../engine/phrases.ts';
import { t } from '../../../../games/andor/base/messages/index.ts';
import { Button } from '../../../parts/button.tsx';
import { LogEntryText } from '../../../parts/log-entry-text.tsx';
import { Notice, Sheet, usePlaces } from '../../places.tsx';
import { useSeated } from '../../table.ts';
import { CardLink } from './cards.tsx';
import type { View } from './legend.ts';
import { isACard } from './story-entries.ts';

/** So many unread cards are named at once. */
const NAMED = 3;

/** What a card does, without its story. */
function Gist({ entry }: { entry: LogEntry }): ReactNode {
  const parts = partsOfPassage(phraseOr(entry.translatable, entry.text));
  if (!parts?.rule) return <LogEntryText entry={entry} />;
  return (
    <>
      <b>{t('lead-in', { title: parts.title })}</b> {words(parts.rule)}
    </>
  );
}

/** All that has been read out stays, until it is put away or a hero of this device takes a turn. */
function Unread(): ReactNode {
  const { view, log, moves, question, isScripted } = useSeated<View>();
  const { sheet, openSheet } = usePlaces();
  const { length } = log;
  const [read, setRead] = useState(view.day === 1 ? 0 : length);
  const isMyTurn = moves.includes('end-day');
  useEffect(() => (isMyTurn ? () => setRead(length) : undefined), [question, isMyTurn]);
  if (sheet === 'story' && read !== length) setRead(length);
  const since = log.slice(read);
  const cards = since.filter(isACard);
  const hasDawned = since.some(({ kind }) => kind === 'sunrise');
  // A battle shows the card of its round itself.
  if (cards.length === 0 || view.battle || view.outcome || isScripted) return null;
  return (
    <Notice label={t('story-notice')} className="story" onClose={() => setRead(length)}>
      <Button className="quiet" onClick={() => openSheet('story')}>
        <span className={cards.length > 1 ? 'gists several' : 'gists'}>
          {hasDawned && <b>{t('story-dawn', { day: view.day, letter: view.narrator, shields: view.shields })}</b>}
          {[...cards.entries()].slice(-NAMED).map(([place, entry]) => (
            <span key={place}>
              <Gist entry={entry} />
            </span>
          ))}
        </span>
        <u>{cards.length > NAMED ? t('story-read-all', { cards: cards.length }) : t('story-read')}</u>
      </Button>
    </Notice>
  );
}

export function Story(): ReactNode {
  const { game, view, log } = useSeated<View>();
  const told = [...log.entries()].filter(([, entry]) => isACard(entry));
  const inPlay = game.cards?.(view) ?? [];
  return (
    <>
      <Unread />
      <Sheet
        id="story"
        label={t('story')}
        picture={icon('book-cover')}
        news={told.length}
        seenAtFirst={view.day === 1 ? 0 : told.length}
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
    </>
  );
}
