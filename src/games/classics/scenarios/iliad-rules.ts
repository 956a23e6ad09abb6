// What the heroes of the Iliad can do, and what their gods do for them.

import type { Phrase } from '../../../engine/language/message.ts';
import { total } from '../../../engine/lists.ts';
import { BOARDS } from '../board/boards.ts';
import { gapBetween } from '../board/bodies.ts';
import { chanceToStrike } from '../combat/attacks.ts';
import { chanceToMake, iqOf, rollIq, SHADOW_DX } from '../combat/dexterity.ts';
import { addEffect } from '../combat/effects.ts';
import { panic } from '../combat/injury.ts';
import { type Fight, type Power, ruleState, type SpecialRule, updateRule } from '../context.ts';
import type { God } from '../events.ts';
import { type Figure, fights } from '../figure.ts';
import { say } from '../messages/index.ts';
import { hasVerb } from '../notation.ts';
import { figureNamed, foesOf, type Phase, phaseOf, type State } from '../state.ts';
import { actionsOf } from '../turn/actions.ts';
import { nameOf } from '../words/names.ts';
import type { Variants } from './built-in.ts';

const HEROES = ['achilles', 'hector'] as const;
type Hero = (typeof HEROES)[number];

/** So many hits in one turn make a heavy wound. */
const HEAVY_WOUND = 5;

export const isHero = ({ id }: Figure): boolean => id === 'achilles' || id === 'hector';

export const AID = { dx: 3, turns: 2 };

/** The chance that a figure makes a roll against its IQ. */
const chanceOf = (figure: Figure): number => chanceToMake(iqOf(figure));

const aid = (seat: Hero, god: God): Power => ({
  move: `aid:${seat}`,
  label: say('move-aid', { god: say(`god-${god}`) }),
  effect: (state) => say('promise-of-aid', { chance: chanceOf(figureNamed(state, seat)), ...AID }),
  seat,
  timing: 'offered',
  isOpen: (state) => !ruleState(state, godsAid)[seat],
  use(fight) {
    const hero = figureNamed(fight.state, seat);
    updateRule(fight.state, godsAid, { [seat]: true });
    if (!rollIq(fight, hero, god)) return;
    addEffect(fight.state, hero, 'aid', AID.dx, AID.turns);
    fight.table.tell?.({ kind: 'god-helps', figure: hero.id, god, gift: 'aid' });
  },
});

/** Once in the fight, a hero who is about to act may ask his god for aid. The state says who has asked. */
export const godsAid: SpecialRule<Record<Hero, boolean>> = {
  id: 'godsAid',
  start: { achilles: false, hector: false },
  powers: [aid('achilles', 'athena'), aid('hector', 'apollo')],
  movementEnds(fight) {
    for (const id of HEROES) {
      const hero = figureNamed(fight.state, id);
      if (actionsOf(fight, hero).some((move) => hasVerb(move, 'attack', 'throw', 'grapple', 'disengage')))
        fight.state.agenda.push({ kind: 'offer', figure: hero.index, move: `aid:${id}` });
    }
  },
  notesOn: (state, { id }) =>
    HEROES.filter((hero) => hero === id).map((hero) => say('note-gifts', { gifts: giftsLeft(state, hero) })),
};

function frighten(fight: Fight, foe: Figure, penalty: number): void {
  const { state, table } = fight;
  if (ruleState(state, warCries).causesPanic && !isHero(foe)) {
    panic(fight, foe, table.roll(6, { name: say('die-panic', { figure: nameOf(state, foe) }) }) - 1);
    return;
  }
  addEffect(state, foe, 'cowed', penalty, 1);
  foe.turn.shock += penalty;
  table.tell?.({ kind: 'cowed', figure: foe.id });
}

function warCryInWords(state: State, hero: Figure, penalty: number): Phrase {
  const foes = foesOf(state, hero);
  const chance = total(foes, (foe) => 1 - chanceOf(foe)) / Math.max(1, foes.length);
  return say('promise-of-war-cry', { chance, penalty, foes: foes.length });
}

const warCry = (seat: Hero, penalty: number): Power => ({
  move: `war-cry:${seat}`,
  label: say('move-war-cry'),
  effect: (state) => warCryInWords(state, figureNamed(state, seat), penalty),
  seat,
  timing: 'own-decision',
  isOpen: (state) => !ruleState(state, warCries)[seat],
  use(fight) {
    const { state, table } = fight;
    const hero = figureNamed(state, seat);
    updateRule(state, warCries, { [seat]: true });
    table.tell?.({ kind: 'war-cry', figure: hero.id });
    for (const foe of foesOf(state, hero)) if (!rollIq(fight, foe, 'courage')) frighten(fight, foe, penalty);
  },
});

/** Each hero has one war cry. The state says who has shouted. */
export const warCries: SpecialRule<Record<Hero, boolean> & { causesPanic: boolean }> = {
  id: 'warCries',
  powers: [warCry('achilles', 3), warCry('hector', 2)],
};

interface Shadows {
  left: number;
  /** When Hector last called for one. Our own rule allows one try in each phase, since a failed roll costs nothing. */
  lastCall: { turn: number; phase: Phase } | null;
}

function wrapInShadow({ state, table }: Fight, gift: 'shadow' | 'rescue'): void {
  const hector = figureNamed(state, 'hector');
  updateRule(state, apollosShadow, { left: ruleState(state, apollosShadow).left - 1 });
  state.shadows.push({ at: hector.at, until: state.turn + 1 });
  table.tell?.({ kind: 'god-helps', figure: hector.id, god: 'apollo', gift });
}

