// Whatever plays a move carries `data-move`, by which a hint or a lesson points at it.
import type { ReactNode } from 'react';
import type { Move, Seat } from '../../engine/game.ts';
import { Drawn } from '../parts/explainer.tsx';
import { useSeated } from './table.ts';

interface Props {
  move: Move;
  seat?: Seat;
  className?: string;
  explain?: string | undefined;
  children?: ReactNode;
}

/** A button for a move, shown only while the move is legal. */
export function MoveButton({ move, seat, className, explain, children }: Props): ReactNode {
  const { game, view, moves, movesBySeat, play } = useSeated();
  if (!(seat ? movesBySeat[seat] : moves)?.includes(move)) return null;
  return (
    <button
      type="button"
      className={className}
      data-move={move}
      data-seat={seat}
      data-explain={explain}
      onClick={() => play(move, seat)}
    >
      {children ?? game.describe(seat ? { ...view, seat } : view, move)}
    </button>
  );
}

/** A piece that is always on the table. It plays its move when it can, and otherwise explains itself. */
export function Piece({
  move,
  says,
  className = '',
  children,
}: {
  move: Move | undefined;
  says: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const { game, view, moves, play } = useSeated();
  const legal = move !== undefined && moves.includes(move);
  const whyNot = move !== undefined && !legal && moves.length > 0 ? game.whyNot?.(view, move) : undefined;
  const explanation = [says, whyNot].filter(Boolean).join(' ');
  return (
    <button
      type="button"
      className={`piece ${className} ${legal ? 'playable' : ''}`}
      data-move={legal ? move : undefined}
      data-explain={explanation}
      onClick={() => legal && play(move)}
    >
      <Drawn says={legal ? game.describe(view, move) : explanation}>{children}</Drawn>
    </button>
  );
}
