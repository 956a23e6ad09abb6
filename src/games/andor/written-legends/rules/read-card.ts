// Reading a card: its story, its effects, and its forks.

import { sure } from '../../../../engine/errors.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { tellStory } from '../../base/cards.ts';
import type { Cause } from '../../base/causes.ts';
import { backersOf, requestsForGold } from '../../base/heroes/sharing.ts';
import { clearAway, lay } from '../../base/items/items.ts';
import type { StepRules } from '../../base/legend.ts';
import type { Hero, HeroId } from '../../base/pieces.ts';
import { causeOf, purposeOf } from '../causes.ts';
import type { CardEntry } from '../file/format.ts';
import { answersOn, type Book, cardIn, facesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { type Context, hasRead, type State, type Step, type Written } from '../state.ts';
import { changeRules } from '../words/effects.ts';
import { cardTitle, readerOf } from '../words/names.ts';
import { pageId } from '../words/pages.ts';
import { canAfford, carryOut, goldIn } from './effects.ts';
import { triggersWaiting } from './progress.ts';
import { keepDeadlines } from './story.ts';

export const WAITING_CARD = 'waiting-card';

type ReadingStep = Extract<Step, { card: string }>;

const causeBy = (book: Book, card: string, variant?: string): Cause<Written> => ({
  kind: 'legend',
  id: causeOf(book, card, variant),
});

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

  const fresh = ids.filter((one) => !hasRead(state, one));
  state.read.push(...fresh);
  const brought = fresh.flatMap((one) => book.goals.filter(({ from }) => from === one));
  // Changes to the board are told by their own events.
  if (context.tell && (brought.length > 0 || parts.some(({ text }) => text))) {
    const goals = brought.map((goal) => goal.id);
    tellStory(context, {
      kind: 'story-read',
      source: id,
      ...(variantId && { variant: variantId }),
      goals,
      card: pageId(id),
    });
  }
  for (const part of parts) carryOut(context, book, part, causeBy(book, id, variantId), here);
  // A goal may come when its letter has passed already.
  keepDeadlines(
    context,
    book.goals.filter((goal) => brought.includes(goal)),
  );
  if (fresh.length > 0) markWaitingCards(context, book);
  if (card.roll && !isForecast) queue(context, { kind: 'roll-for-card', card: id, here });
  if (card.choose && !isForecast) queue(context, { kind: 'choose', hero: state.active, card: id, here });
}

function rollFor(context: Context, book: Book, { card, here }: ReadingStep): void {
  const die = context.table.roll(6, { name: say('die-for-card', { card: cardTitle(book, card) }) });
  const branches = Object.entries(cardIn(book, card).roll ?? {});
  const [faces, branch] = branches.find(([key]) => facesOf(key)[0] <= die && die <= facesOf(key)[1]) ?? [];
  context.tell?.({ kind: 'card-rolled', source: card, die, ...(faces && { faces }) });
  if (!faces || !branch) return;
  if (branch.text) tellStory(context, { kind: 'roll-read', source: card, faces, card: pageId(card) });
  carryOut(context, book, branch, causeBy(book, card), here);
}

/** Whose gold an answer needs besides the chooser's. Nobody is asked where every open answer costs gold. */
function backersOfAnswer(state: State, book: Book, chooser: Hero, place: number, step: ReadingStep): HeroId[] {
  const answers = answersOn(book, step.card);
  const price = answers[place]?.take;
  const gold = goldIn(state, price);
  const canDecline = answers.some(({ take }) => canAfford(state, take) && goldIn(state, take) === 0);
  if (gold === 0 || !canDecline) return [];
  return price?.each
    ? state.order.filter((id) => id !== chooser.id)
    : backersOf(state, chooser, gold, `choose:${place + 1}`, step);
}

export function readingSteps(book: Book): StepRules<ReadingStep, Written> {
  return {
    'read-card': (context, step) => readCard(context, book, step),
    'roll-for-card': (context, step) => rollFor(context, book, step),
    choose: {
      ask: (_, __, { card }) => say('ask-answer', { card: cardTitle(book, card) }),
      answers: [
        withChoices({
          verb: 'choose',
          choices: ({ state }, _, { card }) =>
            [...answersOn(book, card).entries()].filter(([, { take }]) => canAfford(state, take)),
          subject: ([place]) => place + 1,
          words({ state }, _, [, { answer, take }]) {
            const price = sentences(...changeRules(readerOf(book, state), 'take', take));
            return price ? say('move-answer-with-price', { answer, price }) : answer;
          },
          requests({ state }, hero, [place, { take }], step) {
            const backers = backersOfAnswer(state, book, hero, place, step);
            return requestsForGold(state, backers, goldIn(state, take), (gold) => ({
              kind: 'legend',
              id: purposeOf(step.card, place),
              gold,
            }));
          },
          effect(context, hero, [place, branch], step) {
            const { card, here } = step;
            const agreed = backersOfAnswer(context.state, book, hero, place, step);
            const facts = { source: card, hero: hero.id, answer: place };
            context.tell?.({ kind: 'answer-chosen', ...facts });
            if (branch.text) tellStory(context, { kind: 'answer-read', ...facts, card: pageId(card) });
            carryOut(context, book, branch, causeBy(book, card), here, agreed);
          },
        }),
      ],
    },
  };
}
