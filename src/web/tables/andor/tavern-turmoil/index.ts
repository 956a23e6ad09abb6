import baseRules from '../../../../../docs/games/andor.md?raw';
import ownRules from '../../../../../docs/games/tavern-turmoil.md?raw';
import { tavernTurmoil } from '../../../../games/andor/tavern-turmoil/index.ts';
import type { TableModule } from '../../table.ts';
import { seatPicture } from '../base/option-pictures.ts';
import { tableWith } from '../base/table.tsx';
import { AllCards } from './all-cards.tsx';
import { illustrations, quickStart } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { theme } from './theme.ts';

export const table: TableModule = {
  game: tavernTurmoil,
  Table: tableWith(theme),
  manual: `${ownRules}\n${baseRules.slice(baseRules.indexOf('## '))}`,
  AllCards,
  lesson,
  quickStart,
  illustrations,
  seatPicture,
  firstSheet: 'goals',
};
