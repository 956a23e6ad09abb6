import manual from '../../../../docs/games/grendel.md?raw';
import { grendel } from '../../../games/grendel/index.ts';
import type { TableModule } from '../table.ts';
import { illustrations } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { PAWNS } from './pictures.ts';
import { Table } from './table.tsx';

export const table: TableModule = {
  game: grendel,
  Table,
  manual,
  lesson,
  illustrations,
  seatPicture: (seat) => (seat === 'grendel' ? PAWNS.grendel : PAWNS.beowulf),
};
