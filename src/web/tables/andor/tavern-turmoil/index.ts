import baseRules from '../../../../../docs/games/andor.md?raw';
import ownRules from '../../../../../docs/games/tavern-turmoil.md?raw';
import { asLabel, labels } from '../../../../engine/phrases.ts';
import { tavernTurmoil } from '../../../../games/andor/tavern-turmoil/index.ts';
import { TASKS } from '../../../../games/andor/tavern-turmoil/legend.ts';
import { say } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { Options } from '../../../../games/andor/tavern-turmoil/options.ts';
import type { TableModule } from '../../table.ts';
import { seatLook } from '../base/option-pictures.ts';
import { scenesWith } from '../base/scenes/index.tsx';
import { summaryWith } from '../base/summary.tsx';
import { tableWith } from '../base/table.tsx';
import { AllCards } from './all-cards.tsx';
import { illustrations, quickStart } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { pictureOfCard } from './staging.tsx';
import { theme } from './theme.ts';

export const table: TableModule = {
  game: tavernTurmoil,
  Table: tableWith(theme),
  manual: `${ownRules}\n${baseRules.slice(baseRules.indexOf('## '))}`,
  AllCards,
  lesson,
  quickStart,
  illustrations,
  scenesOf: scenesWith(theme),
  Summary: summaryWith(theme),
  // A match that an earlier release stored names no level.
  scenarioOf({ task, difficulty = 'printed' }: Options) {
    const level = say('scenario-level', { level: difficulty });
    if (task === 'random') return { name: level, picture: pictureOfCard('opening') };
    return { name: labels(asLabel(TASKS[task].card.title), level), picture: pictureOfCard(task) };
  },
  seatLook,
  firstSheet: 'goals',
};
