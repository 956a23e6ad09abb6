// What stands on the board and what is foreseen, read into the model's foes.

import { range } from '../../../../engine/lists.ts';
import { amountOf } from '../../../../engine/sum.ts';
import { colourOfDice, common, foeOf, RUBBLE, WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { battleFor, creatureTarget, figureTargets } from '../../base/battle/targets.ts';
import { CREATURES, scaled } from '../../base/board/creatures.ts';
import type { Context, Foe } from '../../base/legend.ts';
import type { Creature, CreatureKind, Target } from '../../base/pieces.ts';
import { partyOf } from '../../base/state.ts';
import { foeName, opponentName } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import type { ModelFoe, Need } from '../model/entities.ts';
import { BLACK_DICE, type FoeDice, foeDice, outcomesOf, RED_DICE } from '../model/foe-dice.ts';
import { MARCH_RANKS } from '../model/sunrise.ts';
import type { Outlook, Traits } from '../outlook.ts';
import { dueOf } from './needs.ts';

const NO_TRAITS: Traits = {};
const diceOfKind = (kind: CreatureKind): FoeDice => (colourOfDice(kind) === 'black' ? BLACK_DICE : RED_DICE);
const forAnyCrew = (strength: number): number[] => range(0, 6).map(() => strength);

/** By the foe, and by the number of heroes. */
const rolled = new WeakMap<Foe, FoeDice[]>();

function diceOf(context: Context, target: Target, creature: Creature | undefined): FoeDice {
  const foe = foeOf(context, target);
  if (creature && foe.roll === common.roll) return diceOfKind(creature.kind);
  const byHeroes = rolled.get(foe) ?? [];
  const rollsAt = (willpower: number) =>
    outcomesOf((table) => foe.roll({ ...context, table }, { ...battleFor(context, target, []), willpower })[1]);
  const dice = byHeroes[context.state.order.length] ?? foeDice(rollsAt(WOUNDED_BELOW), rollsAt(WOUNDED_BELOW - 1));
  byHeroes[context.state.order.length] = dice;
  rolled.set(foe, byHeroes);
  return dice;
}

/** All traits are given the same fields, which V8 reads faster. */
const inOneShape = (traits: Traits): Traits =>
  ({
    mirrors: traits.mirrors,
    rollToBeat: traits.rollToBeat,
    way: traits.way,
    drawsOn: traits.drawsOn,
    absorbs: traits.absorbs,
    takesRunes: traits.takesRunes,
    mostRounds: traits.mostRounds,
    hoursPerRound: traits.hoursPerRound,
    sameDay: traits.sameDay,
    fatal: traits.fatal,
    chance: traits.chance,
  }) as Traits;

type Facts = Pick<ModelFoe, 'key' | 'name' | 'strength' | 'dice' | 'startSpace' | 'startWillpower'> & Partial<ModelFoe>;

const foeWith = (facts: Facts): ModelFoe => ({
  key: facts.key,
  name: facts.name,
  target: facts.target ?? null,
  kind: facts.kind ?? null,
  marchRank: facts.marchRank ?? -1,
  strength: facts.strength,
  dice: facts.dice,
  traits: inOneShape(facts.traits ?? NO_TRAITS),
  reward: facts.reward ?? 0,
  movesNarrator: facts.movesNarrator ?? false,
  canBeShot: facts.canBeShot ?? true,
  canBeFought: facts.canBeFought ?? true,
  need: facts.need ?? null,
  spread: facts.spread ?? 0,
  letter: facts.letter ?? -1,
  after: facts.after ?? 0,
  startSpace: facts.startSpace,
  startWillpower: facts.startWillpower,
  status: 'coming',
  space: 0,
  willpower: 0,
  steps: 0,
  cameOnDay: 0,
  cameAtLetter: 0,
});

const isSame = (one: Target, other: Target): boolean => one.figure === other.figure && one.space === other.space;

function onTheBoard(context: Context, outlook: Outlook, needs: Need[], target: Target, creature?: Creature): ModelFoe {
  const { state, cards } = context;
  const foe = foeOf(context, target);
  const traits = outlook.traits?.(target) ?? NO_TRAITS;
  const battleOf = (attackers: number) => battleFor(context, target, partyOf(state).slice(0, attackers));
  const pays = creature && foe.defeated === common.defeated && !cards.some((card) => card.worthless?.(state, creature));
  const need = needs.find(
    ({ prospect: { aim, foe: foreseen } }) =>
      aim.kind === 'defeat' && !foreseen && aim.targets.some((other) => isSame(other, target)),
  );
  return foeWith({
    key: creature && foe.ordinary ? creature.kind : (target.figure ?? target.foe),
    name: foeName(context, target),
    target,
    kind: creature?.kind ?? null,
    marchRank: creature && !creature.still ? MARCH_RANKS[creature.kind] : -1,
    strength: range(0, state.order.length).map(
      (size) => traits.strength ?? amountOf(foe.strength(state, battleOf(size))),
    ),
    dice: traits.dice ?? diceOf(context, target, creature),
    traits,
    reward: pays ? scaled(state.order.length, CREATURES[creature.kind].reward) : 0,
    movesNarrator: pays === true,
    canBeShot: !foe.reach && !foe.duel,
    canBeFought: !foe.peaceful,
    need: need ?? null,
    startSpace: target.space,
    startWillpower: traits.willpower ?? battleOf(1).willpower,
  });
}

function arriving(context: Context, { arrivals = [] }: Outlook, needs: Need[]): ModelFoe[] {
  const heroes = context.state.order.length;
  return arrivals.flatMap(({ when, kind, space }) => {
    const due = dueOf(context.state, needs, when);
    if (!due) return [];
    const { strength, willpower, reward } = CREATURES[kind];
    return foeWith({
      ...due,
      key: kind,
      name: opponentName(context, { foe: 'creature', figure: null, space, creature: kind }),
      kind,
      marchRank: MARCH_RANKS[kind],
      strength: forAnyCrew(scaled(heroes, strength)),
      dice: diceOfKind(kind),
      reward: scaled(heroes, reward),
      movesNarrator: true,
      startSpace: space,
      startWillpower: willpower,
    });
  });
}

function foreseen(need: Need): ModelFoe | undefined {
  const { aim, foe: traits } = need.prospect;
  const [target] = aim.kind === 'defeat' ? aim.targets : [];
  if (!traits || !target) return undefined;
  return foeWith({
    key: target.figure ?? target.foe,
    name: traits.name ?? say('unnamed-foe'),
    strength: forAnyCrew(traits.strength ?? 0),
    dice: traits.dice ?? RED_DICE,
    traits,
    canBeShot: !traits.rollToBeat && need.spread === 0,
    need,
    spread: need.spread,
    after: need.after,
    startSpace: target.space,
    startWillpower: traits.willpower ?? 1,
  });
}

export function readFoes(context: Context, outlook: Outlook, needs: Need[]): ModelFoe[] {
  const { creatures, figures } = context.state;
  const boulders = needs.flatMap(({ prospect: { aim } }) =>
    aim.kind === 'defeat' ? aim.targets.filter(({ foe }) => foe === RUBBLE) : [],
  );
  return [
    ...creatures.map((creature) => onTheBoard(context, outlook, needs, creatureTarget(creature), creature)),
    ...arriving(context, outlook, needs),
    ...[...figureTargets(figures), ...boulders].map((target) => onTheBoard(context, outlook, needs, target)),
    ...needs.flatMap((need) => foreseen(need) ?? []),
  ];
}
