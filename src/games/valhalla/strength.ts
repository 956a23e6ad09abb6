// The sums of the game: a host's strength, the best arming, and glory.

import { total } from '../../engine/lists.ts';
import { amountOf, type Term } from '../../engine/sum.ts';
import { type Card, type Face, GIANTS, WEAPONS, type Weapon } from './cards.ts';
import { cardOf, foeOf, type Host, jarlBonus, type Player, playerAt, type State } from './state.ts';

function ability(state: State, host: Host, armed: string[], { effects, clan }: Card): number {
  const { warriors } = playerAt(state, host.player);
  const foe = foeOf(state, host.player);
  const foes = foe ? playerAt(state, foe.player).warriors : [];
  let bonus = host.role === 'ragnarok' ? 0 : (effects[host.role] ?? 0);
  if (effects.kin && warriors.filter((id) => cardOf(state, id).clan === clan).length > 1) bonus += effects.kin;
  if (effects.lone && armed.length === 1) bonus += effects.lone;
  if (effects.outnumbered && foes.length > warriors.length) bonus += effects.outnumbered;
  if (effects['giant-slayer'] && foes.some((id) => cardOf(state, id).clan === GIANTS)) bonus += effects['giant-slayer'];
  return bonus;
}

export const boostOf = ({ effects }: Card, role: Host['role'], armed: number): number =>
  (effects.strength ?? 0) + (role === 'ragnarok' ? 0 : (effects[role] ?? 0)) + (effects.rally ?? 0) * armed;

/** Stands for a warrior's ability among the terms of a strength. No card has this id. */
export const ABILITY = '+';

/** Each term has the id of the card that gives it. Nothing counts without an armed warrior. */
export function strengthTerms(state: State, host: Host, armed = host.armed): Term<string>[] {
  if (armed.length === 0) return [];
  const { jarl } = playerAt(state, host.player);
  const terms: Term<string>[] = [];
  for (const id of armed) {
    const card = cardOf(state, id);
    terms.push([card.strength, id], [ability(state, host, armed, card), ABILITY]);
  }
  for (const id of jarl ? [jarl, ...host.played] : host.played)
    terms.push([boostOf(cardOf(state, id), host.role, armed.length), id]);
  return terms;
}

export const strengthOf = (state: State, host: Host, armed = host.armed): number =>
  amountOf(strengthTerms(state, host, armed));

export const weaponsOf = (state: State, ids: string[]): Weapon[] => ids.flatMap((id) => cardOf(state, id).weapons);

/** Packs a count of each weapon into five bits: four for the count, and one for a subtraction to borrow from. */
const BORROW = 0b10000_10000_10000_10000_10000;
export function packed(faces: readonly Face[]): number {
  let counts = 0;
  for (const face of faces) if (face !== 'miss') counts += 1 << (5 * WEAPONS.indexOf(face));
  return counts;
}
export const covers = (dice: number, weapons: number): boolean => (((dice | BORROW) - weapons) & BORROW) === BORROW;

export const allDice = (state: State, host: Host): Face[] => [...host.dice, ...weaponsOf(state, host.armed)];

const clansAmong = (state: State, warriors: string[]): number =>
  new Set(warriors.map((id) => cardOf(state, id).clan)).size;

/** What a skald pays for the clans that these warriors would be the first to bring to Valhalla. */
function skaldsGlory(state: State, player: Player, group: string[]): number {
  const skald = jarlBonus(state, player, 'skald');
  return skald && skald * (clansAmong(state, [...player.valhalla, ...group]) - clansAmong(state, player.valhalla));
}

/** Strength first, then glory, and then the number of warriors. At Ragnarok strength does not count. */
function worthOf(state: State, host: Host, group: string[]): number {
  const glory = total(group, (id) => cardOf(state, id).glory + 0.01);
  if (host.role === 'ragnarok') return glory + skaldsGlory(state, playerAt(state, host.player), group);
  return strengthOf(state, host, group) + glory / 200;
}

export function bestArming(state: State, host: Host): string[] {
  const { warriors } = playerAt(state, host.player);
  let dice = packed(host.dice);
  for (const id of host.armed) dice += packed(cardOf(state, id).weapons);
  const needs = warriors.map((id) => packed(cardOf(state, id).weapons));
  let found = host.armed;
  let top: number | undefined;
  for (let members = 1; members < 1 << warriors.length; members++) {
    let need = 0;
    for (let place = 0; place < warriors.length; place++) if (members & (1 << place)) need += needs[place] as number;
    if (!covers(dice, need)) continue;
    const group = warriors.filter((_, place) => members & (1 << place));
    const worth = worthOf(state, host, group);
    top ??= worthOf(state, host, found);
    if (worth > top + 1e-9) [found, top] = [group, worth];
  }
  return found;
}

export function gloryTerms(
  state: State,
  player: Player,
): Term<'fallen' | 'captured' | 'shields' | 'offering' | 'jarl'>[] {
  const clans = clansAmong(state, player.valhalla);
  return [
    [total(player.valhalla, (id) => cardOf(state, id).glory), 'fallen'],
    [2 * player.captured, 'captured'],
    [player.shields, 'shields'],
    [player.offering ?? 0, 'offering'],
    [
      jarlBonus(state, player, 'plunder') * player.captured +
        jarlBonus(state, player, 'hearth') * player.shields +
        jarlBonus(state, player, 'skald') * clans,
      'jarl',
    ],
  ];
}

export const gloryOf = (state: State, player: Player): number => amountOf(gloryTerms(state, player));
