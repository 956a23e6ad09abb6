// A card on the table. A touch plays it, if it can be played and its rule shows. Otherwise a touch opens it large.

import './playing-card.css';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { sentences } from '../../../engine/phrases.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Drawn } from '../../parts/explainer.tsx';
import type { Travels } from '../motion.tsx';
import { MoveButton, type Shortcut, spelled } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { CardFace, type Face, LargeFace } from './face.tsx';

interface Props {
  face: Face;
  /** The whole card as a sentence. */
  says: string;
  /** What else to know about it, beside the large card. */
  note?: string | undefined;
  move?: Move | undefined;
  /** The move in a word or two, for the button beside the large card. */
  action?: string | undefined;
  /** What a touch does while the move is not yet legal. */
  shortcut?: Shortcut | undefined;
  /** The move is easily taken back, so a touch plays it even where the rule does not show. */
  isHarmless?: boolean;
  className?: string;
  travels?: Travels | undefined;
  /** A strip along its foot. */
  children?: ReactNode;
}

export function PlayingCard(props: Props): ReactNode {
  const { face, says, note, move, action, shortcut, isHarmless, className = '', travels, children } = props;
  const { game, view, moves, play, question } = useSeated();
  const [isRuleOmitted, setRuleOmitted] = useState(false);
  const [openedAt, setOpenedAt] = useState<{ question: unknown; room: Element }>();
  const legal = move !== undefined && moves.includes(move) ? move : undefined;
  const orders = legal ? [legal] : shortcut?.orders;
  const plays = orders !== undefined && (!isRuleOmitted || isHarmless === true);
  const whyNot = move !== undefined && !orders && moves.length > 0 ? game.whyNot?.(view, move) : undefined;
  const explanation = words(sentences(says, note, whyNot));
  // A card that is opened while the others play stays open. One that is opened to answer closes with its question.
  const isOpen = openedAt && (openedAt.question === undefined || openedAt.question === question);
  const close = (): void => setOpenedAt(undefined);
  return (
    <span className={`playing-card ${className} ${orders ? 'playable' : ''}`} {...travels}>
      <Button
        data-move={plays ? legal : undefined}
        data-shortcut={plays && !legal && shortcut ? spelled(shortcut) : undefined}
        data-leads={plays ? undefined : legal}
        data-opens={plays ? undefined : true}
        data-explain={explanation}
        aria-haspopup={plays ? undefined : 'dialog'}
        onClick={({ currentTarget }) =>
          plays ? play(orders) : setOpenedAt({ question, room: sure(currentTarget.closest('.room')) })
        }
      >
        <Drawn says={legal ? words(game.describe(view, legal)) : (shortcut?.says ?? explanation)}>
          <CardFace face={face} onFitted={setRuleOmitted}>
            {children}
          </CardFace>
        </Drawn>
      </Button>
      {/* Out of the table, whose styles are not meant for it. */}
      {isOpen &&
        createPortal(
          <Dialog title={face.title} onClose={close}>
            <div className="card-reader">
              <Drawn says={says}>
                <LargeFace face={face} />
              </Drawn>
              <div>
                {note && <p>{note}</p>}
                {whyNot && <p>{words(whyNot)}</p>}
                {legal && (
                  <MoveButton move={legal} className="primary">
                    {action}
                  </MoveButton>
                )}
                {!legal && shortcut && (
                  <Button className="primary" onClick={() => play(shortcut.orders)}>
                    {shortcut.says}
                  </Button>
                )}
              </div>
            </div>
          </Dialog>,
          openedAt.room,
        )}
    </span>
  );
}
