import { keysOf } from '../../../engine/lists.ts';
import { type Card, type Kind, type Place, TRACK } from '../../../games/grendel/cards.ts';
import figures from './art/cards.pictures.ts';

const CARD_PICTURES: Record<string, string> = {
  dagger: icon('plain-dagger'),
  sword: icon('broadsword'),
  axe: icon('battle-axe'),
  spear: icon('barbed-spear'),
  'fire-trap': icon('fire'),
  arrows: icon('arrow-cluster'),
  bow: icon('bow-arrow'),
  claws: icon('claw-slashes'),
  bite: icon('fangs'),
  maul: icon('grab'),
  boulder: icon('boulder-dash'),
  rocks: icon('stone-pile'),
  'pit-trap': icon('hole'),
  'swing-trap': icon('spiked-trunk'),
  helmet: icon('viking-helmet'),
  chainmail: icon('chain-mail'),
  shield: icon('viking-shield'),
  'slimy-skin': icon('dripping-goo'),
  'thick-hide': icon('animal-hide'),
  'massive-bulk': icon('troll'),
  darkness: icon('eclipse'),
  'geat-warriors': icon('rally-the-troops'),
  'dane-warriors': icon('swordman'),
  'swede-warriors': icon('spears'),
  'crunch-bones': icon('broken-bone'),
  'arm-twist': icon('biceps'),
  'giant-rat-swarm': icon('rat'),
  'vampire-bats': icon('evil-bat'),
  ogres: icon('ogre'),
  pathfinder: icon('compass'),
  longship: icon('drakkar'),
  horses: icon('horse-head'),
  godspeed: icon('wingfoot'),
  'forest-walk': icon('forest'),
  'swamp-walk': icon('swamp'),
  'mountain-walk': icon('mountains'),
  'ice-walk': icon('snowflake-1'),
  haste: icon('sprint'),
  'great-strength': icon('muscle-up'),
  cunning: icon('fox-head'),
  horror: icon('terror'),
  courage: icon('lion'),
  heal: icon('healing'),
  'drinking-horn': icon('hunting-horn'),
  regenerate: icon('regeneration'),
  'witches-vision': icon('crystal-ball'),
  injury: icon('arm-bandage'),
  lost: icon('maze'),
  storm: icon('lightning-storm'),
  'foul-stench': icon('poison-cloud'),
  cornered: icon('cage'),
};

const KIND_PICTURES: Record<Kind, string> = {
  attack: icon('crossed-swords'),
  defence: icon('viking-shield'),
  ally: icon('rally-the-troops'),
  bonus: icon('sprint'),
  hindrance: icon('maze'),
  draw: icon('card-draw'),
  heal: icon('healing'),
  vision: icon('crystal-ball'),
  rout: icon('terror'),
};

/** A card of a user's own has the picture of what it does. */
export const pictureOf = ({ id, kind }: Card): string =>
  (Object.hasOwn(CARD_PICTURES, id) ? CARD_PICTURES[id] : undefined) ?? KIND_PICTURES[kind];

const FIGURES = new Map(Object.entries(figures));

export const figureOf = ({ id }: Card): string | undefined => FIGURES.get(id);

/**
 * Which slice of the panorama a space shows, from 0. A card list names a printed space as the printed list does. A space
 * of a user's own looks like the last printed one of its region.
 */
export function sliceOf({ name, region }: Place): number {
  const named = TRACK.findIndex((place) => place.name === name);
  return named >= 0 ? named : TRACK.findLastIndex((place) => place.region === region);
}

/** The colours of the cards that show an icon and no figure. */
const TINTS = {
  '#ff9a3c': ['fire-trap', 'haste', 'cunning'],
  '#b9854c': ['arrows', 'pit-trap', 'swing-trap', 'thick-hide', 'horses', 'giant-rat-swarm', 'cornered'],
  '#86b868': ['claws', 'maul', 'slimy-skin', 'forest-walk', 'swamp-walk', 'regenerate', 'foul-stench'],
  '#aeb8c4': ['rocks', 'chainmail', 'mountain-walk', 'storm'],
  '#a5dcf2': ['ice-walk', 'godspeed'],
  '#a888d0': ['darkness', 'vampire-bats', 'horror', 'witches-vision', 'lost'],
  '#f0bd8e': ['arm-twist', 'great-strength', 'injury'],
  '#f2c650': ['pathfinder', 'courage'],
  '#ee6a5e': ['heal'],
};

export const tintOf = ({ id }: Card): string | undefined => keysOf(TINTS).find((tint) => TINTS[tint].includes(id));