/** The shadow hinders Hector too. So where he could still strike a neighbour, this says what it would cost him. */
function shadowInWords(state: State): Phrase {
  const hector = figureNamed(state, 'hector');
  const foe = foesOf(state, hector).find((one) => gapBetween(one, hector) <= 1);
  const chance = chanceOf(hector);
  if (!foe || hector.turn.acted) return say('promise-of-shadow', { chance, ...SHADOW_DX });
  const chanceIn = (shadows: State['shadows']): number =>
    chanceToStrike({ state: { ...state, shadows }, rules: [] }, hector, foe, 'attack');
  const [now, then] = [chanceIn(state.shadows), chanceIn([{ at: hector.at, until: state.turn }])];
  return say('promise-of-shadow-on-blow', { chance, dx: SHADOW_DX.through, now, then });
}

const callForShadow: Power = {
  move: 'shadow',
  label: say('move-shadow'),
  effect: shadowInWords,
  seat: 'hector',
  timing: 'any-time',
  isOpen(state) {
    const { left, lastCall } = ruleState(state, apollosShadow);
    return left > 0 && !(lastCall?.turn === state.turn && lastCall.phase === phaseOf(state));
  },
  use(fight) {
    const { state } = fight;
    updateRule(state, apollosShadow, { lastCall: { turn: state.turn, phase: phaseOf(state) } });
    if (rollIq(fight, figureNamed(state, 'hector'), 'shadow')) wrapInShadow(fight, 'shadow');
  },
};

/** Apollo hides Hector when he calls for it, or when he takes a heavy wound. */
export const apollosShadow: SpecialRule<Shadows> = {
  id: 'apollosShadow',
  start: { left: 2, lastCall: null },
  numbers: { subject: 'shadows', limits: { left: [0, 10] } },
  powers: [callForShadow],
  struck(fight, { target }, hits) {
    const { taken } = target.turn;
    const isNowHeavy = taken >= HEAVY_WOUND && taken - hits < HEAVY_WOUND;
    if (target.id === 'hector' && fights(target) && isNowHeavy && ruleState(fight.state, apollosShadow).left > 0)
      wrapInShadow(fight, 'rescue');
  },
};

function blowAside(fight: Fight, achilles: Figure): boolean {
  updateRule(fight.state, athenasGifts, { hasBreath: false });
  if (!rollIq(fight, achilles, 'breath')) return false;
  fight.table.tell?.({ kind: 'god-helps', figure: achilles.id, god: 'athena', gift: 'breath' });
  return true;
}

/** Once, Athena may blow aside a weapon thrown at Achilles. Once, she may hand back a spear of his that missed. */
export const athenasGifts: SpecialRule<{ hasBreath: boolean; hasReturn: boolean }> = {
  id: 'athenasGifts',
  start: { hasBreath: true, hasReturn: true },
  deflection(state, target, mode) {
    if (target.id !== 'achilles' || mode !== 'throw' || !ruleState(state, athenasGifts).hasBreath) return undefined;
    return { chance: chanceOf(target), roll: (fight) => blowAside(fight, target) };
  },
  returns(fight, thrower, weapon) {
    if (thrower.id !== 'achilles' || weapon !== 'spear' || !ruleState(fight.state, athenasGifts).hasReturn)
      return false;
    updateRule(fight.state, athenasGifts, { hasReturn: false });
    if (!rollIq(fight, thrower, 'return')) return false;
    fight.table.tell?.({ kind: 'god-helps', figure: thrower.id, god: 'athena', gift: 'return' });
    return true;
  },
};

/** Spears fly twice as far, and a heavily wounded warrior at the edge of the field can be driven off it. */
const heroicBlows: SpecialRule = {
  id: 'heroicBlows',
  throwStep: (weapon) => (weapon === 'spear' ? 2 : 1),
  mayBeDrivenOff: (state, figure) =>
    !isHero(figure) && figure.turn.taken >= HEAVY_WOUND && BOARDS[state.board].edge.includes(figure.at),
};

/** A warrior whom a hero attacks rolls against his IQ or flees. */
const dreadOfHeroes: SpecialRule = {
  id: 'dreadOfHeroes',
  attacking(fight, attacker, target) {
    if (!isHero(attacker) || isHero(target) || target.flight !== null || rollIq(fight, target, 'courage')) return;
    target.flight = 'edge';
    fight.table.tell?.({ kind: 'dread', figure: target.id, by: attacker.id });
  },
};

function giftsLeft(state: State, hero: Hero): Phrase[] {
  const { hasBreath, hasReturn } = ruleState(state, athenasGifts);
  const { left } = ruleState(state, apollosShadow);
  return [
    !ruleState(state, godsAid)[hero] && say('gift-aid'),
    hero === 'achilles' && hasBreath && say('gift-breath'),
    hero === 'achilles' && hasReturn && say('gift-return'),
    !ruleState(state, warCries)[hero] && say('gift-war-cry'),
    hero === 'hector' && left > 0 && say('gift-shadows', { count: left }),
  ].filter((gift) => gift !== false);
}

export const iliadRules = (variants: Variants): SpecialRule[] => [
  godsAid,
  { ...warCries, start: { achilles: false, hector: false, causesPanic: variants.panic } },
  apollosShadow,
  athenasGifts,
  heroicBlows,
  ...(variants.dread ? [dreadOfHeroes] : []),
];
