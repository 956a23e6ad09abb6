// Whatever plays a move carries `data-move`, by which a hint or a lesson points at it.

import type { ReactNode } from 'react';
import type { Move, Seat } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { sentences } from '../../engine/phrases.ts';
import { Button } from '../parts/button.tsx';
import { Drawn } from '../parts/explainer.tsx';
import type { Travels } from './motion.tsx';
import { type Order, useSeated } from './table.ts';

interface Props {
  move: Move;
  seat?: Seat | undefined;
  className?: string | undefined;
  explain?: string | undefined;
  /** For a screen reader, where the children are pictures. */
  label?: string;
  children?: ReactNode;
}

/** A button for a move, shown only while the move is legal. */
export function MoveButton({ move, seat, className, explain, label, children }: Props): ReactNode {
  const { game, view, moves, movesBySeat, play } = useSeated();
  if (!(seat ? movesBySeat[seat] : moves)?.includes(move)) return null;
  return (
    <Button
      className={className}
      aria-label={label}
      data-move={move}
      data-seat={seat}
      data-explain={explain}
      onClick={() => play(move, seat)}
    >
      {children ?? words(game.describe(seat ? { ...view, seat } : view, move))}
    </Button>
  );
}

/** One touch that also answers the questions on its way. */
export interface Shortcut {
  says: string;
  orders: Order[];
}

export const spelled = ({ orders }: Shortcut): string => orders.map(({ move }) => move).join(' ');

type ShortcutProps = Pick<Props, 'className' | 'children'> & { shortcut: Shortcut };

export function ShortcutButton({ shortcut, className, children }: ShortcutProps): ReactNode {
  const { play } = useSeated();
  return (
    <Button className={className} data-shortcut={spelled(shortcut)} onClick={() => play(shortcut.orders)}>
      {shortcut.says}
      {children}
    </Button>
  );
}

interface PieceProps {
  move?: Move | undefined;
  /** What a touch does while the move is not yet legal. */
  shortcut?: Shortcut | undefined;
  says: string;
  className?: string;
  travels?: Travels | undefined;
  children: ReactNode;
}

/** A piece that is always on the table. It plays its move when it can, and otherwise explains itself. */
export function Piece({ move, shortcut, says, className = '', travels, children }: PieceProps): ReactNode {
  const { game, view, moves, play } = useSeated();
  const legal = move !== undefined && moves.includes(move);
  const orders = legal ? [move] : shortcut?.orders;
  const whyNot = move !== undefined && !orders && moves.length > 0 ? game.whyNot?.(view, move) : undefined;
  const explanation = words(sentences(says, whyNot));
  return (
    <Button
      className={`piece ${className} ${orders ? 'playable' : ''}`}
      data-move={legal ? move : undefined}
      data-shortcut={!legal && shortcut ? spelled(shortcut) : undefined}
      data-explain={explanation}
      onClick={() => orders && play(orders)}
      {...travels}
    >
      <Drawn says={legal ? words(game.describe(view, move)) : (shortcut?.says ?? explanation)}>{children}</Drawn>
    </Button>
  );
}
