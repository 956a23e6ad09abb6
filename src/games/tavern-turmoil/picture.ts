import { capital } from '../../engine/words.ts';
import { neighbours } from './andor/board.ts';
import { FOG_NAMES } from './andor/fog.ts';
import { nameOf } from './andor/heroes.ts';
import { itemName } from './andor/items.ts';
import { partyOf } from './andor/state.ts';
import { hourOf, sharesTime } from './andor/time.ts';
import { forecast } from './foresight.ts';
import { movesOf } from './rules.ts';
import type { View } from './view.ts';

export function picture(view: View): string {
  const { marches, doom } = forecast(view);
  const line = (title: string, parts: string[]): string[] =>
    parts.length > 0 ? [`${title}: ${parts.join(', ')}`] : [];
  const asides = view.order
    .filter((id) => id !== view.seat)
    .flatMap((id) =>
      movesOf(view, id)
        .filter((move) => !/^(give|drop)/.test(move))
        .map((move) => `${id} ${move}`),
    );
  return [
    `Day ${view.day}. The narrator is on ${view.narrator}.${sharesTime(view) ? ` Time markers: ${view.markers.map((hour) => (hour < 0 ? 'retired' : hour)).join(', ')}.` : ''}`,
    ...view.goals.map(
      ({ text, progress, deadline, done }) => `[${done ? 'x' : ' '}] ${text}, before ${deadline}. ${progress}`,
    ),
    ...partyOf(view).map(
      (hero) =>
        `${nameOf(hero)} on ${hero.space} (next to ${neighbours(hero.space).join(' ')}): ${[hero.asleep ? 'day ended' : `hour ${hourOf(view, hero)}`, `${hero.strength} strength`, `${hero.willpower} willpower`, `${hero.gold} gold`, ...hero.items.map(itemName)].join(', ')}`,
    ),
    ...line(
      'Creatures',
      view.creatures.map(({ kind, space }) => `${capital(kind)} ${space}`),
    ),
    ...line(
      'Figures',
      view.figures.map(({ name, space }) => `${name} ${space}`),
    ),
    ...line(
      'Tokens',
      view.tokens.map((token) => `${itemName(token)} on ${token.space}`),
    ),
    ...line(
      'Fog',
      view.fog.map(({ space, face }) => (face ? `${space} (${FOG_NAMES[face]})` : `${space}`)),
    ),
    ...line(
      'Full wells',
      view.wells.filter(({ full }) => full).map(({ space }) => `${space}`),
    ),
    ...line(
      'At sunrise',
      marches.map(({ from, to }) => `${from} → ${to}`),
    ),
    ...(doom ? [`The next sunrise would lose the legend. ${doom}`] : []),
    ...line('Open to the other heroes', asides),
  ].join('\n');
}
