// The templates for a new work of each game.

import type { Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { OUR_LEGENDS } from '../../games/andor/written-legends/ours/index.ts';
import { TEMPLATE } from '../../games/andor/written-legends/ours/template.ts';
import { OUR_FIGHTS } from '../../games/classics/scenarios/our-fights.ts';
import { fightName } from '../../games/classics/words/names.ts';
import { newFight } from './builder/edits.ts';
import { say as sayOfBuilder } from './builder/messages/index.ts';
import { draftOf } from './drafts.ts';
import { say } from './messages/index.ts';

export interface Template {
  name: Phrase;
  draft(game: Game): unknown;
}

interface GameTemplates {
  blurb: Phrase;
  /** The label of the button that creates a work from `first`. */
  label: Phrase;
  first: Template;
  others?: Template[];
}

const ownCards = (blurb: Phrase): GameTemplates => ({
  blurb,
  label: say('change-cards'),
  first: { name: say('my-cards'), draft: (game) => draftOf(game, game.file?.builtIn({})) },
});

export const TEMPLATES: Record<string, GameTemplates> = {
  classics: {
    blurb: say('classics-blurb'),
    label: say('build-fight'),
    first: { name: sayOfBuilder('new-fight'), draft: newFight },
    others: Object.entries(OUR_FIGHTS).map(([id, story]) => ({ name: fightName(id), draft: () => story })),
  },
  andor: {
    blurb: say('andor-blurb'),
    label: say('write-legend'),
    first: { name: say('my-legend'), draft: () => TEMPLATE },
    others: Object.values(OUR_LEGENDS).map(({ title, text }) => ({ name: title, draft: () => text })),
  },
  grendel: ownCards(say('grendel-blurb')),
  valhalla: ownCards(say('valhalla-blurb')),
};
