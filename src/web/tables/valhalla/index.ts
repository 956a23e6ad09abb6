import manual from '../../../../docs/games/valhalla.md?raw';
import { valhalla } from '../../../games/valhalla/index.ts';
import type { TableModule } from '../table.ts';
import { illustrations } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { Table } from './table.tsx';

export const table: TableModule = {
  game: valhalla,
  Table,
  manual,
  lesson,
  illustrations,
  usualOptions: { fenrirFirst: true },
};
