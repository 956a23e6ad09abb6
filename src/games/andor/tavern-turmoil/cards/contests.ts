// The Troll's two games.

import { amountOf, sumOf, type Term } from '../../../../engine/sum.ts';
import { single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { paired, pairing, red, throwDice } from '../../base/battle/dice.ts';
import { battleFor } from '../../base/battle/targets.ts';
import { herbsOf, useUp } from '../../base/items/items.ts';
import { nameOf } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import type { ContestStep, Context, Foe, Hero, StepRules } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
import { slipAway, talk } from './troll-moves.ts';

/** The Troll's numbers in each game. The hero drinks with as many dice. */
export const DRINKER = { willpower: 10, dice: 3 };
export const WRESTLER = { strength: 4, willpower: 6, dice: 2 };

const [WILLPOWER, FROM_DICE, FROM_HERB] = [say('term-willpower'), say('term-dice'), say('term-herb')];

type Gulp = Extract<ContestStep, { kind: 'gulp' }>;

function drain(context: Context, hero: Hero, { bout, dice }: Gulp, herb: number): void {
  const hisDice = red(context, DRINKER.dice);
  const ours: Term[] = [
    [hero.willpower, WILLPOWER],
    [paired(dice), FROM_DICE],
    [herb, FROM_HERB],
  ];
  const his: Term[] = [
    [DRINKER.willpower, WILLPOWER],
    [paired(hisDice), FROM_DICE],
  ];
  const lead = amountOf(ours) - amountOf(his);
  const won = bout.won + Number(lead > 0);
  const lost = bout.lost + Number(lead < 0);
  context.tell?.({
    kind: 'drinking-round',
    hero: hero.id,
    dice: [...dice],
    trollDice: hisDice,
    sums: [sumOf(nameOf(hero), ours), sumOf(say('figure-drunken-troll'), his)],
    won,
    lost,
  });
  if (won === 2) talk(context);
  else if (lost === 2) slipAway(context);
  else queue(context, { kind: 'pour', who: hero.id, bout: { won, lost } });
}

export const drinkingGame = (context: Context, hero: Hero): void =>
  queue(context, { kind: 'pour', who: hero.id, bout: { won: 0, lost: 0 } });

export const CONTEST_STEPS: StepRules<ContestStep> = {
  pour: (context, { who, bout }) =>
    queue(context, { kind: 'gulp', hero: who, bout, dice: throwDice(context, who, 'hero', DRINKER.dice) }),

  gulp: {
    ask: (_, hero, { dice }) =>
      say('ask-gulp', { hero: nameOf(hero), value: hero.willpower + paired(dice), ...DRINKER }),
    answers: [
      single({
        move: 'keep',
        words: say('move-drink-as-it-is'),
        effect: (context, hero, step) => drain(context, hero, step, 0),
      }),
      withChoices({
        verb: 'herb',
        choices: (context, hero) => herbsOf(context, hero),
        subject: ({ value = 0 }) => value,
        words: (_, __, { value = 0 }) => say('move-drink-with-herb', { value }),
        effect(context, hero, herb, step) {
          useUp(context, hero, herb);
          drain(context, hero, step, herb.value ?? 0);
        },
      }),
    ],
  },
};

export const wrestler: Foe = {
  duel: true,
  name: () => say('figure-drunken-troll'),
  strength: () => [[WRESTLER.strength, STRENGTH]],
  willpower: () => WRESTLER.willpower,
  roll: (context) => pairing(red(context, WRESTLER.dice)),
  usual: 5,
  defeated: talk,
  survived: slipAway,
};

export function armWrestle(context: Context, hero: Hero): void {
  const troll = { foe: 'arm-wrestling', figure: 'drunken-troll', space: hero.space } as const;
  context.state.battle = battleFor(context, troll, [hero]);
  // The hero may give up at any time, so also before the first hour is paid.
  queue(context, { kind: 'go-on', hero: hero.id });
  queue(context, { kind: 'round' });
}
