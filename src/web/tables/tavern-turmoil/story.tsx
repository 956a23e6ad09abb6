// The cards as they are read out, and the story so far.
import { type ReactNode, useState } from 'react';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Passage } from '../../parts/passage.tsx';
import { useSeated } from '../table.ts';
import { CardLink } from './cards.tsx';

/** So many unread cards are shown at once. */
const SHOWN = 3;

export function Story(): ReactNode {
  const { game, view, log } = useSeated<View>();
  const told = [...log.entries()].filter(([, { kind }]) => kind === 'story' || kind === 'event');
  // After a reload only the newest card is still shown.
  const [read, setRead] = useState(told.length > SHOWN ? told.length - 1 : 0);
  const [all, setAll] = useState(false);
  // A battle shows the card of its round itself.
  const unread = view.battle ? [] : told.slice(read).slice(-SHOWN);
  const inPlay = game.cards?.(view) ?? [];
  return (
    <>
      {unread.length > 0 && (
        <section className="panel parchment story" aria-label="The story">
          {unread.map(([place, entry]) => {
            const card = inPlay.find(({ id }) => id === entry.card);
            return (
              <div key={place}>
                <p>
                  <Passage entry={entry} />
                </p>
                <div className="row">{card && <CardLink card={card.id}>All its rules</CardLink>}</div>
              </div>
            );
          })}
          <button type="button" onClick={() => setRead(told.length)}>
            Put the card away
          </button>
        </section>
      )}
      <button type="button" onClick={() => setAll(true)}>
        Read the story so far
      </button>
      {all && (
        <Dialog title="The story so far" wide onClose={() => setAll(false)}>
          {told.map(([place, entry]) => (
            <p key={place}>
              <Passage entry={entry} />
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
