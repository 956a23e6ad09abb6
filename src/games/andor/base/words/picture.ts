// A position as text, for the terminal.

import type { Phrase } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { lines, sentences } from '../../../../engine/phrases.ts';
import { partsOf } from '../actions.ts';
import { FOG_FACES } from '../board/fog.ts';
import { neighbours } from '../board/graph.ts';
import { doomHeadline, forecast } from '../forecast.ts';
import { hourOf, RETIRED, sharesTime } from '../heroes/time.ts';
import type { Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero } from '../pieces.ts';
import { movesOf } from '../rules.ts';
import { partyOf } from '../state.ts';
import type { View } from '../view.ts';
import { creatureName, figureName, itemName, nameOf, spaceName } from './names.ts';

function heroLine(context: Context, hero: Hero): Phrase {
  const { space, strength, willpower, gold } = hero;
  const facts = [
    hero.asleep ? say('picture-day-ended') : say('picture-hour', { hour: hourOf(context.state, hero) }),
    say('picture-goods', { strength, willpower, gold }),
    ...hero.items.map((item) => itemName(context, item)),
  ];
  return say('picture-hero', { hero: nameOf(hero), space, neighbours: neighbours(space).join(' '), facts });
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

export function picture(context: Context, view: View): Phrase {
  const { marches, cautions, doom } = forecast(context);
  const markers = sharesTime(view) ? view.markers : [];
  const lists = {
    markers: markers.map((hour) => (hour === RETIRED ? say('picture-retired') : hour)),
    creatures: view.creatures.map(({ kind, space }) => say('picture-piece', { name: creatureName(kind), space })),
    figures: view.figures.map(({ id, space }) => say('picture-piece', { name: figureName(context, id), space })),
    tokens: view.tokens.map((token) => say('picture-token', { item: itemName(context, token), space: token.space })),
    fog: view.fog.map(({ space, face }) =>
      face ? say('picture-known-fog', { space, face: FOG_FACES[face].name }) : space,
    ),
    wells: view.wells.filter(({ full }) => full).map(({ space }) => space),
    marches: marches.map(({ from, to }) => say('way', { from, to: spaceName(to) })),
    others: openToOthers(context, view),
  };
  return lines(
    say('picture-day', { day: view.day, letter: view.narrator }),
    ...view.goals.map(({ translatable: { text, progress }, deadline, done }) =>
      say('picture-goal', { done, goal: text, deadline, progress }),
    ),
    ...partyOf(view).map((hero) => heroLine(context, hero)),
    ...keysOf(lists).map((id) => lists[id].length > 0 && say(`picture-${id}`, { parts: lists[id] })),
    ...cautions,
    doom && sentences(doomHeadline(context), doom.warning),
  );
}
