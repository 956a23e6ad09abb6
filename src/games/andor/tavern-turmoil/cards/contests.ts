// The Troll's two games.
import { amountOf, sumOf, type Term } from '../../../../engine/sum.ts';
import { listed } from '../../../../engine/words.ts';
import { single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { paired, pairing, red, throwDice } from '../../base/battle/dice.ts';
import { battleFor } from '../../base/battle/targets.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { herbsOf, useUp } from '../../base/items/items.ts';
import type { ContestStep, Context, Foe, Hero, StepRules } from '../state.ts';
import { slipAway, talk } from './troll-moves.ts';

const TROLL_WILLPOWER = 10;

type Gulp = Extract<ContestStep, { kind: 'gulp' }>;

function drain(context: Context, hero: Hero, { bout, dice }: Gulp, herb: number): void {
  const hisDice = red(context, 3);
  const ours: Term[] = [
    [hero.willpower, 'willpower'],
    [paired(dice), 'from the dice'],
    [herb, 'from the herb'],
  ];
  const his: Term[] = [
    [TROLL_WILLPOWER, 'willpower'],
    [paired(hisDice), 'from the dice'],
  ];
  const lead = amountOf(ours) - amountOf(his);
  const won = bout.won + Number(lead > 0);
  const lost = bout.lost + Number(lead < 0);
  context.tell?.({
    kind: 'drinking',
    text: `${nameOf(hero)} rolls ${listed(dice)} for ${amountOf(ours)}, and the Troll ${listed(hisDice)} for ${amountOf(his)}. It stands ${won} to ${lost}.`,
    dice: hisDice,
    sums: [sumOf(nameOf(hero), ours), sumOf('Troll', his)],
  });
  if (won === 2) talk(context);
  else if (lost === 2) slipAway(context);
  else queue(context, { kind: 'pour', who: hero.id, bout: { won, lost } });
}

export const drinkingGame = (context: Context, hero: Hero): void =>
  queue(context, { kind: 'pour', who: hero.id, bout: { won: 0, lost: 0 } });

export const CONTEST_STEPS: StepRules<ContestStep> = {
  pour: (context, { who, bout }) =>
    queue(context, { kind: 'gulp', hero: who, bout, dice: throwDice(context, who, 'hero', 3) }),

  gulp: {
    ask: (_, hero, { dice }) =>
      `${nameOf(hero)} has ${hero.willpower + paired(dice)}; the Troll has ${TROLL_WILLPOWER} and three dice. Use a herb?`,
    answers: [
      single({ move: 'keep', words: 'Drink as it is', effect: (context, hero, step) => drain(context, hero, step, 0) }),
      withChoices({
        verb: 'herb',
        choices: (context, hero) => herbsOf(context, hero),
        subject: ({ value = 0 }) => value,
        words: (_, __, { value }) => `Use the herb: +${value}`,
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
  name: () => 'the Drunken Troll',
  strength: () => [[4, 'strength']],
  willpower: () => 6,
  roll: (context) => pairing(red(context, 2)),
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
