import { queue } from '../agenda.ts';
import { addStrength, addWillpower, nameOf } from '../heroes/heroes.ts';
import { fromSupply, receive, turnUp } from '../items/items.ts';
import type { Context } from '../legend.ts';
import type { FogFace, Hero } from '../pieces.ts';
import { type State, tokensOn } from '../state.ts';
import { drawId } from '../sunrise/deck.ts';
import { addFigure, spawn } from './creatures.ts';
import { neighbours } from './graph.ts';

interface Fog {
  /** What a record calls it. */
  number: number;
  tokens: number;
  name: string;
  effect(context: Context, hero: Hero): void;
}

function findGor(context: Context, { space }: Hero): void {
  const gor = spawn(context, 'gor', space);
  if (gor && context.state.creatures.includes(gor)) for (const card of context.cards) card.foundInFog?.(context, gor);
}

function findWitch(context: Context, hero: Hero): void {
  context.tell?.({ kind: 'witch', text: `${nameOf(hero)} has found the witch, who sells her brew from now on.` });
  addFigure(context, { id: 'witch', space: hero.space });
  receive(context, hero, fromSupply(context, 'brew'));
}

const gainWillpower =
  (amount: number): Fog['effect'] =>
  (context, hero) =>
    addWillpower(context, hero, amount);

const findWineskin: Fog['effect'] = (context, hero) => receive(context, hero, fromSupply(context, 'wineskin'));

export const FOG_FACES: Record<FogFace, Fog> = {
  event: { number: 0, tokens: 5, name: 'an event', effect: (context) => queue(context, { kind: 'draw-event' }) },
  gold: { number: 5, tokens: 3, name: '1 gold', effect: (context, hero) => receive(context, hero, { kind: 'gold' }) },
  gor: { number: 8, tokens: 2, name: 'a Gor', effect: findGor },
  strength: { number: 10, tokens: 1, name: '1 strength', effect: (context, hero) => addStrength(context, hero, 1) },
  'willpower-2': { number: 11, tokens: 1, name: '2 willpower', effect: gainWillpower(2) },
  'willpower-3': { number: 12, tokens: 1, name: '3 willpower', effect: gainWillpower(3) },
  wineskin: { number: 13, tokens: 1, name: 'a wineskin', effect: findWineskin },
  witch: { number: 14, tokens: 1, name: 'the witch', effect: findWitch },
};

export const hidesSomething = (state: State, space: number): boolean =>
  state.fog.some((fog) => fog.space === space && !fog.face) ||
  state.tokens.some((token) => token.space === space && token.faceDown && !token.fixed);

export const inSight = (state: State, hero: Hero): number[] =>
  neighbours(hero.space).filter((space) => hidesSomething(state, space));

/** Turns up the tokens on a space without triggering them. */
export function lookAt(context: Context, space: number): void {
  const { state, table } = context;
  const fog = state.fog.find((one) => one.space === space);
  if (fog && !fog.face) {
    fog.face = drawId(table, state.bags.fog, (face) => FOG_FACES[face].number);
    context.tell?.({ kind: 'reveal', text: `The fog on ${space} holds ${FOG_FACES[fog.face].name}.` });
  }
  for (const token of tokensOn(state, space)) if (!token.fixed) turnUp(context, token);
}

/** Triggers the tokens of the space on which a hero's move ends. */
export function explore(context: Context, hero: Hero): void {
  const { state } = context;
  lookAt(context, hero.space);
  const face = state.fog.find(({ space }) => space === hero.space)?.face;
  if (!face) return;
  state.fog = state.fog.filter(({ space }) => space !== hero.space);
  FOG_FACES[face].effect(context, hero);
}
