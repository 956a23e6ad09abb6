// The answers to a question, as buttons in the dock. Where there are too many, those of one verb fold into a list.
import './answers.css';
import { Fragment, type ReactNode, useState } from 'react';
import type { Move } from '../../engine/game.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useSeated } from './table.ts';

/** So many buttons fit the dock of a phone. */
const ROOM = 6;

export const verbOf = (move: Move): string => move.split(':')[0] ?? move;

interface FoldedProps {
  label: string;
  /** Of the list, where that is not the label. */
  title?: string;
  className?: string;
  wide?: boolean;
  moves?: readonly Move[];
  children: ReactNode;
}

/** A button that opens a list, which closes when the question has been answered. */
export function Folded({ label, title = label, className, wide, moves, children }: FoldedProps): ReactNode {
  const { question } = useSeated();
  const [openedAt, setOpenedAt] = useState<{ question: unknown }>();
  return (
    <>
      <Button
        className={className}
        aria-haspopup="dialog"
        data-leads={moves?.join(' ')}
        onClick={() => setOpenedAt({ question })}
      >
        {label}…
      </Button>
      {openedAt && openedAt.question === question && (
        <Dialog title={title} onClose={() => setOpenedAt(undefined)} wide={wide ?? (moves?.length ?? 0) > ROOM}>
          <div className="folded">{children}</div>
        </Dialog>
      )}
    </>
  );
}

function verbsToFold(moves: readonly Move[], room: number, always: readonly string[]): string[] {
  const sizeOf = (verb: string): number => moves.filter((move) => verbOf(move) === verb).length;
  // Of two alike, the one that is listed first is the more usual, and stays.
  const largestFirst = [...new Set(moves.map(verbOf))].reverse().sort((a, b) => sizeOf(b) - sizeOf(a));
  let buttons = moves.length;
  return largestFirst.filter((verb) => {
    const folds = always.includes(verb) || (buttons > room && sizeOf(verb) > 1);
    if (folds) buttons -= sizeOf(verb) - 1;
    return folds;
  });
}

interface Props {
  moves: readonly Move[];
  button(move: Move): ReactNode;
  /** What a folded verb is called. */
  labels: Partial<Record<string, string>>;
  /** Verbs whose words are too long for the dock. */
  alwaysFolded?: readonly string[];
  /** How many other buttons the dock has. */
  others?: number;
}

export function Answers({ moves, button, labels, alwaysFolded = [], others = 0 }: Props): ReactNode {
  const folded = verbsToFold(moves, ROOM - others, alwaysFolded);
  const keyed = (move: Move): ReactNode => <Fragment key={move}>{button(move)}</Fragment>;
  return moves.map((move) => {
    const verb = verbOf(move);
    if (!folded.includes(verb)) return keyed(move);
    const alike = moves.filter((other) => verbOf(other) === verb);
    return (
      move === alike[0] && (
        <Folded key={verb} label={labels[verb] ?? t('choose')} moves={alike}>
          {alike.map(keyed)}
        </Folded>
      )
    );
  });
}
