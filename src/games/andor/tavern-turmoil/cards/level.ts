// A gentler level is a card in play, so the state needs no field for it.
import { count } from '../../../../engine/words.ts';
import { read } from '../../base/cards.ts';
import { LEVELS } from '../../base/options.ts';
import { shieldsFor } from '../../base/set-up.ts';
import { PRINTED_PURSE } from '../difficulty.ts';
import type { GentleLevelId } from '../ids.ts';
import type { Card, Page } from '../state.ts';
import { LEGEND } from './letters.ts';

export const levelPage =
  (id: GentleLevelId): Page =>
  (heroes) => {
    const { title, shields, gold } = LEVELS[id];
    const printed = shieldsFor(heroes);
    return {
      id,
      group: LEGEND,
      title: `The ${title.toLowerCase()} level`,
      story:
        'Word of the trouble has reached the king. He doubles the watch, and sends a rider after you with a purse.',
      rules: [
        `The castle starts with ${count(printed + shields, 'shield')} instead of ${printed}, and the party shares out ${PRINTED_PURSE + gold} gold instead of ${PRINTED_PURSE}.`,
        'This level is ours, and no part of the published legend. All other rules are as printed.',
      ],
    };
  };

export const levelCard = (id: GentleLevelId): Card => ({
  pages: () => [levelPage(id)],
  begin(context) {
    context.state.shields += LEVELS[id].shields;
    read(context, levelPage(id));
  },
});
