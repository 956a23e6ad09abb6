import { neighbours } from './board.ts';
import { addFigure, spawn } from './creatures.ts';
import { drawEvent } from './events.ts';
import { addStrength, addWillpower, nameOf } from './heroes.ts';
import { fromSupply, receive, turnUp } from './items.ts';
import { type FogFace, type Hero, type State, type Tale, tell, tokensOn } from './state.ts';

export const FOG_BAG: FogFace[] = [
  'event',
  'event',
  'event',
  'event',
  'event',
  'gold',
  'gold',
  'gold',
  'gor',
  'gor',
  'strength',
  'willpower-2',
  'willpower-3',
  'wineskin',
  'witch',
];

export const FOG_NAMES: Record<FogFace, string> = {
  event: 'an event',
  gold: '1 gold',
  gor: 'a Gor',
  strength: '1 strength',
  'willpower-2': '2 willpower',
  'willpower-3': '3 willpower',
  wineskin: 'a wineskin',
  witch: 'the witch',
};

export const hidesSomething = (state: State, space: number): boolean =>
  state.fog.some((fog) => fog.space === space && !fog.face) ||
  state.tokens.some((token) => token.space === space && token.faceDown && !token.fixed);

export const inSight = (state: State, hero: Hero): number[] =>
  neighbours(hero.space).filter((space) => hidesSomething(state, space));

/** Turns up what lies on a space, and sets nothing off. */
export function lookAt(tale: Tale, space: number): void {
  const { state, table } = tale;
  for (const fog of state.fog) {
    if (fog.space !== space || fog.face) continue;
    fog.face = FOG_BAG[table.draw(state.bags.fog)] as FogFace;
    tell(tale, 'reveal', `The fog on ${space} holds ${FOG_NAMES[fog.face]}.`);
  }
  for (const token of tokensOn(state, space)) if (!token.fixed) turnUp(tale, token);
}

/** A hero has come to rest on a space. */
export function explore(tale: Tale, hero: Hero): void {
  const { state } = tale;
  const { space } = hero;
  lookAt(tale, space);
  const face = state.fog.find((fog) => fog.space === space)?.face;
  if (!face) return;
  state.fog = state.fog.filter((fog) => fog.space !== space);
  switch (face) {
    case 'event':
      drawEvent(tale);
      break;
    case 'gold':
      receive(tale, hero, { kind: 'gold' });
      break;
    case 'gor':
      spawn(tale, 'gor', space, { mark: 'from-fog' });
      break;
    case 'strength':
      addStrength(tale, hero, 1);
      break;
    case 'willpower-2':
    case 'willpower-3':
      addWillpower(tale, hero, Number(face.slice(-1)));
      break;
    case 'wineskin':
      receive(tale, hero, fromSupply(tale, 'wineskin'));
      break;
    case 'witch':
      tell(tale, 'witch', `${nameOf(hero)} has found the witch, who sells her brew from now on.`);
      addFigure(tale, { id: 'witch', name: 'the witch', space });
      receive(tale, hero, fromSupply(tale, 'brew'));
      break;
  }
}
