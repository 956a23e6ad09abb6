// What stands and lies on a space, for the map and for the space's panel.

import type { Phrase } from '../../../../../engine/language/message.ts';
import { sumOf } from '../../../../../engine/sum.ts';
import { capital } from '../../../../../engine/words.ts';
import { foeOf } from '../../../../../games/andor/base/battle/foes.ts';
import { battleFor, creatureTarget, figureTargets } from '../../../../../games/andor/base/battle/targets.ts';
import { rulesOfFigure } from '../../../../../games/andor/base/board/creatures.ts';
import { FOG_FACES } from '../../../../../games/andor/base/board/fog.ts';
import { openWells } from '../../../../../games/andor/base/heroes/free-actions.ts';
import { nameOf } from '../../../../../games/andor/base/heroes/heroes.ts';
import { aboutItem, itemTitle } from '../../../../../games/andor/base/items/item-rules.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import type { Creature, Figure, Target } from '../../../../../games/andor/base/pieces.ts';
import { heroesOn, heroOf, tokensOn } from '../../../../../games/andor/base/state.ts';
import { inFull } from '../battle/battle-sums.ts';
import { BEASTS, itemPicture, PORTRAITS } from '../pictures.ts';

export interface Content {
  key: string;
  /** As a heading. */
  name: Phrase;
  says: Phrase;
  picture: string;
  shape: 'hero' | 'beast' | 'friend' | 'thing';
  /** Further classes. */
  look: string;
}

type FigureContents = (context: Context, figure: Figure) => Content[];

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** As it would meet the hero whose turn it is. */
export function numbersOf(context: Context, target: Target | undefined): string | undefined {
  const foe = target && foeOf(context, target);
  if (!target || !foe || foe.peaceful) return undefined;
  const { state } = context;
  const battle = battleFor(context, target, [heroOf(state, state.active)]);
  const sum = inFull(sumOf('', foe.strength(state, battle)));
  return foe.oneRound ? `${sum}.` : `${sum}; ${battle.willpower} willpower.`;
}

function creatureContent(context: Context, creature: Creature): Content {
  const { kind, mark, still } = creature;
  const target = creatureTarget(creature);
  const foe = foeOf(context, target);
  const alike = context.state.creatures.filter((other) => other.kind === kind);
  const isWorthless = context.cards.some((card) => card.worthless?.(context.state, creature));
  return {
    // It slides on the map for as long as none of its kind comes or goes.
    key: `${kind} ${alike.indexOf(creature)} of ${alike.length}`,
    name: capital(foe.name(context.state, target)),
    says: sentences(
      numbersOf(context, target),
      foe.about,
      still && 'It does not march.',
      isWorthless && 'Its fall brings no reward, and does not move the narrator.',
    ),
    picture: BEASTS[kind],
    shape: 'beast',
    look: sentences(kind, mark && 'marked'),
  };
}

export function figureContent(context: Context, figure: Figure, picture: string): Content {
  const { name, about } = rulesOfFigure(context, figure.id);
  const [target] = figureTargets([figure]);
  const isEnemy = target !== undefined && !foeOf(context, target).duel;
  return {
    key: figure.id,
    name: capital(name),
    says: sentences(numbersOf(context, target), about),
    picture,
    shape: isEnemy ? 'beast' : 'friend',
    look: isEnemy ? 'villain' : '',
  };
}

export function contentsOf(context: Context, at: number, figureContents: FigureContents): Content[] {
  const { state } = context;
  const isHere = ({ space }: { space: number }): boolean => space === at;
  const figures = state.figures.filter(isHere).flatMap((figure) => figureContents(context, figure));
  // Enemies come first, so that a crowd never hides them.
  return [
    ...figures.filter(({ shape }) => shape === 'beast'),
    ...state.creatures.filter(isHere).map((creature) => creatureContent(context, creature)),
    ...heroesOn(state, at).map(
      (hero): Content => ({
        key: hero.id,
        name: nameOf(hero),
        says: '',
        picture: PORTRAITS[hero.id],
        shape: 'hero',
        look: sentences(hero.id, hero.id === state.active && 'active'),
      }),
    ),
    ...figures.filter(({ shape }) => shape !== 'beast'),
    ...tokensOn(state, at).map(
      (token, index): Content => ({
        key: `${at} ${index}`,
        name: itemTitle(context, token),
        says: aboutItem(context, token),
        picture: itemPicture(token),
        shape: 'thing',
        look: token.faceDown ? 'hidden' : '',
      }),
    ),
    ...state.wells.filter(isHere).map(
      (well): Content => ({
        key: `${at} well`,
        name: well.full ? 'Well' : 'Empty well',
        says: openWells(context).includes(well)
          ? '3 willpower. It refills at sunrise, unless a hero stands here.'
          : 'Its water is needed for a goal, so nobody may drink from it now.',
        picture: icon('well'),
        shape: 'thing',
        look: well.full ? 'well' : 'hidden',
      }),
    ),
    ...state.fog.filter(isHere).map(
      ({ face }): Content => ({
        key: `${at} fog`,
        name: face ? `Fog with ${FOG_FACES[face].name}` : 'Fog',
        says: 'A move that ends here sets it off.',
        picture: icon('fog'),
        shape: 'thing',
        look: 'fog',
      }),
    ),
  ];
}
