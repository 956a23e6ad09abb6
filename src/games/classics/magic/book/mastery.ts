// The chapter "Mastery" of the spell book: spells that control a figure, repel it or make it helpless.
import { rollDice } from '../../../../engine/chance.ts';
import { total } from '../../../../engine/lists.ts';
import { pileOf, stepNear } from '../../board/bodies.ts';
import { figureEvent } from '../../combat/dexterity.ts';
import { untangle } from '../../combat/injury.ts';
import type { Fight } from '../../context.ts';
import { effectOn, type Figure } from '../../figure.ts';
import type { Casting, Chapter, Spell, SuccessfulCasting } from '../spell.ts';
import { EXPECTED_UPKEEP_TURNS, enchant, forEachStruck, othersInMegahex, targetOf } from '../spell-parts.ts';
import { HUGE, STRONG } from './curses.ts';

const AVERTED_HEXES = 2;
const MIGHTIEST_SLEEPER = 50;

/** A figure that sleeps naturally is still a target, since the spell stops it from waking on a die roll. */
const canBeLulled = (figure: Figure): boolean => !effectOn(figure, 'slumber');

function lull(fight: Fight, casting: SuccessfulCasting, sleeper: Figure): void {
  const { state } = fight;
  const { at } = sleeper;
  const isInAPile = sleeper.posture === 'brawling' && pileOf(state, sleeper).length > 1;
  enchant(casting, sleeper, 'slumber', 0);
  sleeper.posture = 'asleep';
  sleeper.turn.stance = 'none';
  fight.table.tell?.(figureEvent(sleeper, 'sleep', `${sleeper.name} falls asleep.`));
  if (!isInAPile) return;
  stepNear(state, sleeper, at);
  untangle(fight, at);
}

const sleepersOf = (casting: Casting): Figure[] =>
  casting.target
    ? [casting.target]
    : othersInMegahex(casting).filter((figure) => figure.st < STRONG && canBeLulled(figure));

const sleep: Pick<Spell, 'kind' | 'effect' | 'worth'> = {
  kind: 'thrown',
  effect: (fight, casting) => forEachStruck(fight, sleepersOf(casting), (sleeper) => lull(fight, casting, sleeper)),
  worth: (judge, casting) => total(sleepersOf(casting), (sleeper) => judge.helpless(sleeper, EXPECTED_UPKEEP_TURNS)),
};

const avertedBy = (casting: Casting): Figure[] => (casting.target ? [casting.target] : othersInMegahex(casting));

const avert: Pick<Spell, 'kind' | 'upkeep' | 'effect' | 'worth'> = {
  kind: 'thrown',
  upkeep: 1,
  effect: (fight, casting) =>
    forEachStruck(fight, avertedBy(casting), (figure) => enchant(casting, figure, 'averted', AVERTED_HEXES)),
  worth: (judge, casting) => total(avertedBy(casting), (figure) => judge.delay(figure, EXPECTED_UPKEEP_TURNS)),
};

const control = (iq: number, cost: number, whom: string, suits: (figure: Figure) => boolean): Spell => ({
  iq,
  kind: 'thrown',
  cost,
  upkeep: 1,
  target: { figure: { side: 'foe', suits } },
  isResisted: true,
  says: `${whom} fights for the caster, unless it rolls against IQ. An illusion vanishes.`,
  effect(fight, casting) {
    const victim = targetOf(casting);
    victim.effects = victim.effects.filter(({ kind }) => kind !== 'controlled');
    if (victim.home !== casting.caster.side) enchant(casting, victim, 'controlled', 0);
    victim.side = casting.caster.side;
    untangle(fight, victim.at);
  },
  worth(judge, casting) {
    const victim = targetOf(casting);
    const isUnreal = judge.chanceOf(victim, 'illusion') + judge.chanceOf(victim, 'image');
    return (
      (1 - isUnreal) * judge.ally(victim, EXPECTED_UPKEEP_TURNS) +
      judge.chanceOf(victim, 'illusion') * judge.fall(victim)
    );
  },
});

export const mastery: Chapter = {
  avert: {
    ...avert,
    iq: 9,
    cost: 2,
    target: { figure: { side: 'foe' } },
    says: `The victim must end each move ${AVERTED_HEXES} hexes farther from the caster, or roll against adjDX not to fall.`,
  },
  'megahex-avert': {
    ...avert,
    iq: 15,
    cost: 3,
    target: { hex: { isMegahex: true } },
    says: 'Avert, on everybody else in seven hexes.',
  },
  sleep: {
    ...sleep,
    iq: 11,
    cost: 3,
    target: { figure: { side: 'foe', suits: (figure) => figure.st < STRONG && canBeLulled(figure) } },
    says: `The victim sleeps until he is hit or shaken. His ST must be under ${STRONG}.`,
  },
  'megahex-sleep': {
    ...sleep,
    iq: 16,
    cost: 8,
    target: {
      figure: { side: 'foe', suits: (figure) => figure.st <= MIGHTIEST_SLEEPER && canBeLulled(figure) },
      hex: { isMegahex: true },
    },
    says: `Sleep, on everybody else under ST ${STRONG} in seven hexes, or on one figure of up to ST ${MIGHTIEST_SLEEPER}.`,
  },
  freeze: {
    iq: 12,
    kind: 'thrown',
    cost: 4,
    target: { figure: { side: 'foe', suits: (figure) => figure.st < HUGE } },
    says: `The victim neither moves nor acts for 2d turns. His ST must be under ${HUGE}.`,
    effect({ table }, casting) {
      const victim = targetOf(casting);
      const dice = rollDice(table, 2, { name: `the turns for which ${victim.name} is frozen` });
      enchant(casting, victim, 'frozen', 0, total(dice));
      victim.turn.stance = 'none';
      table.tell?.(figureEvent(victim, 'frozen', `${victim.name} is frozen for ${total(dice) * casting.times} turns.`));
    },
    worth: (judge, casting) => judge.helpless(targetOf(casting), EXPECTED_UPKEEP_TURNS + 2),
  },
  'control-animal': control(11, 2, 'An animal', ({ animal }) => animal === true),
  'control-person': control(13, 3, 'A person or a giant', ({ animal, size }) => !animal && size !== 4),
};
