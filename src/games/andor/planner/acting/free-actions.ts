// The free actions that are worth taking on the spot, whatever the plan.

import type { Advice, Move } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { neighbours } from '../../base/board/graph.ts';
import { goalsOf } from '../../base/cards.ts';
import { isWanted } from '../../base/goals.ts';
import { mostWillpower, USUAL_HERO } from '../../base/heroes/heroes.ts';
import { FREE_HOURS, hourOf } from '../../base/heroes/time.ts';
import { rulesOfItem, spellItem } from '../../base/items/item-rules.ts';
import { hasRoom } from '../../base/items/items.ts';
import type { Context } from '../../base/legend.ts';
import type { Hero, Item } from '../../base/pieces.ts';
import { heroesOn, tokensOn } from '../../base/state.ts';
import { say } from '../messages/index.ts';

export const firstLegal = (legal: readonly Move[], ...wanted: (Move | undefined | false)[]): Move | undefined =>
  wanted.find((move): move is Move => typeof move === 'string' && legal.includes(move));

/** From the first to be put down to the last. */
const SPARE_ITEMS = ['telescope', 'wineskin', 'herb', 'flute', 'brew', 'hourglass', 'rune-stone', 'shield'];
const WORTH_TAKING = ['gold', 'star-shield', 'hourglass', 'flute', 'brew', 'herb', 'wineskin', 'helm'];

/** Puts down what the hero can best spare, to make room for an item. */
export function roomFor(context: Context, hero: Hero, item: Item): Move | undefined {
  const { slot } = rulesOfItem(context, item);
  const spare = hero.items.filter((held) => !held.id && rulesOfItem(context, held).slot === slot);
  const [first] = SPARE_ITEMS.flatMap((kind) => spare.filter((held) => held.kind === kind));
  return first && `drop:${spellItem(context, first)}`;
}

/** An item that the hero carries and a goal needs on this space. While the hero stays here, the goal lists no aim for it. */
export function dueHere(context: Context, hero: Hero): Item | undefined {
  if (hero.items.length === 0) return undefined;
  const { state } = context;
  const away = { ...state, heroes: { ...state.heroes, [hero.id]: { ...hero, space: neighbours(hero.space)[0] ?? 0 } } };
  const aims = goalsOf({ ...context, state: away }).flatMap((goal) => goal.aims);
  return hero.items.find((item) =>
    aims.some((aim) => aim.kind === 'deliver' && aim.to === hero.space && isWanted(aim.item, item)),
  );
}

/** A treasure that is worth ending a move for. */
export const treasureHere = (context: Context, hero: Hero): Item | undefined =>
  tokensOn(context.state, hero.space).find(
    (token) =>
      ['star-shield', 'hourglass', 'flute'].includes(token.kind) &&
      (hasRoom(context, hero, token) || (token.kind === 'star-shield' && roomFor(context, hero, token))),
  );

const isThirsty = (hero: Hero): boolean => hero.willpower <= mostWillpower(hero) - USUAL_HERO.wellGain;

/** `mayTake` is false where another hero may have more use for what is on the space. */
export function windfall(context: Context, hero: Hero, legal: readonly Move[], mayTake: boolean): Advice | undefined {
  const { state } = context;
  const lying = mayTake ? tokensOn(state, hero.space).filter(({ id }) => !id) : [];
  const finds = WORTH_TAKING.flatMap((kind) => lying.filter((token) => token.kind === kind));
  const starShield = finds.find(({ kind }) => kind === 'star-shield');
  const windfalls: [Move | undefined | false, Phrase][] = [
    [mayTake && 'well:strength', say('hint-well-strength')],
    [mayTake && isThirsty(hero) && 'well', say('reason-willpower')],
    [isThirsty(hero) && 'flute', say('reason-willpower')],
    ...finds.map((token): [Move, Phrase] => [`take:${spellItem(context, token)}`, say('hint-take')]),
    [starShield && roomFor(context, hero, starShield), say('hint-make-room')],
    [hourOf(state, hero) >= FREE_HOURS && `hourglass:${hero.id}`, say('hint-hourglass')],
    ['buy:2-strength', say('hint-ship')],
  ];
  const [move, why = ''] = windfalls.find(([wanted]) => firstLegal(legal, wanted)) ?? [];
  return move ? { move, why } : undefined;
}

/** Out of turn, a bot leaves alone whatever another hero on its space might want. */
export function outOfTurn(context: Context, hero: Hero, legal: readonly Move[]): Move | undefined {
  const isAlone = heroesOn(context.state, hero.space).every((other) => other === hero || other.asleep);
  return windfall(context, hero, legal, isAlone)?.move;
}
