import { keysOf } from '../../../engine/lists.ts';
import { CREATURES } from './board/creatures.ts';
import { FOG_FACES } from './board/fog.ts';
import { FOG, WELLS } from './board/spaces.ts';
import { EARLIEST, MARKERS } from './heroes/time.ts';
import type { FogFace, Hero, HeroId, Ids } from './pieces.ts';
import { type BaseState, byHeroCount, freshDay } from './state.ts';
import { shuffled } from './sunrise/deck.ts';
import { EVENT_NUMBERS } from './sunrise/events.ts';

const FOG_BAG = keysOf(FOG_FACES).flatMap((face) => Array<FogFace>(FOG_FACES[face].tokens).fill(face));

export const RUNE_STONES = [6, 6, 7, 7, 8, 8];
/** Only the 2 and the 14 have a source. The five between are ours. */
export const LIGHTS = [2, 4, 6, 8, 10, 12, 14];
/** The log of 6 is our reconstruction. */
export const LOGS = [2, 2, 4, 4, 6];
export const PARCHMENTS = [7, 8, 10, 11, 14, 17];

export const FIRST_WILLPOWER = 7;

export const shieldsFor = (heroes: number): number => byHeroCount(heroes, 3, 2, 1);

/** The board before a legend begins. */
export function checklist<Own extends Ids>(order: HeroId[], space: number, strength: number): BaseState<Own> {
  const { gor, skral, wardrak, troll } = CREATURES;
  const heroes: Partial<Record<HeroId, Hero<Own>>> = {};
  for (const [seat, id] of order.entries()) {
    const marker = order.length > 4 ? EARLIEST : seat;
    heroes[id] = {
      id,
      space,
      strength,
      willpower: FIRST_WILLPOWER,
      gold: 0,
      items: [],
      asleep: false,
      freeHours: 0,
      marker,
    };
  }
  return {
    order: [...order],
    heroes,
    active: order[0] as HeroId,
    rooster: null,
    markers: order.slice(0, MARKERS).map(() => 0),
    day: 1,
    narrator: 'A',
    shields: shieldsFor(order.length),
    creatures: [],
    figures: order.includes('protector') ? [{ id: 'spirit', space }] : [],
    tokens: [],
    fog: FOG.map((at) => ({ space: at, face: null })),
    wells: WELLS.map((at) => ({ space: at, full: true })),
    stock: {
      wineskin: 5,
      telescope: 2,
      helm: 3,
      shield: 4,
      bow: 3,
      falcon: 2,
      brew: 5,
      gor: gor.figures,
      skral: skral.figures,
      wardrak: wardrak.figures,
      troll: troll.figures,
    },
    bags: {
      fog: [...FOG_BAG],
      herb: [3, 4, 4],
      'rune-stone': [...RUNE_STONES],
      parchment: [...PARCHMENTS],
      light: [...LIGHTS],
      gem: [2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6],
      rubble: [2, 5, 5, 6, 7, 7, 8, 8],
      log: [...LOGS],
    },
    events: shuffled(EVENT_NUMBERS),
    lastEvent: null,
    waiting: { lesson: false, ship: false },
    today: freshDay(),
    cards: [],
    battle: null,
    agenda: [],
    loss: null,
    outcome: null,
  };
}
