// What stands and lies on a space, for the map and for the space's panel.

import type { Phrase } from '../../../../../engine/language/message.ts';
import { asLabel, sentences } from '../../../../../engine/phrases.ts';
import { formatSum, type Sum, sumOf } from '../../../../../engine/sum.ts';
import { foeOf } from '../../../../../games/andor/base/battle/foes.ts';
import { battleFor, creatureTarget, figureTargets } from '../../../../../games/andor/base/battle/targets.ts';
import { rulesOfFigure } from '../../../../../games/andor/base/board/creatures.ts';
import { FOG_FACES } from '../../../../../games/andor/base/board/fog.ts';
import { openWells } from '../../../../../games/andor/base/heroes/free-actions.ts';
import { USUAL_HERO } from '../../../../../games/andor/base/heroes/heroes.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import { say } from '../../../../../games/andor/base/messages/index.ts';
import type { Creature, Figure, Target } from '../../../../../games/andor/base/pieces.ts';
import { heroesOn, heroOf, tokensOn } from '../../../../../games/andor/base/state.ts';
import { aboutItem, foeName, itemName, nameOf, PLACES } from '../../../../../games/andor/base/words/names.ts';
import painted from '../figures/figures.pictures.ts';

import { BEASTS, itemPicture, PORTRAITS } from '../pictures.ts';

export interface Content {
  key: string;
  /** As a heading. */
  name: Phrase;
  /** It is worked out only for the space that is looked at. */
  says(): Phrase;
  picture: string;
  /** The address of its painted figure. Without one, it is a token with the picture. */
  figure?: string | undefined;
  shape: 'hero' | 'beast' | 'friend' | 'thing';
  /** Further classes. */
  look: string;
}

type FigureContents = (context: Context, figure: Figure) => Content[];

/** "Space 17", or "Tree of Songs 57". */
export const spaceTitle = (space: number): Phrase =>
  say('space-title', { place: PLACES[space] ?? say('unnamed-place'), space });

/** A sum of one term needs no total. */
function inFull(sum: Sum): Phrase {
  const [only, second] = sum.terms;
  return only && !second ? say('single-term', { amount: only[0], why: only[1] }) : formatSum(sum);
}

/** As it would meet the hero whose turn it is. */
export function numbersOf(context: Context, target: Target | undefined): Phrase | undefined {
  const foe = target && foeOf(context, target);
  if (!target || !foe || foe.peaceful) return undefined;
  const { state } = context;
  const battle = battleFor(context, target, [heroOf(state, state.active)]);
  const sum = inFull(sumOf('', foe.strength(state, battle)));
  return foe.oneRound ? say('foe-strength', { sum }) : say('foe-numbers', { sum, willpower: battle.willpower });
}

function creatureContent(context: Context, creature: Creature): Content {
  const { kind, mark, still } = creature;
  const target = creatureTarget(creature);
  const foe = foeOf(context, target);
  const alike = context.state.creatures.filter((other) => other.kind === kind);
  const isWorthless = (): boolean => context.cards.some((card) => card.worthless?.(context.state, creature));
  return {
    // It slides on the map for as long as none of its kind comes or goes.
    key: `${kind} ${alike.indexOf(creature)} of ${alike.length}`,
    name: asLabel(foeName(context, target)),
    says: () =>
      sentences(
        numbersOf(context, target),
        foe.about,
        still && say('about-still'),
        isWorthless() && say('about-worthless'),
      ),
    picture: BEASTS[kind],
    figure: painted[kind],
    shape: 'beast',
    look: mark ? `${kind} marked` : kind,
  };
}

export function figureContent(context: Context, figure: Figure, picture: string, painting: string): Content {
  const { name, about } = rulesOfFigure(context, figure.id);
  const [target] = figureTargets([figure]);
  const isEnemy = target !== undefined && !foeOf(context, target).duel;
  return {
    key: figure.id,
    name: asLabel(name),
    says: () => sentences(numbersOf(context, target), about),
    picture,
    figure: painting,
    shape: isEnemy ? 'beast' : 'friend',
    look: isEnemy ? 'marked' : '',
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
        says: () => '',
        picture: PORTRAITS[hero.id],
        figure: painted[hero.id],
        shape: 'hero',
        look: hero.id === state.active ? `${hero.id} active` : hero.id,
      }),
    ),
    ...figures.filter(({ shape }) => shape !== 'beast'),
    ...tokensOn(state, at).map(
      (token, index): Content => ({
        key: `${at} ${index}`,
        name: asLabel(itemName(context, token)),
        says: () => aboutItem(context, token),
        picture: itemPicture(token),
        figure: token.kind === 'farmer' ? painted.farmer : undefined,
        shape: 'thing',
        look: token.faceDown ? 'hidden' : '',
      }),
    ),
    ...state.wells.filter(isHere).map(
      (well): Content => ({
        key: `${at} well`,
        name: say(well.full ? 'well' : 'empty-well'),
        says: () =>
          openWells(context).includes(well)
            ? say('about-well', { gain: USUAL_HERO.wellGain })
            : say('about-reserved-well'),
        picture: icon('well'),
        figure: painted[well.full ? 'well' : 'empty-well'],
        shape: 'thing',
        look: '',
      }),
    ),
    ...state.fog.filter(isHere).map(
      ({ face }): Content => ({
        key: `${at} fog`,
        name: face ? say('fog-with', { face: FOG_FACES[face].name }) : say('page-fog'),
        says: () => say('about-fog'),
        picture: icon('fog'),
        figure: painted.fog,
        shape: 'thing',
        look: '',
      }),
    ),
  ];
}
