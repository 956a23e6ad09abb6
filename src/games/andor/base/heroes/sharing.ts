// What the group gains or loses together. The hero whose turn it is decides.

import type { Move } from '../../../../engine/game.ts';
import { total } from '../../../../engine/lists.ts';
import { NONE, refusalsIn, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import type { Cause, Favour } from '../causes.ts';
import { type Plain, receive } from '../items/items.ts';
import type { Action, Context, Request, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, HeroId, Ids } from '../pieces.ts';
import { heroOf, partyOf, type State } from '../state.ts';
import type { Good, Share, SharingStep, StepOf } from '../step.ts';
import { causeName, goodName, itemName, nameOf } from '../words/names.ts';
import { ADD, mostStrength, mostWillpower } from './heroes.ts';

export function share<Own extends Ids>(
  context: Context<Own>,
  cause: NoInfer<Cause<Own>>,
  amount: number,
  goods: Good[],
  more: Partial<Share> = {},
): void {
  const { active, order } = context.state;
  if (amount !== 0) queue(context, { kind: 'share', hero: active, cause, amount, goods, among: [...order], ...more });
}

export function award(context: Context, item: Plain | undefined, among = context.state.order): void {
  if (item) queue(context, { kind: 'hand-out', hero: context.state.active, item, among: [...among] });
}

function roomToGain(hero: Hero, good: Good): number {
  if (good === 'gold') return Infinity;
  return good === 'strength' ? mostStrength(hero) - hero.strength : mostWillpower(hero) - hero.willpower;
}

function roomToLose(hero: Hero, good: Good, { price }: Share): number {
  const keepsTheLast = good === 'strength' || (good === 'willpower' && price);
  return hero[good] - (keepsTheLast ? 1 : 0);
}

/** The amounts that a hero may take: as much as fits, or one point if the rest could go elsewhere. */
function portions({ state }: Context, good: Good, whole: Share): { hero: Hero; part: number }[] {
  const found: { hero: Hero; part: number }[] = [];
  for (const id of whole.among) {
    const hero = heroOf(state, id);
    const room = whole.amount > 0 ? roomToGain(hero, good) : roomToLose(hero, good, whole);
    const most = Math.min(Math.abs(whole.amount), room);
    if (most > 0) found.push({ hero, part: most });
    if (most > 1 && whole.among.length * whole.goods.length > 1) found.push({ hero, part: 1 });
  }
  return found;
}

/** Whether the rest can be paid without this hero's gold, or that of any who have refused. If not, nobody may refuse. */
function canBePaidWithout(state: State, spared: Hero, whole: Share): boolean {
  const keepsGold = (id: HeroId): boolean => id === spared.id || refusalsIn(state).some(({ owner }) => owner === id);
  const meansOf = (id: HeroId): number =>
    total(whole.goods, (good) => (good === 'gold' && keepsGold(id) ? 0 : roomToLose(heroOf(state, id), good, whole)));
  return total(whole.among, meansOf) >= -whole.amount;
}

/**
 * The heroes who must agree before this one pays an optional price: as few as can make up the gold. Those who have
 * refused come last, so the move stays possible while the others can pay.
 */
export function backersOf(state: State, hero: Hero, gold: number, move: Move, question: Ids['step']): HeroId[] {
  const { refusals = [] } = question;
  const hasRefused = ({ id }: Hero): number =>
    Number(refusals.some((refusal) => refusal.owner === id && refusal.move === move));
  const others = partyOf(state)
    .filter((other) => other !== hero && other.gold > 0)
    .sort((a, b) => hasRefused(a) - hasRefused(b) || b.gold - a.gold);
  const backers: HeroId[] = [];
  let missing = gold - hero.gold;
  for (const other of others) {
    if (missing > 0) backers.push(other.id);
    missing -= other.gold;
  }
  return backers;
}

/** Asks each owner for as much of `most` as that hero has. */
export const requestsForGold = <Own extends Ids>(
  state: State<Own>,
  owners: HeroId[],
  most: number,
  favourOf: (gold: number) => Favour<Own>,
): Request<Own>[] => owners.map((owner) => ({ owner, favour: favourOf(Math.min(most, heroOf(state, owner).gold)) }));

const portionOf = (good: Good): Action<StepOf<'share'>> =>
  withChoices({
    verb: good,
    choices: (context, _, step) => (step.goods.includes(good) ? portions(context, good, step) : NONE),
    subject: ({ hero, part }) => `${hero.id}:${part}`,
    words: (_, __, { hero, part }, { amount }) =>
      say('move-portion', { hero: nameOf(hero), change: Math.sign(amount) * part, good: goodName(good) }),
    requests: ({ state }, _, { hero, part }, step) =>
      good === 'gold' && step.amount < 0 && !step.agreed?.includes(hero.id) && canBePaidWithout(state, hero, step)
        ? [{ owner: hero.id, favour: { kind: 'part-of-price', gold: part } }]
        : NONE,
    effect(context, _, { hero, part }, step) {
      const amount = Math.sign(step.amount) * part;
      // One loss beats a hero only once. If all heroes are beaten, the rest of it is ignored.
      const isBeaten = good === 'willpower' && hero.willpower + amount <= 0;
      const among = step.among.filter((id) => !isBeaten || id !== hero.id);
      ADD[good](context, hero, amount, step.cause);
      if (amount !== step.amount) queue(context, { ...step, among, amount: step.amount - amount });
    },
  });

export const SHARING_STEPS: StepRules<SharingStep> = {
  share: {
    ask: (context, _, { cause, goods, amount }) =>
      say(amount > 0 ? 'ask-share-gain' : 'ask-share-loss', {
        cause: causeName(context, cause),
        amount: Math.abs(amount),
        goods: goods.map(goodName),
      }),
    answers: [portionOf('gold'), portionOf('strength'), portionOf('willpower')],
  },
  'hand-out': {
    ask: (context, _, { item }) => say('ask-hand-out', { item: itemName(context, item) }),
    answers: [
      withChoices({
        verb: 'to',
        choices: ({ state }, _, { among }) => among.map((id) => heroOf(state, id)),
        subject: ({ id }) => id,
        words: (_, __, hero) => nameOf(hero),
        effect: (context, _, hero, { item }) => receive(context, hero, item, { kind: 'award' }),
      }),
    ],
  },
};
