// A gentler level is a card in play, so the state needs no field for it.

import { read } from '../../base/cards.ts';
import { LEVELS } from '../../base/options.ts';
import { shieldsFor } from '../../base/set-up.ts';
import { PRINTED_PURSE } from '../difficulty.ts';
import type { GentleLevelId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Card, Page } from '../state.ts';
import { LEGEND } from './letters.ts';

export const levelPage =
  (id: GentleLevelId): Page =>
  (heroes) => {
    const { shields, gold } = LEVELS[id];
    const printed = shieldsFor(heroes);
    return {
      id,
      group: LEGEND,
      title: say(`level-${id}`),
      story: say('level-story'),
      rules: [
        say('level-rule', {
          shields: printed + shields,
          printedShields: printed,
          gold: PRINTED_PURSE + gold,
          printedGold: PRINTED_PURSE,
        }),
        say('level-ours'),
      ],
    };
  };

export const levelCard = (id: GentleLevelId): Card => ({
  pages: () => [levelPage(id)],
  begin(context) {
    context.state.shields += LEVELS[id].shields;
    read(context, id);
  },
});
