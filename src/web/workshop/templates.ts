// The templates for a new work of each game.
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { OUR_LEGENDS } from '../../games/andor/written-legends/ours/index.ts';
import { TEMPLATE } from '../../games/andor/written-legends/ours/template.ts';
import { OUR_FIGHTS } from '../../games/classics/scenarios/our-fights.ts';
import { NEW_FIGHT } from './builder/edits.ts';
import { draftOf } from './drafts.ts';

export interface Template {
  name: string;
  draft(game: Game): unknown;
}

interface GameTemplates {
  blurb: string;
  /** The label of the button that creates a work from `first`. */
  label: string;
  first: Template;
  others?: Template[];
}

const ownCards = (blurb: string): GameTemplates => ({
  blurb,
  label: 'Change the cards',
  first: { name: 'My cards', draft: (game) => draftOf(game, game.file?.builtIn({})) },
});

export const TEMPLATES: Record<string, GameTemplates> = {
  classics: {
    blurb: 'Paint a map, arm the figures and set the goals.',
    label: 'Build a fight',
    first: { name: sure(NEW_FIGHT.title), draft: () => NEW_FIGHT },
    others: Object.values(OUR_FIGHTS).map((story) => ({ name: sure(story.title), draft: () => story })),
  },
  andor: {
    blurb: 'Write the cards, the goals and the enemy, and learn whether it can be won.',
    label: 'Write a legend',
    first: { name: 'My legend', draft: () => TEMPLATE },
    others: Object.values(OUR_LEGENDS).map(({ title, text }) => ({ name: title, draft: () => text })),
  },
  grendel: ownCards('Change any card, the track or the hits.'),
  valhalla: ownCards('Change the warriors, tactics, jarls and monsters.'),
};
