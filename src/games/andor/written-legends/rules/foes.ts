// A legend's own foes: how they fight, move and fall.

import type { Phrase } from '../../../../engine/language/message.ts';
import { total } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { black, pairing, red } from '../../base/battle/dice.ts';
import { bury, common, rage, WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { moveFigure } from '../../base/board/creatures.ts';
import { share } from '../../base/heroes/sharing.ts';
import { heroOf } from '../../base/state.ts';
import { amountFor } from '../amounts.ts';
import type { FoeEntry } from '../file/format.ts';
import type { Book } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { type Context, type Foe, heroesIn, type State } from '../state.ts';
import { pieceName } from '../words/names.ts';
import { wayRule } from '../words/pieces.ts';
import { modelDiceOf } from './foe-dice.ts';
import { clockOf, diceOf, isOrdinary, strengthOf, wayAhead, willpowerOf } from './foe-facts.ts';
import { goalsInPlay } from './goals.ts';
import { loseBy } from './losses.ts';
import { figureNamed, isWitnessed, noteFall, targetsNamed } from './progress.ts';

export const aboutFoe = (foe: FoeEntry): Phrase => sentences(foe.about, wayRule(foe));

const MIRRORED = say('term-mirrored');

function warningOf(book: Book, state: State, id: string, space: number): Phrase | undefined {
  for (const { deed } of goalsInPlay(book, state))
    if (deed.kind === 'defeat' && deed.foe === id && deed.along && !isWitnessed(state, deed, space))
      return say('foe-needs-thing', { thing: pieceName(book, deed.along) });
  return undefined;
}

export function foeFrom(book: Book, id: string, foe: FoeEntry): Foe {
  const named: Pick<Foe, 'name' | 'about' | 'warns'> = {
    warns: (state, { space }) => warningOf(book, state, id, space),
    name: () => pieceName(book, id),
    about: foe.still ? (foe.about ?? '') : aboutFoe(foe),
  };
  if (isOrdinary(foe)) return { ...common, ...named };
  const dice = diceOf(foe);
  return {
    ...named,
    final: true,
    strength: (state, { party, fighters }) => [
      ...strengthOf(foe, heroesIn(state), party),
      [foe.mirrors ? total(fighters, (hero) => heroOf(state, hero).strength) : 0, MIRRORED],
      ...(foe.like ? [rage(state)] : []),
    ],
    willpower: (state) => willpowerOf(foe, heroesIn(state)),
    roll: (context, { willpower }) =>
      pairing({ red, black }[dice.colour](context, willpower >= WOUNDED_BELOW ? dice.fresh : dice.wounded)),
    usual: modelDiceOf(foe).usual,
    defeated(context, battle) {
      const { state } = context;
      if (foe.like) bury(context, battle);
      else {
        state.figures = state.figures.filter((figure) => figure.id !== id);
        noteFall(context, book, [id], battle.space);
      }
      share(context, { kind: 'reward' }, amountFor(foe.reward, heroesIn(state)), ['gold', 'willpower'], {
        among: [...battle.fighters],
      });
    },
  };
}

/** The hour at which a foe moves, if it goes by one. */
const hourOf = (state: State, { hour }: FoeEntry): number => amountFor(hour, heroesIn(state));

/** The foes on the board that go by an hour. */
export const timedFoes = ({ foes }: Book, state: State): { id: string; hour: number }[] =>
  [...foes].flatMap(([id, foe]) => (foe.hour && figureNamed(state, id) ? { id, hour: hourOf(state, foe) } : []));

export function moveFoes(context: Context, book: Book, clock: ReturnType<typeof clockOf>, hour = 0): void {
  const { state } = context;
  for (const [id, foe] of book.foes) {
    const figure = clockOf(foe) === clock && hourOf(state, foe) === hour ? figureNamed(state, id) : undefined;
    if (!figure || state.outcome) continue;
    const [next, ...further] = wayAhead(foe, figure.space);
    if (next !== undefined) moveFigure(context, figure, next);
    if (further.length === 0) loseBy(context, 'arrives', id);
  }
}

export function endTheirDay(context: Context, { foes }: Book): void {
  const { state } = context;
  for (const id of state.fallenToday)
    if (foes.get(id)?.sameDay && targetsNamed(state, id).length > 0) loseBy(context, 'outlasts-the-day', id);
  state.fallenToday = [];
}
