// The chapter "Undoing" of the spell book: spells that dispel creations, illusions and other spells.

import { total } from '../../../../engine/lists.ts';
import type { Hex } from '../../board/hex.ts';
import { removePatches } from '../../board/patches.ts';
import { endEffects, untieOneRope } from '../../combat/effects.ts';
import { vanish, wake } from '../../combat/injury.ts';
import type { Fight } from '../../context.ts';
import { copyWith, type Effect, effectOn, type Figure, type SpellKind } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import type { Patch, State } from '../../state.ts';
import type { Casting, Chapter, Judge, SuccessfulCasting } from '../spell.ts';
import { EXPECTED_UPKEEP_TURNS, othersWithin, targetOf } from '../spell-parts.ts';

const DISPELLED_MEGAHEXES = 5;

const patchOn = ({ patches }: State, hex: Hex | undefined, kind: SpellKind): Patch | undefined =>
  patches?.findLast(({ at, origin }) => at === hex && origin.kind === kind);

const thrownOn = ({ effects }: Figure): string[] => [
  ...new Set(effects.flatMap(({ origin }) => (origin?.kind === 'thrown' ? origin.spell : []))),
];

/** Ends the being if it is an image or an illusion, and otherwise proves it real. */
export function testBeing(fight: Fight, figure: Figure): void {
  const { being } = figure;
  if (being?.secret?.nature !== 'real') {
    vanish(fight, figure, 'seen-through');
    return;
  }
  figure.being = { ...being, isProven: true };
  fight.table.tell?.({ kind: 'proven', figure: figure.id, reveals: true });
}

const isDoubted = ({ being, home }: Figure, caster: Figure): boolean =>
  !!being && !being.isProven && home !== caster.home;

/** The created things at the target, where there are several to choose from. */
function creationsAt({ state, caster, target, hexes }: Casting): string[] {
  const things = target
    ? [...(effectOn(target, 'roped') ? ['rope'] : []), ...(isDoubted(target, caster) ? ['being'] : [])]
    : (state.patches ?? []).flatMap(({ at, kind, origin }) =>
        at === hexes[0] && origin.kind === 'creation' ? kind : [],
      );
  return things.length > 1 ? things : [];
}

function destroy(fight: Fight, { state, target, hexes, form }: SuccessfulCasting): void {
  if (target && form !== 'being' && effectOn(target, 'roped')) untieOneRope(target);
  else if (target) testBeing(fight, target);
  else {
    const chosen = state.patches?.find(({ at, kind }) => at === hexes[0] && kind === form);
    const patch = chosen ?? patchOn(state, hexes[0], 'creation');
    removePatches(state, (other) => other === patch);
  }
}

function reliefFrom(judge: Judge, figure: Figure, isEnded: (effect: Effect) => boolean): number {
  const ended = figure.effects.filter(isEnded);
  const effects = figure.effects.filter((effect) => !isEnded(effect));
  if (ended.some(({ kind }) => kind === 'controlled')) return judge.ally(figure, EXPECTED_UPKEEP_TURNS);
  const isHelpless = ended.some(({ kind }) => kind === 'slumber' || kind === 'frozen');
  return isHelpless
    ? -judge.helpless(copyWith(figure, { effects, posture: 'standing' }), EXPECTED_UPKEEP_TURNS)
    : judge.change(figure, { effects }, 2);
}

const dispelled = (casting: Casting): Figure[] =>
  othersWithin(casting, DISPELLED_MEGAHEXES).filter(({ being }) => being);

export const undoing: Chapter = {
  'destroy-creation': {
    iq: 11,
    kind: 'thrown',
    cost: 1,
    target: {
      figure: {
        side: 'any',
        suits: (figure, { caster }) => !!effectOn(figure, 'roped') || isDoubted(figure, caster),
      },
      hex: { suits: (hex, { state }) => patchOn(state, hex, 'creation') !== undefined },
    },
    says: say('says-destroy-creation'),
    forms: creationsAt,
    unmasks: true,
    effect: destroy,
    worth(judge, { target, hexes, form }) {
      if (!target) return -total(hexes, judge.barrier);
      if (form !== 'being' && effectOn(target, 'roped'))
        return reliefFrom(judge, target, ({ kind }) => kind === 'roped');
      return judge.fall(target) * (judge.chanceOf(target, 'illusion') + judge.chanceOf(target, 'image') / 4);
    },
  },
  'remove-thrown-spell': {
    iq: 14,
    kind: 'thrown',
    cost: 2,
    target: {
      figure: { side: 'any', suits: (figure) => thrownOn(figure).length > 0 },
      hex: { suits: (hex, { state }) => patchOn(state, hex, 'thrown') !== undefined },
    },
    forms: ({ target }) => (target ? thrownOn(target) : []),
    says: say('says-remove-thrown-spell'),
    effect(fight, { state, target, hexes, form }) {
      const floor = patchOn(state, hexes[0], 'thrown')?.origin;
      if (target && effectOn(target, 'slumber')?.origin?.spell === form) wake(fight, target);
      else if (target) endEffects(target, ({ origin }) => origin?.spell === form);
      else removePatches(state, ({ origin }) => origin.by === floor?.by && origin.turn === floor.turn);
    },
    worth: (judge, casting) =>
      casting.target ? reliefFrom(judge, targetOf(casting), ({ origin }) => origin?.spell === casting.form) : 0,
  },
  'dispel-illusions': {
    iq: 14,
    kind: 'special',
    cost: 5,
    target: {},
    reach: say('reach-all-round', { megahexes: DISPELLED_MEGAHEXES }),
    says: say('says-dispel-illusions', { megahexes: DISPELLED_MEGAHEXES }),
    effect(fight, casting) {
      for (const figure of dispelled(casting))
        if (figure.being?.secret?.nature === 'illusion') vanish(fight, figure, 'dispelled');
    },
    worth: (judge, casting) =>
      total(dispelled(casting), (figure) => judge.fall(figure) * judge.chanceOf(figure, 'illusion')),
  },
};
