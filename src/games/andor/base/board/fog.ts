import type { Phrase } from '../../../../engine/language/message.ts';
import { queue } from '../agenda.ts';
import type { Cause } from '../causes.ts';
import { ADD } from '../heroes/heroes.ts';
import { fromSupply, receive, turnUp } from '../items/items.ts';
import type { Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { FogFace, Hero } from '../pieces.ts';
import { type State, tokensOn } from '../state.ts';
import { drawId } from '../sunrise/deck.ts';
import { addFigure, spawn } from './creatures.ts';
import { neighbours } from './graph.ts';

interface Fog {
  /** What a record calls it. */
  number: number;
  tokens: number;
  /** What it holds, as in “a Gor”. */
  name: Phrase;
  effect(context: Context, hero: Hero): void;
}

const FOG: Cause = { kind: 'fog' };

function findGor(context: Context, { space }: Hero): void {
  const gor = spawn(context, 'gor', space);
  if (gor && context.state.creatures.includes(gor)) for (const card of context.cards) card.foundInFog?.(context, gor);
}

function findWitch(context: Context, hero: Hero): void {
  context.tell?.({ kind: 'witch-found', hero: hero.id, space: hero.space });
  addFigure(context, { id: 'witch', space: hero.space });
  receive(context, hero, fromSupply(context, 'brew'), FOG);
}

const findWineskin: Fog['effect'] = (context, hero) => receive(context, hero, fromSupply(context, 'wineskin'), FOG);
const findGold: Fog['effect'] = (context, hero) => receive(context, hero, { kind: 'gold' }, FOG);
const drawEvent: Fog['effect'] = (context) => queue(context, { kind: 'draw-event' });

const gain = (good: 'strength' | 'willpower', amount: number): Pick<Fog, 'name' | 'effect'> => ({
  name: say(`in-fog-${good}`, { amount }),
  effect: (context, hero) => ADD[good](context, hero, amount, FOG),
});

export const FOG_FACES: Record<FogFace, Fog> = {
  event: { number: 0, tokens: 5, name: say('in-fog-event'), effect: drawEvent },
  gold: { number: 5, tokens: 3, name: say('in-fog-gold'), effect: findGold },
  gor: { number: 8, tokens: 2, name: say('in-fog-gor'), effect: findGor },
  strength: { number: 10, tokens: 1, ...gain('strength', 1) },
  'willpower-2': { number: 11, tokens: 1, ...gain('willpower', 2) },
  'willpower-3': { number: 12, tokens: 1, ...gain('willpower', 3) },
  wineskin: { number: 13, tokens: 1, name: say('in-fog-wineskin'), effect: findWineskin },
  witch: { number: 14, tokens: 1, name: say('figure-witch'), effect: findWitch },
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
    context.tell?.({ kind: 'fog-lifted', space, face: fog.face });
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
