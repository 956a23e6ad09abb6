// The cards as they are read out, and the story so far.
import { type ReactNode, useState } from 'react';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { Passage } from '../../parts/passage.tsx';
import { Notice, Sheet, usePlaces } from '../places.tsx';
import { useUntilSeen } from '../results.ts';
import { useSeated } from '../table.ts';
import { CardLink } from './cards.tsx';

export function Story(): ReactNode {
  const { game, view, log, moves, isScripted } = useSeated<View>();
  const { sheet, openSheet } = usePlaces();
  const told = [...log.entries()].filter(([, { kind }]) => kind === 'story' || kind === 'event');
  const [place = -1, newest] = told.at(-1) ?? [];
  const [isNew] = useState(view.day === 1);
  const [isShown, putAway] = useUntilSeen({ place, isPast: !isNew, isMine: true, isMyTurn: moves.length > 0 });
  const inPlay = game.cards?.(view) ?? [];
  function read(): void {
    putAway();
    openSheet('story');
  }
  // A battle shows the card of its round itself.
  const hasRoom = !view.battle && !view.outcome && !isScripted && sheet !== 'story';
  return (
    <>
      {newest && isShown && hasRoom && (
        <Notice label="The story" className="story" onClose={putAway}>
          <button type="button" className="quiet" onClick={read}>
            <span>
              {typeof newest.title === 'string' ? (
                <>
                  <b>{newest.title}.</b> {String(newest.rule ?? newest.text)}
                </>
              ) : (
                newest.text
              )}
            </span>
            <u>Read</u>
          </button>
        </Notice>
      )}
      <Sheet
        id="story"
        label="Story"
        picture={icon('book-cover')}
        news={told.length}
        seen={isNew ? 0 : told.length}
        className="parchment cards-read"
      >
        {told.toReversed().map(([key, entry]) => {
          const card = inPlay.find(({ id }) => id === entry.card);
          return (
            <div key={key}>
              <p>
                <Passage entry={entry} />
              </p>
              {card && <CardLink card={card.id}>All its rules</CardLink>}
            </div>
          );
        })}
      </Sheet>
    </>
  );
}
