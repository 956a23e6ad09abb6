import manual from '../../../../../docs/games/andor.md?raw';
import { andor } from '../../../../games/andor/written-legends/index.ts';
import type { TableModule } from '../../table.ts';
import { seatPicture } from '../base/option-pictures.ts';
import { tableWith } from '../base/table.tsx';
import { illustrations, quickStart } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { theme } from './theme.ts';

export const table: TableModule = {
  game: andor,
  Table: tableWith(theme),
  manual,
  lesson,
  quickStart,
  illustrations,
  seatPicture,
  firstSheet: 'goals',
};
