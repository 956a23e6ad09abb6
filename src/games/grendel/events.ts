// What the log says. The rules call these only when somebody listens.

import type { TextEvent } from '../../engine/game.ts';
import { sumOf, type Term } from '../../engine/sum.ts';
import { count, listed, signed } from '../../engine/words.ts';
import { cardAt } from './card-lookup.ts';
import { type Card, other, SEATS, type Side } from './cards.ts';
import { nameOf, rollOf, type State } from './state.ts';
import { placeName, strideOf } from './track.ts';

const names = (state: State, cards: number[]): string => listed(cards.map((card) => cardAt(state, card).name));

const by = (state: State, side: Side, kind: string, phrase: string, more: Partial<TextEvent> = {}): TextEvent => ({
  kind,
  seat: SEATS[side],
  text: `${nameOf(state, side)} ${phrase}`,
  ...more,
});

export const travelTerms = ({ die, bonus, hindrance }: Pick<State, 'die' | 'bonus' | 'hindrance'>): Term[] => [
  [die, 'die'],
  [bonus, 'travel card'],
  [hindrance, 'hindrance'],
];

const stride = (state: State): string => count(strideOf(rollOf(state)), 'space');

export const turn = (state: State, drawn: number): TextEvent =>
  by(state, state.mover, 'turn', `draws ${count(drawn, 'card')} in ${placeName(state, state.space[state.mover])}.`, {
    heading: true,
  });

export const drawn = (state: State, cards: number[]): TextEvent => ({
  kind: 'drawn',
  text: `Drawn: ${names(state, cards) || 'nothing'}.`,
});

export const reshuffle = (): TextEvent => ({ kind: 'reshuffle', text: 'The discards are shuffled into a new deck.' });

export const roll = (state: State): TextEvent =>
  by(state, state.mover, 'roll', `rolls ${state.die} to travel: ${stride(state)}.`, { die: state.die });

export const travelCard = (state: State, side: Side, card: Card): TextEvent =>
  by(state, side, 'play', `plays ${card.name} (${signed(card.amount)}): the roll is worth ${stride(state)}.`, {
    card: card.id,
    sums: [sumOf('Travel roll', travelTerms(state))],
  });

export const journey = (state: State, to: number): TextEvent =>
  to === state.space[state.mover]
    ? by(state, state.mover, 'move', `stays in ${placeName(state, to)}.`, { to, slight: true })
    : by(state, state.mover, 'move', `moves to ${placeName(state, to)}.`, { to });

export const play = (state: State, side: Side, card: Card, effect: string): TextEvent =>
  by(state, side, 'play', `plays ${card.name}${effect}.`, { card: card.id });

export const attack = (state: State, card: Card): TextEvent =>
  play(
    state,
    state.mover,
    card,
    card.kind === 'rout'
      ? `: ${nameOf(state, other(state.mover))} must discard ${count(state.owed, 'card')}`
      : ` and attacks for ${card.amount}`,
  );

export function wound(state: State, weapon: Card, defence: Card | undefined, damage: number): TextEvent {
  const victim = other(state.mover);
  const terms: Term[] = [
    [weapon.amount, weapon.name],
    [-(defence?.amount ?? 0), defence?.name ?? ''],
    [Math.max(0, (defence?.amount ?? 0) - weapon.amount), 'never below 0'],
  ];
  const phrase =
    damage === 0 ? 'is unharmed.' : `loses ${count(damage, 'hit')} and has ${Math.max(0, state.hits[victim])} left.`;
  return by(state, victim, 'wound', phrase, { damage, sums: [sumOf('Damage', terms)] });
}

export const sloth = (state: State): TextEvent =>
  by(state, state.mover, 'wound', `loses 1 hit to sloth, and has ${state.hits[state.mover]} left.`, {
    damage: 1,
    sums: [sumOf('Damage', [[1, 'sloth']])],
  });

export const vision = (state: State, side: Side): TextEvent => ({
  kind: 'vision',
  text: `${nameOf(state, side)} holds ${names(state, state.hands[side]) || 'no cards'}.`,
  reveals: true,
});

export const discard = (state: State, side: Side, card: Card): TextEvent =>
  by(state, side, 'discard', `discards ${card.name}.`, { card: card.id, slight: true });

export const mother = (): TextEvent => ({
  kind: 'mother',
  heading: true,
  text: 'Grendel is slain. His mother rises from the pit, and all begins anew.',
});
