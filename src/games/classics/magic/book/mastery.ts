// The chapter "Mastery" of the spell book: spells that control a figure, repel it or make it helpless.

import { rollDice } from '../../../../engine/chance.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { total } from '../../../../engine/lists.ts';
import { pileOf, placeOf, stepNear } from '../../board/bodies.ts';
import { untangle } from '../../combat/injury.ts';
import type { Fight } from '../../context.ts';
import { effectOn, type Figure } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import { damageInWords, nameOf } from '../../words/names.ts';
import type { Casting, Chapter, Spell, SuccessfulCasting } from '../spell.ts';
import { EXPECTED_UPKEEP_TURNS, enchant, forEachStruck, othersInMegahex, targetOf } from '../spell-parts.ts';
import { HUGE, STRONG } from './curses.ts';

const AVERTED_HEXES = 2;
const FROZEN_DICE = 2;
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
  if (isInAPile) stepNear(state, sleeper, at);
  fight.table.tell?.({ kind: 'lulled', figure: sleeper.id, ...(isInAPile && placeOf(sleeper)) });
  if (isInAPile) untangle(fight, at);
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

const control = (iq: number, cost: number, says: Phrase, suits: (figure: Figure) => boolean): Spell => ({
  iq,
  kind: 'thrown',
  cost,
  upkeep: 1,
  target: { figure: { side: 'foe', suits } },
  isResisted: true,
  says,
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
    says: say('says-avert', { hexes: AVERTED_HEXES }),
  },
  'megahex-avert': {
    ...avert,
    iq: 15,
    cost: 3,
    target: { hex: { isMegahex: true } },
    says: say('says-megahex-avert'),
  },
  sleep: {
    ...sleep,
    iq: 11,
    cost: 3,
    target: { figure: { side: 'foe', suits: (figure) => figure.st < STRONG && canBeLulled(figure) } },
    says: say('says-sleep', { st: STRONG }),
  },
  'megahex-sleep': {
    ...sleep,
    iq: 16,
    cost: 8,
    target: {
      figure: { side: 'foe', suits: (figure) => figure.st <= MIGHTIEST_SLEEPER && canBeLulled(figure) },
      hex: { isMegahex: true },
    },
    says: say('says-megahex-sleep', { st: STRONG, most: MIGHTIEST_SLEEPER }),
  },
  freeze: {
    iq: 12,
    kind: 'thrown',
    cost: 4,
    target: { figure: { side: 'foe', suits: (figure) => figure.st < HUGE } },
    says: say('says-freeze', { turns: damageInWords([FROZEN_DICE, 0]), st: HUGE }),
    effect({ state, table }, casting) {
      const victim = targetOf(casting);
      const dice = rollDice(table, FROZEN_DICE, { name: say('die-frozen', { figure: nameOf(state, victim) }) });
      enchant(casting, victim, 'frozen', 0, total(dice));
      victim.turn.stance = 'none';
      table.tell?.({ kind: 'frozen', figure: victim.id, dice, turns: total(dice) * casting.times });
    },
    worth: (judge, casting) => judge.helpless(targetOf(casting), EXPECTED_UPKEEP_TURNS + 2),
  },
  'control-animal': control(11, 2, say('says-control-animal'), ({ animal }) => animal === true),
  'control-person': control(13, 3, say('says-control-person'), ({ animal, size }) => !animal && size !== 4),
};
