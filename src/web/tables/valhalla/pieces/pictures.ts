import { type Card, type Face, GIANTS, type Kind } from '../../../../games/valhalla/cards.ts';
import type { Options } from '../../../../games/valhalla/options.ts';
import { setOf } from '../../../../games/valhalla/state.ts';
import type { Look } from '../../../parts/avatar.tsx';
import art from '../art/art.pictures.ts';
import figures from '../art/cards.pictures.ts';

export const FENRIRS_LOOK: Look = { picture: icon('wolf-head'), colour: '#6b1a12' };

/** On the players' banners, in the order of the seats. */
export const EMBLEMS = [
  icon('drakkar'),
  icon('dragon-head'),
  icon('stag-head'),
  icon('thor-hammer'),
  icon('triquetra'),
  icon('sun'),
];

export const FACE_PICTURES: Record<Face, string> = {
  axe: icon('battle-axe'),
  sword: icon('broadsword'),
  spear: icon('barbed-spear'),
  bow: icon('pocket-bow'),
  shield: icon('viking-shield'),
  miss: icon('cross-mark'),
};

const CLANS = new Map<string, Look>([
  ['bear', { picture: icon('bear-head'), colour: '#7a4a1a' }],
  ['wolf', { picture: icon('wolf-howl'), colour: '#4f5661' }],
  ['raven', { picture: icon('raven'), colour: '#43306b' }],
  ['boar', { picture: icon('boar'), colour: '#37652f' }],
  [GIANTS, { picture: icon('giant'), colour: '#1d6485' }],
]);

const KINDS: Record<Kind, Look> = {
  warrior: { picture: icon('viking-helmet'), colour: '#5a452c' },
  tactic: { picture: icon('hunting-horn'), colour: '#8f2a1f' },
  jarl: { picture: icon('crown'), colour: '#80600c' },
  monster: { picture: icon('sea-serpent'), colour: '#163f3c' },
};

/** A card list's own clans take the colours that ours leave first. */
const CLAN_COLOURS = [
  ...['#8a2d62', '#0f6b62', '#6b6412', '#27409a', '#9a4310'],
  ...[...CLANS.values()].map(({ colour }) => colour),
];

const LANDS = new Map([
  ['bear', art.bear],
  ['wolf', art.wolf],
  ['raven', art.raven],
  ['boar', art.boar],
  [GIANTS, art.giants],
]);

const FIGURES = new Map(Object.entries(figures));

const ANY_OF: Record<Kind, string> = {
  warrior: figures['any-warrior'],
  jarl: figures['any-jarl'],
  tactic: figures['war-cry'],
  monster: figures.lindworm,
};

/** A card of a user's own gets a figure of its kind. */
export const paintingOf = (id: string, { kind, clan }: Card): { land: string; figure: string; isPerson: boolean } => ({
  land: LANDS.get(clan) ?? art[kind],
  figure: FIGURES.get(id) ?? (clan === GIANTS ? figures['mountain-jotun'] : ANY_OF[kind]),
  isPerson: kind === 'warrior' || kind === 'jarl',
});

export const isOwnClan = (clan: string): boolean => clan !== '' && !CLANS.has(clan);

export function lookOfCard(options: Options, { kind, clan }: Card): Look {
  if (!isOwnClan(clan)) return CLANS.get(clan) ?? KINDS[kind];
  const clans = [...new Set([...setOf(options).values()].map((card) => card.clan).filter(isOwnClan))];
  return { ...KINDS[kind], colour: CLAN_COLOURS[clans.indexOf(clan) % CLAN_COLOURS.length] ?? KINDS[kind].colour };
}
