import manual from '../../../../docs/games/andor.md?raw';
import { andor } from '../../../games/legends/index.ts';
import type { TableModule } from '../table.ts';
import { illustrations, quickStart } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { seatPicture } from './option-pictures.ts';
import { tableWith } from './table.tsx';
import { trimmings } from './written-trimmings.ts';

export const table: TableModule = {
  game: andor,
  Table: tableWith(trimmings),
  manual,
  lesson,
  quickStart,
  illustrations,
  seatPicture,
  firstSheet: 'goals',
};
