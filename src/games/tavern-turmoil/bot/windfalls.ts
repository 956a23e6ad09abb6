// The free actions that are worth taking on the spot, in or out of turn.
import type { Advice, Move } from '../../../engine/game.ts';
import { MINE } from '../../andor/board.ts';
import { mostWillpower } from '../../andor/heroes.ts';
import { heroesOn } from '../../andor/state.ts';
import { hourOf } from '../../andor/time.ts';
import type { Hero, State } from '../state.ts';

interface Windfall {
  moves: Move[];
  when: boolean;
  why: string;
}

/** Until the fog Gor is paid, gold is for him. */
export const needsABribe = ({ task, cured }: State): boolean => task === 'fog-gor' && !cured;

function windfallsFor(state: State, hero: Hero): Windfall[] {
  const savesGold = needsABribe(state) || (hero.id === 'dwarf' && hero.space !== MINE && !state.told);
  // The wolf matches its tamer, so the archer stays weak for it.
  const staysWeak = !state.wolves && hero.strength <= 2 && hero.id === 'archer';
  // Out of turn, a bot leaves alone whatever another hero on its space might want.
  const isOwnTurn = state.active === hero.id && !state.battle;
  const isFree = isOwnTurn || heroesOn(state, hero.space).every((other) => other === hero || other.asleep);
  const isThirsty = hero.willpower <= mostWillpower(hero) - 3;
  return [
    { moves: ['bribe'], when: isFree, why: 'The Gor will come along for this.' },
    { moves: ['well:strength'], when: isFree, why: 'Strength counts in every round.' },
    { moves: ['well'], when: isFree && isThirsty, why: 'Willpower brings dice, and pays for overtime.' },
    { moves: ['flute'], when: isThirsty, why: 'Willpower brings dice, and pays for overtime.' },
    {
      moves: ['take:gold', 'take:star-shield', 'take:flute', 'take:hourglass', 'take:herb-3', 'take:herb-4'],
      when: isFree,
      why: 'It costs nothing to take.',
    },
    { moves: [`hourglass:${hero.id}`], when: hourOf(state, hero) >= 7, why: 'Three more hours.' },
    {
      moves: ['buy:2-strength', 'buy:strength'],
      when: !savesGold && !staysWeak,
      why: 'Strength counts in every round.',
    },
    {
      moves: ['give:gold:dwarf'],
      when: isOwnTurn && !state.told,
      why: 'The dwarf buys strength at half the price.',
    },
  ];
}

export function windfall(state: State, hero: Hero, legal: readonly Move[]): Advice | undefined {
  for (const { moves, when, why } of windfallsFor(state, hero)) {
    const move = when && moves.find((one) => legal.includes(one));
    if (move) return { move, why };
  }
  return undefined;
}
