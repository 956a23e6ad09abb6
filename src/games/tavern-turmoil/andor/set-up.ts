import { CREATURES } from './creatures.ts';
import { eventNumbers } from './events.ts';
import { FOG_BAG } from './fog.ts';
import { FOG, WELLS } from './spaces.ts';
import type { HeroId, State } from './state.ts';

/** The board before a legend begins. The values of the lights and the logs are our reconstruction. */
export function checklist(order: HeroId[], space: number, strength: number): State {
  const { gor, skral, wardrak, troll } = CREATURES;
  return {
    order: [...order],
    heroes: Object.fromEntries(
      order.map((id, seat) => [
        id,
        {
          id,
          space,
          strength,
          willpower: 7,
          gold: 0,
          items: [],
          asleep: false,
          freeHours: 0,
          marker: order.length > 4 ? -1 : seat,
        },
      ]),
    ),
    active: order[0] as HeroId,
    rooster: null,
    markers: order.slice(0, 4).map(() => 0),
    day: 1,
    narrator: 'A',
    shields: Math.max(1, 5 - order.length),
    creatures: [],
    figures: order.includes('protector') ? [{ id: 'spirit', name: 'the water spirit', space }] : [],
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
      fog: FOG_BAG.map((face) => FOG_BAG.indexOf(face)),
      herb: [3, 4, 4],
      'rune-stone': [6, 6, 7, 7, 8, 8],
      parchment: [7, 8, 10, 11, 14, 17],
      light: [5, 6, 7, 8, 9, 10, 11],
      gem: [2, 2, 2, 2, 2, 4, 4, 4, 4, 4],
      rubble: [2, 5, 5, 6, 7, 7, 8, 8],
      log: [4, 4, 6],
    },
    decks: { events: { top: [], unseen: eventNumbers(), bottom: [] } },
    lastEvent: 0,
    today: [],
    marks: {},
    cards: [],
    battle: null,
    agenda: [],
    outcome: null,
  };
}
