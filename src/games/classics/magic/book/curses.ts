import type { Phrase } from '../../../../engine/language/message.ts';
import { range, total } from '../../../../engine/lists.ts';
import { gapBetween } from '../../board/bodies.ts';
import { heldBy, stumpOf } from '../../combat/arms.ts';
import { allowance } from '../../combat/dexterity.ts';
import { dropWeapon, fall } from '../../combat/injury.ts';
import type { FightEvent } from '../../events.ts';
import type { Figure } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import type { Casting, Chapter, Judge, Spell, SuccessfulCasting } from '../spell.ts';
import {
  EXPECTED_UPKEEP_TURNS,
  enchant,
  forEachStruck,
  LASTING,
  lastTurnOf,
  MOST_ST,
  othersWithin,
  prolong,
  targetOf,
} from '../spell-parts.ts';

/** From so much basic ST on, a figure is strong, or huge. */
export const [STRONG, HUGE] = [20, 30];
const ROPE_DX = 2;
/** What each ST of Clumsiness takes off DX, and each of Confusion off IQ, and for how long. */
const CURSE = { points: 2, turns: 3 };
const SLOWED_TURNS = 4;
const DAZZLE = { megahexes: 5, dx: 3, turns: 3 };

const thingsHeld = (figure: Figure): string[] => [
  ...(figure.weapon && !heldBy(figure)?.natural ? ['weapon'] : []),
  ...(figure.shield === 'none' ? [] : ['shield']),
];

const onAThingHeld: Pick<Spell, 'kind' | 'target' | 'forms'> = {
  kind: 'thrown',
  target: { figure: { side: 'foe', suits: (figure) => thingsHeld(figure).length > 0 } },
  forms: (casting) => thingsHeld(targetOf(casting)),
};

function lossEvent(kind: 'drop' | 'break', casting: Casting): FightEvent {
  const { id, weapon } = targetOf(casting);
  return { kind, figure: id, ...(weapon && casting.form !== 'shield' && { weapon }), cause: 'spell' };
}

/** A cost that is doubled against a figure of this ST or more. */
const doubledFrom = (st: number, cost: number): Spell['cost'] => ({
  words: say('cost-by-st', { cost, more: 2 * cost, st }),
  of: ({ target }) => (target && target.st >= st ? 2 * cost : cost),
});

function broken(casting: Casting): Partial<Figure> {
  const { weapon } = targetOf(casting);
  return casting.form === 'shield' ? { shield: 'none' } : { weapon: weapon && stumpOf(weapon) };
}

/** A lucky roll multiplies the ropes. Each is an effect of its own, and is thrown off by itself. */
function bind(casting: SuccessfulCasting, ropes: number): void {
  const { origin, times } = casting;
  const victim = targetOf(casting);
  const rope = { kind: 'roped', amount: ROPE_DX, until: lastTurnOf(casting, LASTING), origin } as const;
  victim.effects = [...victim.effects, ...range(1, ropes * times).map(() => rope)];
}

const ropesWorth = (judge: Judge, victim: Figure, ropes: number): number =>
  judge.effect(victim, 'clumsy', (ROPE_DX + 2) * ropes, EXPECTED_UPKEEP_TURNS) + judge.delay(victim, ropes);

const giantRopes = ({ st }: Figure): number => (st >= STRONG ? 1 : 2);
const clumsyTurns = ({ st }: Figure): number => (st >= HUGE ? 1 : CURSE.turns);

const slowing = (iq: number, cost: number, share: number, apply: typeof prolong, says: Phrase): Spell => ({
  iq,
  kind: 'thrown',
  cost,
  target: { figure: { side: 'foe' } },
  says,
  effect: (_, casting) => apply(casting, targetOf(casting), 'pace', share, SLOWED_TURNS),
  worth(judge, casting) {
    const victim = targetOf(casting);
    const turnsAway = gapBetween(casting.caster, victim) / Math.max(1, allowance(victim));
    return judge.delay(victim, share === 0 ? 3 : Math.min(1.5, turnsAway));
  },
});

