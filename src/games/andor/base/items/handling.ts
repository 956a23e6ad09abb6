// Picking up, putting down, giving and trading.

import { remove } from '../../../../engine/lists.ts';
import { doNothing, NONE, withChoices } from '../actions.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, Ids, Item, Token } from '../pieces.ts';
import { heroOf } from '../state.ts';
import type { TradeStep } from '../step.ts';
import { itemName, nameOf } from '../words/names.ts';
import { rulesOfItem, spellItem } from './item-rules.ts';
import { distinct, hasRoom, lay, lift, stow } from './items.ts';

const COIN: Item = { kind: 'gold' };
const ONLY_A_COIN = [COIN];

/** What a hero can part with, one of each. */
function belongings(context: Context, hero: Hero): readonly Item[] {
  const purse = hero.gold > 0 ? ONLY_A_COIN : NONE;
  if (hero.items.length === 0) return purse;
  return [...purse, ...distinct(context, hero.items).filter((item) => !rulesOfItem(context, item).personal)];
}

function partWith(hero: Hero, item: Item): Item {
  if (item === COIN) hero.gold--;
  else remove(hero.items, item);
  return { ...item };
}

function handOver(context: Context, from: Hero, to: Hero, item: Item): void {
  stow(to, partWith(from, item));
  context.tell?.({ kind: 'item-given', from: from.id, to: to.id, item: { ...item } });
}

/** What lies on a space and can be picked up, one of each. Of two falcons, that is the one that can still fly. */
export function looseOn<Own extends Ids>(context: Context<Own>, space: number): readonly Token<Own>[] {
  const tokens = context.state.tokens.filter((token) => token.space === space && !token.fixed && !token.faceDown);
  if (tokens.length < 2) return tokens;
  tokens.sort((a, b) => Number(a.usedToday ?? false) - Number(b.usedToday ?? false));
  return distinct(context, tokens);
}

export const pickingUp = (wanted: (item: Item) => boolean): Action =>
  withChoices({
    verb: 'take',
    choices: (context, hero) =>
      looseOn(context, hero.space).filter((token) => wanted(token) && hasRoom(context, hero, token)),
    subject: (token, context) => spellItem(context, token),
    words: (context, _, token) =>
      say(token.kind === 'farmer' || token.kind === 'companion' ? 'move-take-along' : 'move-pick-up', {
        item: itemName(context, token),
      }),
    effect(context, hero, token) {
      const item = lift(context, token);
      stow(hero, item);
      context.tell?.({ kind: 'item-taken', hero: hero.id, item: { ...item }, space: hero.space });
    },
    asksAgain: true,
  });

export const puttingDown = (wanted: (item: Item) => boolean): Action =>
  withChoices({
    verb: 'drop',
    choices: (context, hero) => belongings(context, hero).filter(wanted),
    subject: (item, context) => spellItem(context, item),
    words: (context, _, item) => say('move-drop', { item: itemName(context, item) }),
    effect(context, hero, item) {
      lay(context, hero.space, partWith(hero, item));
      context.tell?.({ kind: 'item-left', hero: hero.id, item: { ...item }, space: hero.space });
    },
    asksAgain: true,
  });

export const give: Action = withChoices({
  verb: 'give',
  choices(context, hero) {
    const gifts: { item: Item; to: Hero }[] = [];
    for (const id of context.state.order) {
      const to = heroOf(context.state, id);
      if (to === hero || to.space !== hero.space || to.asleep) continue;
      for (const item of belongings(context, hero)) if (hasRoom(context, to, item)) gifts.push({ item, to });
    }
    return gifts;
  },
  subject: ({ item, to }, context) => `${spellItem(context, item)}:${to.id}`,
  words: (context, _, { item, to }) => say('move-give', { item: itemName(context, item), to: nameOf(to) }),
  effect: (context, hero, { item, to }) => handOver(context, hero, to, item),
});

export const isSmallOrGold = (context: Context, item: Item): boolean =>
  item.kind === 'gold' || rulesOfItem(context, item).slot === 'small';

const suitsAFalcon = (context: Context, item: Item): boolean =>
  !rulesOfItem(context, item).heavy && (isSmallOrGold(context, item) || item.kind === 'helm' || item.kind === 'gem');

function trading(verb: 'send' | 'fetch'): Action<TradeStep> {
  const ends = ({ state }: Context, hero: Hero, { partner }: TradeStep): [from: Hero, to: Hero] =>
    verb === 'send' ? [hero, heroOf(state, partner)] : [heroOf(state, partner), hero];
  return withChoices({
    verb,
    choices(context, hero, step) {
      const [from, to] = ends(context, hero, step);
      const travels = step.magic ? isSmallOrGold : suitsAFalcon;
      return belongings(context, from).filter((item) => travels(context, item) && hasRoom(context, to, item));
    },
    subject: (item, context) => spellItem(context, item),
    words: (context, _, item) => say(`move-${verb}`, { item: itemName(context, item) }),
    requests: (context, hero, item, step) => [
      { owner: ends(context, hero, step)[0].id, favour: { kind: 'trade', item: { ...item } } },
    ],
    effect: (context, hero, item, step) => handOver(context, ...ends(context, hero, step), item),
    asksAgain: true,
  });
}

export const TRADE_STEPS: StepRules<TradeStep> = {
  trade: {
    ask: (_, hero, { partner }) => say('ask-trade', { hero: nameOf(hero), partner: nameOf({ id: partner }) }),
    answers: [doNothing('done', say('move-done')), trading('send'), trading('fetch')],
  },
};
