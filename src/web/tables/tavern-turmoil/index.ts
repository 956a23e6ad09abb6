import baseRules from '../../../../docs/games/andor.md?raw';
import ownRules from '../../../../docs/games/tavern-turmoil.md?raw';
import { tavernTurmoil } from '../../../games/tavern-turmoil/index.ts';
import { seatPicture } from '../andor/option-pictures.ts';
import { tableWith } from '../andor/table.tsx';
import type { TableModule } from '../table.ts';
import { AllCards } from './all-cards.tsx';
import { illustrations, quickStart } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { trimmings } from './trimmings.ts';

export const table: TableModule = {
  game: tavernTurmoil,
  Table: tableWith(trimmings),
  manual: `${ownRules}\n${baseRules.slice(baseRules.indexOf('## '))}`,
  AllCards,
  lesson,
  quickStart,
  illustrations,
  seatPicture,
  firstSheet: 'goals',
};
