import { range, total } from '../../../../engine/lists.ts';
import { gapBetween } from '../../board/bodies.ts';
import { displayName, heldBy, stumpOf } from '../../combat/arms.ts';
import { allowance, figureEvent } from '../../combat/dexterity.ts';
import { dropWeapon, fall } from '../../combat/injury.ts';
import type { Figure } from '../../figure.ts';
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

const nameOfThing = (casting: Casting): string =>
  casting.form === 'shield' ? 'shield' : displayName(targetOf(casting).weapon ?? '');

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
const clumsyTurns = ({ st }: Figure): number => (st >= HUGE ? 1 : 3);

const slowing = (iq: number, cost: number, share: number, apply: typeof prolong, says: string): Spell => ({
  iq,
  kind: 'thrown',
  cost,
  target: { figure: { side: 'foe' } },
  says,
  effect: (_, casting) => apply(casting, targetOf(casting), 'pace', share, 4),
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
    cost: { words: `1; 2 at ST ${STRONG}+`, of: ({ target }) => (target && target.st >= STRONG ? 2 : 1) },
    says: 'The victim drops his weapon, or his shield.',
    effect(fight, casting) {
      const victim = targetOf(casting);
      fight.table.tell?.(figureEvent(victim, 'drop', `${victim.name} drops the ${nameOfThing(casting)}.`));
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
    says: 'Breaks a weapon or a shield. A broken sword or club does half damage.',
    effect(fight, casting) {
      const victim = targetOf(casting);
      fight.table.tell?.(figureEvent(victim, 'break', `${victim.name}’s ${nameOfThing(casting)} breaks.`));
      Object.assign(victim, broken(casting));
    },
    worth: (judge, casting) => judge.change(targetOf(casting), broken(casting), EXPECTED_UPKEEP_TURNS),
  },
  'slow-movement': slowing(8, 2, 0.5, prolong, 'Half MA for 4 turns. A second casting adds its time.'),
  stop: slowing(13, 3, 0, enchant, 'MA 0 for 4 turns.'),
  clumsiness: {
    iq: 9,
    kind: 'thrown',
    cost: { upTo: MOST_ST },
    target: { figure: { side: 'foe' } },
    says: `−2 DX for each ST, for 3 turns. Against ST ${HUGE} or more, it lasts 1 turn.`,
    effect: (_, casting) =>
      enchant(casting, targetOf(casting), 'clumsy', 2 * casting.st, clumsyTurns(targetOf(casting))),
    worth: (judge, casting) =>
      judge.effect(targetOf(casting), 'clumsy', 2 * casting.st, clumsyTurns(targetOf(casting)) - 1),
  },
  confusion: {
    iq: 9,
    kind: 'thrown',
    cost: { upTo: MOST_ST },
    target: { figure: { side: 'foe' } },
    usual: { st: 1 },
    says: '−2 IQ for each ST, for 3 turns. A wizard cannot cast spells that need more IQ than he has left.',
    effect: (_, casting) => enchant(casting, targetOf(casting), 'confusion', 2 * casting.st, 3),
    worth: (judge, casting) => judge.effect(targetOf(casting), 'confusion', 2 * casting.st, 2),
  },
  dazzle: {
    iq: 10,
    kind: 'special',
    cost: 3,
    target: {},
    reach: `${DAZZLE.megahexes} megahexes all round`,
    says: `Everybody else within ${DAZZLE.megahexes} megahexes is at −${DAZZLE.dx} DX for ${DAZZLE.turns} turns.`,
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
    cost: { words: `2; 4 at ST ${HUGE}+`, of: ({ target }) => (target && target.st >= HUGE ? 4 : 2) },
    target: { figure: { side: 'foe', suits: ({ posture }) => posture === 'standing' } },
    says: 'The victim falls.',
    effect: (fight, casting) => fall(fight, targetOf(casting)),
    worth: (judge, casting) => judge.helpless(targetOf(casting), 1),
  },
  rope: {
    iq: 11,
    kind: 'creation',
    cost: 2,
    target: { figure: { side: 'foe', suits: ({ st }) => st < STRONG } },
    says: `Half MA and −${ROPE_DX} DX, 1 worse each turn, until it is untied. The victim’s ST must be under ${STRONG}.`,
    effect: (_, casting) => bind(casting, 1),
    worth: (judge, casting) => ropesWorth(judge, targetOf(casting), 1),
  },
  'giant-rope': {
    iq: 15,
    kind: 'creation',
    cost: 5,
    target: { figure: { side: 'foe' } },
    says: `Works like two Ropes, or like one against ST ${STRONG} or more.`,
    effect: (_, casting) => bind(casting, giantRopes(targetOf(casting))),
    worth: (judge, casting) => ropesWorth(judge, targetOf(casting), giantRopes(targetOf(casting))),
  },
};
