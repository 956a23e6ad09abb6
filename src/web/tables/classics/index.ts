import manual from '../../../../docs/games/classics.md?raw';
import { classics } from '../../../games/classics/index.ts';
import type { TableModule } from '../table.ts';
import { illustrations } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { scenarioOf, seatLook } from './looks.ts';
import { magicLesson } from './magic-lesson.ts';
import { scenesOf } from './scenes/index.tsx';
import { Summary } from './summary.tsx';
import { Table } from './table.tsx';

export const table: TableModule = {
  game: classics,
  Table,
  manual,
  lesson,
  moreLessons: { magic: magicLesson },
  illustrations,
  scenesOf,
  Summary,
  scenarioOf,
  seatLook,
  firstSheet: 'figures',
};
