// A position as text, for the terminal.
import { partsOf } from '../actions.ts';
import { CREATURES, rulesOfFigure, spaceName } from '../board/creatures.ts';
import { FOG_FACES } from '../board/fog.ts';
import { neighbours } from '../board/graph.ts';
import { forecast } from '../forecast.ts';
import { nameOf } from '../heroes/heroes.ts';
import { hourOf, RETIRED, sharesTime } from '../heroes/time.ts';
import { itemName } from '../items/item-rules.ts';
import type { Context } from '../legend.ts';
import type { Hero } from '../pieces.ts';
import { movesOf } from '../rules.ts';
import { partyOf } from '../state.ts';
import type { View } from '../view.ts';

function heroLine(context: Context, hero: Hero): string {
  const facts = [
    hero.asleep ? 'day ended' : `hour ${hourOf(context.state, hero)}`,
    `${hero.strength} strength`,
    `${hero.willpower} willpower`,
    `${hero.gold} gold`,
    ...hero.items.map((item) => itemName(context, item)),
  ];
  return `${nameOf(hero)} on ${hero.space} (next to ${neighbours(hero.space).join(' ')}): ${facts.join(', ')}`;
}

/** The free actions of the other heroes, but for the many ways to part with a thing. */
const openToOthers = (context: Context, { order, seat }: View): string[] =>
  order
    .filter((id) => id !== seat)
    .flatMap((id) =>
      movesOf(context, id)
        .filter((move) => !['give', 'drop'].includes(partsOf(move)[0]))
        .map((move) => `${id} ${move}`),
    );

export function picture(context: Context, view: View): string {
  const { marches, cautions, doom } = forecast(context);
  const lists = {
    'Time markers': sharesTime(view) ? view.markers.map((hour) => (hour === RETIRED ? 'retired' : hour)) : [],
    Creatures: view.creatures.map(({ kind, space }) => `${CREATURES[kind].name} ${space}`),
    Figures: view.figures.map(({ id, space }) => `${rulesOfFigure(context, id).name} ${space}`),
    Tokens: view.tokens.map((token) => `${itemName(context, token)} on ${token.space}`),
    Fog: view.fog.map(({ space, face }) => (face ? `${space} (${FOG_FACES[face].name})` : space)),
    'Full wells': view.wells.filter(({ full }) => full).map(({ space }) => space),
    'At sunrise': marches.map(({ from, to }) => `${from} → ${spaceName(to)}`),
    'Open to the other heroes': openToOthers(context, view),
  };
  return [
    `Day ${view.day}. The narrator is on ${view.narrator}.`,
    ...view.goals.map(
      ({ text, progress, deadline, done }) => `[${done ? 'x' : ' '}] ${text}, before ${deadline}. ${progress}`,
    ),
    ...partyOf(view).map((hero) => heroLine(context, hero)),
    ...Object.entries(lists).flatMap(([title, parts]) => (parts.length > 0 ? `${title}: ${parts.join(', ')}` : [])),
    ...cautions,
    ...(doom ? [`The next sunrise would lose the legend. ${doom.warning}`] : []),
  ].join('\n');
}
