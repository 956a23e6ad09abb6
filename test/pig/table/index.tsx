import type { ReactNode } from 'react';
import { Meter } from '../../../src/web/parts/meter.tsx';
import { MoveButton } from '../../../src/web/tables/moves.tsx';
import { Dock } from '../../../src/web/tables/places.tsx';
import { type TableModule, useSeated } from '../../../src/web/tables/table.ts';
import { pig, type View } from '../game/index.ts';

function Table(): ReactNode {
  const { view } = useSeated<View>();
  return (
    <>
      Boar <Meter label="Boar" value={view.points.boar} most={view.goal} />
      Sow <Meter label="Sow" value={view.points.sow} most={view.goal} />
      <Dock>
        <MoveButton move="roll" />
        <MoveButton move="hold" />
      </Dock>
    </>
  );
}

export const table: TableModule = {
  game: pig,
  Table,
  manual: '## Pig\n\nRoll as often as you dare, and bank the sum. A 1 loses what the turn has won.',
  lesson: {
    options: {},
    seats: ['boar'],
    beats: [{ move: 'roll', chance: [6], say: 'Roll the die.' }],
    farewell: 'Bank it, or risk a 1. Play on.',
  },
};
