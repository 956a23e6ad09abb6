import type { BaseFigureId, CreatureKind, HeroId, Item, ItemKind } from '../../../../games/andor/base/pieces.ts';
import type { Tool } from '../../../../games/andor/base/state.ts';
import type { Good } from '../../../../games/andor/base/step.ts';
import type { Look } from '../../../parts/avatar.tsx';
import figures from './figures/figures.pictures.ts';
import portraits from './figures/portraits.pictures.ts';

export const PORTRAITS: Record<HeroId, string> = {
  warrior: icon('sword-brandish'),
  archer: icon('archer'),
  dwarf: icon('dwarf-face'),
  wizard: icon('wizard-face'),
  tracker: icon('raven'),
  protector: icon('water-drop'),
  taurean: icon('minotaur'),
  keeper: icon('hooded-figure'),
};

/** As in `table.css`. */
const HERO_COLOURS: Record<HeroId, string> = {
  warrior: '#25588a',
  archer: '#2f6b2a',
  dwarf: '#8a6408',
  wizard: '#6a3a94',
  tracker: '#a34d12',
  protector: '#137078',
  taurean: '#5e4630',
  keeper: '#4a4f5c',
};

export const heroLook = (id: HeroId): Look => ({
  picture: PORTRAITS[id],
  colour: HERO_COLOURS[id],
  figure: figures[id],
  portrait: portraits[id],
});

export const TOOLS: Record<Tool, string> = {
  knife: icon('bowie-knife'),
  raven: icon('raven'),
  horn: icon('hunting-horn'),
};

export const BEASTS: Record<CreatureKind, string> = {
  gor: icon('goblin-head'),
  skral: icon('orc-head'),
  wardrak: icon('direwolf'),
  troll: icon('troll'),
};

export const BEAST_COLOURS: Record<CreatureKind, string> = {
  gor: '#a32b20',
  skral: '#7a1f47',
  wardrak: '#4d1410',
  troll: '#4d1410',
};

export const VILLAIN_COLOUR = '#33303a';

const THINGS: Record<ItemKind, string> = {
  wineskin: icon('waterskin'),
  telescope: icon('spyglass'),
  helm: icon('visored-helm'),
  shield: icon('round-shield'),
  bow: icon('pocket-bow'),
  falcon: icon('falcon-moon'),
  brew: icon('standing-potion'),
  herb: icon('herbs-bundle'),
  'rune-stone': icon('rune-stone'),
  gem: icon('cut-diamond'),
  gold: icon('two-coins'),
  parchment: icon('tied-scroll'),
  light: icon('sparkles'),
  log: icon('wood-pile'),
  boulder: icon('stone-block'),
  rubble: icon('stone-pile'),
  farmer: icon('farmer'),
  star: icon('round-star'),
  key: icon('key'),
  mushroom: icon('mushroom'),
  flute: icon('flute'),
  'horned-falcon': icon('eagle-emblem'),
  torch: icon('torch'),
  hourglass: icon('hourglass'),
  'star-shield': icon('star-swirl'),
  companion: icon('imp'),
};

export const itemPicture = ({ kind, id }: Pick<Item, 'kind' | 'id'>): string =>
  id === 'mead' ? icon('beer-stein') : THINGS[kind];

export const BASE_FIGURES: Record<BaseFigureId, string> = { witch: icon('witch-face'), spirit: icon('water-drop') };

export const GOODS: Record<Good, string> = {
  gold: icon('two-coins'),
  strength: icon('fist'),
  willpower: icon('hearts'),
};