export const curses: Chapter = {
  'drop-weapon': {
    ...onAThingHeld,
    iq: 8,
    cost: doubledFrom(STRONG, 1),
    says: say('says-drop-weapon'),
    effect(fight, casting) {
      const victim = targetOf(casting);
      fight.table.tell?.(lossEvent('drop', casting));
      if (casting.form === 'shield') victim.shield = 'none';
      else dropWeapon(fight, victim);
    },
    worth: (judge, casting) =>
      casting.form === 'shield'
        ? judge.change(targetOf(casting), { shield: 'none' }, EXPECTED_UPKEEP_TURNS)
        : judge.change(targetOf(casting), { weapon: null }, 1.5),
  },
  'break-weapon': {
    ...onAThingHeld,
    iq: 12,
    cost: 3,
    says: say('says-break-weapon'),
    effect(fight, casting) {
      const victim = targetOf(casting);
      fight.table.tell?.(lossEvent('break', casting));
      Object.assign(victim, broken(casting));
    },
    worth: (judge, casting) => judge.change(targetOf(casting), broken(casting), EXPECTED_UPKEEP_TURNS),
  },
  'slow-movement': slowing(8, 2, 0.5, prolong, say('says-slow-movement', { turns: SLOWED_TURNS })),
  stop: slowing(13, 3, 0, enchant, say('says-stop', { turns: SLOWED_TURNS })),
  clumsiness: {
    iq: 9,
    kind: 'thrown',
    cost: { upTo: MOST_ST },
    target: { figure: { side: 'foe' } },
    says: say('says-clumsiness', { ...CURSE, st: HUGE }),
    effect: (_, casting) =>
      enchant(casting, targetOf(casting), 'clumsy', CURSE.points * casting.st, clumsyTurns(targetOf(casting))),
    worth: (judge, casting) =>
      judge.effect(targetOf(casting), 'clumsy', CURSE.points * casting.st, clumsyTurns(targetOf(casting)) - 1),
  },
  confusion: {
    iq: 9,
    kind: 'thrown',
    cost: { upTo: MOST_ST },
    target: { figure: { side: 'foe' } },
    usual: { st: 1 },
    says: say('says-confusion', CURSE),
    effect: (_, casting) => enchant(casting, targetOf(casting), 'confusion', CURSE.points * casting.st, CURSE.turns),
    worth: (judge, casting) => judge.effect(targetOf(casting), 'confusion', CURSE.points * casting.st, 2),
  },
  dazzle: {
    iq: 10,
    kind: 'special',
    cost: 3,
    target: {},
    reach: say('reach-all-round', { megahexes: DAZZLE.megahexes }),
    says: say('says-dazzle', DAZZLE),
    effect: (fight, casting) =>
      forEachStruck(fight, othersWithin(casting, DAZZLE.megahexes), (figure) =>
        enchant(casting, figure, 'clumsy', DAZZLE.dx, DAZZLE.turns),
      ),
    worth: (judge, casting) =>
      total(othersWithin(casting, DAZZLE.megahexes), (figure) =>
        judge.effect(figure, 'clumsy', DAZZLE.dx, DAZZLE.turns - 1),
      ),
  },
  trip: {
    iq: 10,
    kind: 'thrown',
    cost: doubledFrom(HUGE, 2),
    target: { figure: { side: 'foe', suits: ({ posture }) => posture === 'standing' } },
    says: say('says-trip'),
    effect: (fight, casting) => fall(fight, targetOf(casting)),
    worth: (judge, casting) => judge.helpless(targetOf(casting), 1),
  },
  rope: {
    iq: 11,
    kind: 'creation',
    cost: 2,
    target: { figure: { side: 'foe', suits: ({ st }) => st < STRONG } },
    says: say('says-rope', { dx: -ROPE_DX, st: STRONG }),
    effect: (_, casting) => bind(casting, 1),
    worth: (judge, casting) => ropesWorth(judge, targetOf(casting), 1),
  },
  'giant-rope': {
    iq: 15,
    kind: 'creation',
    cost: 5,
    target: { figure: { side: 'foe' } },
    says: say('says-giant-rope', { st: STRONG }),
    effect: (_, casting) => bind(casting, giantRopes(targetOf(casting))),
    worth: (judge, casting) => ropesWorth(judge, targetOf(casting), giantRopes(targetOf(casting))),
  },
};
