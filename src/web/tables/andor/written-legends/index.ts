import manual from '../../../../../docs/games/andor.md?raw';
import { andor } from '../../../../games/andor/written-legends/index.ts';
import { say } from '../../../../games/andor/written-legends/messages/index.ts';
import type { Options } from '../../../../games/andor/written-legends/options.ts';
import { OUR_LEGENDS } from '../../../../games/andor/written-legends/ours/index.ts';
import type { TableModule } from '../../table.ts';
import { seatLook } from '../base/option-pictures.ts';
import { scenesWith } from '../base/scenes/index.tsx';
import { summaryWith } from '../base/summary.tsx';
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
  scenesOf: scenesWith(theme),
  Summary: summaryWith(theme),
  scenarioOf: ({ story, legend }: Options) =>
    legend
      ? { name: legend.title ?? say('untitled-legend'), picture: icon('quill-ink') }
      : { name: OUR_LEGENDS[story].title, picture: illustrations.story?.[story]?.picture },
  seatLook,
  firstSheet: 'goals',
};
