// A hero's turn: move, fight, pass or end the day.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { always, cardActions, doNothing, single } from '../actions.ts';
import { queue } from '../agenda.ts';
import { fight } from '../battle/battle.ts';
import { explore } from '../board/fog.ts';
import { lead, leading } from '../board/leading.ts';
import { go, stride } from '../board/movement.ts';
import { dutyOf } from '../cards.ts';
import { pickingUp, puttingDown } from '../items/handling.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, HeroId, Item } from '../pieces.ts';
import { figureOf, heroOf, type State } from '../state.ts';
import type { TurnStep } from '../step.ts';
import { sunrise } from '../sunrise/sunrise.ts';
import { settleUp } from '../triggers.ts';
import { nameOf } from '../words/names.ts';
import { SPIRIT_RANGE } from './heroes.ts';
import { canSpend, endDay, hourOf, sharesTime, spend, withOvertime } from './time.ts';

const leadSpirit: Action = leading({
  move: 'lead:spirit',
  whom: say('figure-spirit'),
  figures: (state) => [sure(figureOf(state, 'spirit'))],
  spaces: () => SPIRIT_RANGE,
});

const pass: Action = single({
  move: 'pass',
  words: ({ state }, hero) => withOvertime(state, hero, say('move-pass')),
  effect(context, hero) {
    context.tell?.({ kind: 'waited', hero: hero.id });
    spend(context, hero);
  },
});

const endTheDay: Action = single({
  move: 'end-day',
  words: ({ state }) => say(sharesTime(state) ? 'move-retire-marker' : 'move-end-day'),
  effect: (context, hero) => endDay(context, hero),
});

const WITH_NO_HOUR_LEFT = [go, stride, endTheDay];
const WITH_TIME = [go, stride, fight, pass, endTheDay];

function turnActions(context: Context, id: HeroId): readonly Action[] {
  if (!canSpend(context.state, heroOf(context.state, id))) return WITH_NO_HOUR_LEFT;
  const ofCards = cardActions(context, 'actions');
  const more = id === 'protector' ? [leadSpirit, ...ofCards] : ofCards;
  return more.length === 0 ? WITH_TIME : [go, stride, fight, ...more, pass, endTheDay];
}

const isFarmer = ({ kind }: Item): boolean => kind === 'farmer';

const hasFarmerAtHand = ({ tokens }: State, hero: Hero): boolean =>
  hero.items.some(isFarmer) || tokens.some((token) => token.space === hero.space && isFarmer(token));

const WALKING: Action[] = [doNothing('stop', say('move-stop')), go, stride];
const WALKING_AMONG_FARMERS = [...WALKING, pickingUp(isFarmer), puttingDown(isFarmer)];

/** What is left to a hero who cannot pay for another hour. */
function lastResortOf(context: Context, hero: Hero): 'with-free-step' | 'with-provisions' | 'without-time' {
  const isOpen = (action: Action): boolean =>
    !dutyOf(context, hero) && action.choices(context, hero, undefined).length > 0;
  if (isOpen(go)) return 'with-free-step';
  return isOpen(stride) ? 'with-provisions' : 'without-time';
}

function askForTurn(context: Context, hero: Hero): Phrase {
  const where = { space: hero.space, hour: hourOf(context.state, hero) };
  if (!canSpend(context.state, hero)) return say(`ask-turn-${lastResortOf(context, hero)}`, where);
  const duty = dutyOf(context, hero);
  return duty ? say('ask-turn-with-duty', { ...where, duty: duty.why }) : say('ask-turn', where);
}

function nextAwake(state: State): HeroId | undefined {
  const { order, active } = state;
  const at = order.indexOf(active);
  for (let offset = 1; offset <= order.length; offset++) {
    const id = order[(at + offset) % order.length] as HeroId;
    if (!heroOf(state, id).asleep) return id;
  }
  return undefined;
}

export const TURN_STEPS: StepRules<TurnStep> = {
  'turn-begins'(context, { who = context.state.active }) {
    context.state.active = who;
    for (const card of context.cards) card.turnBegins?.(context, heroOf(context.state, who));
    queue(context, { kind: 'turn', hero: who });
    queue(context, { kind: 'turn-ends', who });
  },

  turn: {
    ask: askForTurn,
    answers: (context, { hero }) => turnActions(context, hero),
    only(context, hero) {
      const moves = dutyOf(context, hero)?.moves;
      // A hero with no hour left may end the day, whatever a card compels.
      return moves && !canSpend(context.state, hero) ? ['end-day'] : moves;
    },
    waits: always,
    allowsFreeActions: true,
    takesTime: true,
  },

  walk: {
    ask(context, hero) {
      const duty = dutyOf(context, hero);
      return duty
        ? say('ask-walk-with-duty', { hero: nameOf(hero), duty: duty.why })
        : say('ask-walk', { space: hero.space, hour: hourOf(context.state, hero) });
    },
    answers: ({ state }, { hero }) => (hasFarmerAtHand(state, heroOf(state, hero)) ? WALKING_AMONG_FARMERS : WALKING),
    only: (context, hero) => dutyOf(context, hero) && ['stop'],
    waits: always,
    takesTime: true,
  },

  lead,

  'turn-ends'(context, { who }) {
    const hero = heroOf(context.state, who);
    hero.freeHours = 0;
    for (const card of context.cards) card.turnEnds?.(context, hero);
    queue(context, { kind: 'arrive', who });
    queue(context, { kind: 'settle-up' });
    queue(context, { kind: 'next-turn' });
  },

  arrive: (context, { who }) => explore(context, heroOf(context.state, who)),

  'settle-up': settleUp,

  'next-turn'(context) {
    const who = nextAwake(context.state);
    if (who) {
      queue(context, { kind: 'turn-begins', who });
      return;
    }
    sunrise(context);
    queue(context, { kind: 'settle-up' });
    queue(context, { kind: 'turn-begins' });
  },
};
