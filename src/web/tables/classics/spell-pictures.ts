// How spells and their workings look. A spell without a picture of its own has its chapter's.

import { keysOf } from '../../../engine/lists.ts';
import type { Effect } from '../../../games/classics/figure.ts';
import type { ChapterId } from '../../../games/classics/magic/book/index.ts';
import { CHAPTERS } from '../../../games/classics/magic/book/index.ts';
import type { Patch } from '../../../games/classics/state.ts';

const OF_CHAPTERS: Record<ChapterId, string> = {
  harm: icon('lightning-trio'),
  beings: icon('magic-portal'),
  curses: icon('cursed-star'),
  mastery: icon('psychic-waves'),
  boons: icon('magic-shield'),
  ground: icon('magic-swirl'),
  undoing: icon('dust-cloud'),
};

export const PATCH_PICTURES: Record<Patch['kind'], string> = {
  fire: icon('flame'),
  wall: icon('brick-wall'),
  shadow: icon('moon'),
  slippery: icon('water-splash'),
};

export const EFFECT_PICTURES: Partial<Record<Effect['kind'], string>> = {
  blind: icon('sight-disabled'),
  frozen: icon('snowflake-2'),
  controlled: icon('puppet'),
  roped: icon('rope-coil'),
  invisible: icon('invisible'),
  'stone-flesh': icon('rock-golem'),
  blurred: icon('two-shadows'),
  reversing: icon('shield-reflect'),
  'spell-shield': icon('magic-shield'),
  shocking: icon('lightning-shield'),
  'keen-sighted': icon('third-eye'),
  averted: icon('push'),
};

/** By a word of the spell's id. */
const OF_WORDS: Record<string, string | undefined> = {
  ...PATCH_PICTURES,
  fist: icon('punch-blast'),
  fireball: icon('fireball'),
  death: icon('death-skull'),
  blast: icon('bright-explosion'),
  wolf: icon('wolf-head'),
  bear: icon('bear-head'),
  myrmidon: icon('spartan-helmet'),
  gargoyle: icon('gargoyle'),
  dragon: icon('dragon-head'),
  image: icon('mirror-mirror'),
  illusion: icon('ghost'),
  sleep: icon('night-sleep'),
  staff: icon('wizard-staff'),
  teleport: icon('teleport'),
  trip: icon('falling'),
  dazzle: icon('sunbeams'),
  weapon: icon('shattered-sword'),
  freeze: EFFECT_PICTURES.frozen,
  control: EFFECT_PICTURES.controlled,
  rope: EFFECT_PICTURES.roped,
  invisibility: EFFECT_PICTURES.invisible,
  flesh: EFFECT_PICTURES['stone-flesh'],
  blur: EFFECT_PICTURES.blurred,
  reverse: EFFECT_PICTURES.reversing,
  shock: EFFECT_PICTURES.shocking,
  sight: EFFECT_PICTURES['keen-sighted'],
  avert: EFFECT_PICTURES.averted,
};

/** An event names no spell that makes a being, since that is a secret. */
const chapterOf = (spell = ''): ChapterId => keysOf(CHAPTERS).find((chapter) => spell in CHAPTERS[chapter]) ?? 'beings';

export const pictureOf = (spell = ''): string =>
  spell
    .split('-')
    .map((word) => OF_WORDS[word])
    .find(Boolean) ?? OF_CHAPTERS[chapterOf(spell)];

export const colourClassOf = (spell?: string): string => `magic-${chapterOf(spell)}`;
