// What stands and lies on a space, for the map and for the space's panel.
import { capital } from '../../../engine/words.ts';
import { battleFor, targetsIn } from '../../../games/tavern-turmoil/andor/battle.ts';
import { foeOf } from '../../../games/tavern-turmoil/andor/foes.ts';
import { FOG_NAMES } from '../../../games/tavern-turmoil/andor/fog.ts';
import { nameOf } from '../../../games/tavern-turmoil/andor/heroes.ts';
import { ITEMS, itemName } from '../../../games/tavern-turmoil/andor/items.ts';
import { heroesOn, heroOf, type Item, tokensOn } from '../../../games/tavern-turmoil/andor/state.ts';
import type { View } from '../../../games/tavern-turmoil/view.ts';
import { BEASTS, figurePicture, HEROES, THINGS } from './pictures.ts';

export interface Content {
  key: string;
  name: string;
  says: string;
  picture: string;
  look: string;
}

export const aboutItem = (item: Item): string =>
  item.name ? 'It belongs to the legend.' : item.faceDown ? 'Not yet turned up.' : ITEMS[item.kind].does;

function numbersOf(view: View, figure: string, space: number): string {
  const target = targetsIn(view).find((one) => one.figure === figure && one.space === space && one.foe !== 'rubble');
  if (!target) return '';
  const battle = battleFor(view, target, [heroOf(view, view.active)]);
  const strength = foeOf(battle)
    .strength(view, battle)
    .filter(([amount]) => amount !== 0)
    .map(([amount, why]) => `${amount} (${why})`);
  return `${strength.join(' + ')}${foeOf(battle).oneRound ? '' : `; ${battle.willpower} willpower`}.`;
}

export const contentsOf = (view: View, at: number): Content[] => [
  ...heroesOn(view, at).map((hero) => ({
    key: hero.id,
    name: nameOf(hero),
    says: '',
    picture: HEROES[hero.id],
    look: `hero ${hero.id}${hero.id === view.active ? ' active' : ''}`,
  })),
  ...view.creatures
    .filter(({ space }) => space === at)
    .map(({ kind, mark, still }) => ({
      key: kind,
      name: `${mark ? 'Marked ' : ''}${capital(kind)}`,
      says: `${numbersOf(view, '', at)}${still ? ' It does not march.' : ''}`,
      picture: BEASTS[kind],
      look: `beast ${kind}${mark ? ' marked' : ''}`,
    })),
  ...view.figures
    .filter(({ space }) => space === at)
    .map(({ id, name, foe }) => ({
      key: id,
      name: capital(name),
      says: numbersOf(view, id, at),
      picture: figurePicture(id),
      look: foe && !id.endsWith('wolf') ? 'beast villain' : 'friend',
    })),
  ...tokensOn(view, at).map((token, index) => ({
    key: `${index}`,
    name: capital(itemName(token)),
    says: aboutItem(token),
    picture: THINGS[token.kind],
    look: token.faceDown ? 'thing hidden' : 'thing',
  })),
  ...view.wells
    .filter(({ space }) => space === at)
    .map(({ full }) => ({
      key: 'well',
      name: full ? 'Well' : 'Empty well',
      says: '3 willpower. It refills at sunrise.',
      picture: icon('well'),
      look: full ? 'thing well' : 'thing hidden',
    })),
  ...view.fog
    .filter(({ space }) => space === at)
    .map(({ face }) => ({
      key: 'fog',
      name: face ? `Fog with ${FOG_NAMES[face]}` : 'Fog',
      says: 'A move that ends here sets it off.',
      picture: icon('fog'),
      look: 'thing fog',
    })),
];
