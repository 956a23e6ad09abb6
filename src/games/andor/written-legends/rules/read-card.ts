// Reading a card: its story, its effects, and its forks.

import { sure } from '../../../../engine/errors.ts';
import { withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { tellStory } from '../../base/cards.ts';
import { backersOf, requestsForGold } from '../../base/heroes/sharing.ts';
import { clearAway, lay } from '../../base/items/items.ts';
import type { StepRules } from '../../base/legend.ts';
import type { Hero, HeroId } from '../../base/pieces.ts';
import type { CardEntry, Effects } from '../file/format.ts';
import { type Book, cardIn, facesOf } from '../legend-index.ts';
import { type Context, hasRead, type State, type Step, type Written } from '../state.ts';
import { cardTitle } from '../words/names.ts';
import { pageId } from '../words/pages.ts';
import { effectRules, goalsBrought, readerOf } from '../words/rules.ts';
import { canAfford, carryOut, goldIn } from './effects.ts';
import { triggersWaiting } from './progress.ts';
import { keepDeadlines } from './story.ts';

export const WAITING_CARD = 'waiting-card';

type ReadingStep = Extract<Step, { card: string }>;

/** Logs a card's story, and the goals that the cards and variants in `ids` bring. Changes to the board log themselves. */
function readOut(context: Context, book: Book, card: string, title: string, parts: Effects[], ids: string[]): void {
  if (!context.tell) return;
  const goals = ids.flatMap((id) => goalsBrought(readerOf(book, context.state), id));
  const story = [...parts.flatMap(({ text }) => text ?? []), ...goals].join(' ');
  if (story) tellStory(context, { title, story, card: pageId(card) });
}

/** A star lies on each space that would set a card off. */
export function markWaitingCards(context: Context, book: Book): void {
  const { state } = context;
  clearAway(context, ({ id }) => id === WAITING_CARD);
  const spaces = triggersWaiting(book, state).flatMap(({ deed }) =>
    deed.kind === 'visit' ? deed.spaces : deed.kind === 'pay' ? deed.at : [],
  );
  for (const space of new Set(spaces)) lay(context, space, { kind: 'star', id: WAITING_CARD, fixed: true });
}

function drawVariant({ table }: Context, { variants }: CardEntry): [id: string, variant: CardEntry] | [] {
  if (!variants) return [];
  const id = table.draw(Object.keys(variants));
  return [id, sure(variants[id])];
}

function readCard(context: Context, book: Book, { card: id, here }: ReadingStep): void {
  const { state, isForecast } = context;
  const card = cardIn(book, id);
  const [variantId, variant] = isForecast ? [] : drawVariant(context, card);
  const ids = variantId ? [id, variantId] : [id];
  const parts = variant ? [card, variant] : [card];
  const title = [cardTitle(book, id), variant?.title].filter(Boolean).join(': ');
  const fresh = ids.filter((one) => !hasRead(state, one));
  state.read.push(...fresh);
  readOut(context, book, id, title, parts, fresh);
  for (const part of parts) carryOut(context, book, part, title, here);
  const brought = book.goals.filter(({ from = '' }) => fresh.includes(from));
  // A goal may come when its letter has passed already.
  keepDeadlines(context, book, brought);
  if (fresh.length > 0) markWaitingCards(context, book);
  if (card.roll && !isForecast) queue(context, { kind: 'roll-for-card', card: id, here });
  if (card.choose && !isForecast) queue(context, { kind: 'choose', hero: state.active, card: id, here });
}

function rollFor(context: Context, book: Book, { card, here }: ReadingStep): void {
  const title = cardTitle(book, card);
  const face = context.table.roll(6, { name: `the card “${title}”` });
  const branches = Object.entries(cardIn(book, card).roll ?? {});
  const [, branch] = branches.find(([key]) => facesOf(key)[0] <= face && face <= facesOf(key)[1]) ?? [];
  context.tell?.({
    kind: 'roll',
    text: `The die shows ${face}${branch ? '' : ', and nothing comes of it'}.`,
    dice: [face],
  });
  if (!branch) return;
  readOut(context, book, card, title, [branch], []);
  carryOut(context, book, branch, title, here);
}

/** Whose gold an answer needs besides the chooser's. Nobody is asked where every open answer costs gold. */
function backersOfAnswer(state: State, book: Book, chooser: Hero, place: number, step: ReadingStep): HeroId[] {
  const answers = cardIn(book, step.card).choose ?? [];
  const price = answers[place]?.take;
  const gold = goldIn(state, price);
  const canDecline = answers.some(({ take }) => canAfford(state, take) && goldIn(state, take) === 0);
  if (gold === 0 || !canDecline) return [];
  return price?.each
    ? state.order.filter((id) => id !== chooser.id)
    : backersOf(state, chooser, gold, `choose:${place + 1}`, step);
}

export function readingSteps(book: Book): StepRules<ReadingStep, Written> {
  const answersOn = (card: string): NonNullable<CardEntry['choose']> => cardIn(book, card).choose ?? [];
  return {
    'read-card': (context, step) => readCard(context, book, step),
    'roll-for-card': (context, step) => rollFor(context, book, step),
    choose: {
      ask: (_, __, { card }) => `${cardTitle(book, card)}: what does the party do?`,
      answers: [
        withChoices({
          verb: 'choose',
          choices: ({ state }, _, { card }) =>
            [...answersOn(card).entries()].filter(([, { take }]) => canAfford(state, take)),
          subject: ([place]) => place + 1,
          words(context, _, [, branch]) {
            const price = effectRules(readerOf(book, context.state), branch.take ? { take: branch.take } : {});
            return price.length > 0 ? `${branch.answer} (${price.join(' ').replace(/\.$/, '')})` : branch.answer;
          },
          requests({ state }, hero, [place, { answer, take }], step) {
            const backers = backersOfAnswer(state, book, hero, place, step);
            return requestsForGold(state, backers, goldIn(state, take), `to answer “${answer.replace(/\.$/, '')}”`);
          },
          effect(context, hero, [place, branch], step) {
            const { card, here } = step;
            const agreed = backersOfAnswer(context.state, book, hero, place, step);
            context.tell?.({ kind: 'choice', text: `The party chooses: ${branch.answer.replace(/\.$/, '')}.` });
            readOut(context, book, card, cardTitle(book, card), [branch], []);
            carryOut(context, book, branch, cardTitle(book, card), here, agreed);
          },
        }),
      ],
    },
  };
}
