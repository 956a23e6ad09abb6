import manual from '../../../../docs/games/tavern-turmoil.md?raw';
import { tavernTurmoil } from '../../../games/tavern-turmoil/index.ts';
import type { TableModule } from '../table.ts';
import { AllCards } from './cards.tsx';
import { illustrations, quickStart, seatPicture } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { Table } from './table.tsx';

export const table: TableModule = {
  game: tavernTurmoil,
  Table,
  manual,
  AllCards,
  lesson,
  quickStart,
  illustrations,
  seatPicture,
  firstSheet: 'goals',
};
