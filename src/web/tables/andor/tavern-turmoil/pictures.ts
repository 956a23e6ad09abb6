import type { Figure } from '../../../../games/andor/tavern-turmoil/state.ts';
import painted from '../base/figures/figures.pictures.ts';
import { BASE_FIGURES } from '../base/pictures.ts';

export const PAINTED: Record<Figure['id'], string> = {
  ...painted,
  korat: painted.dragon,
  irlok: painted.kraken,
  'ken-dorr': painted.robber,
  krahder: painted.giant,
  skrabak: painted.brute,
  varkur: painted.mage,
};

export const FIGURES: Record<Figure['id'], string> = {
  ...BASE_FIGURES,
  'drunken-troll': icon('beer-stein'),
  antigor: icon('imp'),
  'alpha-wolf': icon('wolf-head'),
  'grey-wolf': icon('wolf-head'),
  'brown-wolf': icon('wolf-head'),
  'west-herald': icon('black-knight-helm'),
  'east-herald': icon('black-knight-helm'),
  korat: icon('spiked-dragon-head'),
  irlok: icon('giant-squid'),
  'ken-dorr': icon('robber'),
  krahder: icon('giant'),
  merrik: icon('treasure-map'),
  skrabak: icon('ogre'),
  varkur: icon('warlock-hood'),
};
