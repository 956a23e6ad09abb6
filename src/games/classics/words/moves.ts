// Moves, questions and the map, in words.

import type { Move } from '../../../engine/game.ts';
import { capital, count, listed, percent } from '../../../engine/words.ts';
import { gapTo, isEngaged } from '../board/bodies.ts';
import { COMPASS, type Hex, hexOf, labelOf } from '../board/hex.ts';
import { isHidden, seenAt, visibleFoesOf } from '../board/hiding.ts';
import { waysOf } from '../board/reach.ts';
import type { Way } from '../board/ways.ts';
import { displayName, hasABow, heldBy } from '../combat/arms.ts';
import { chanceToStrike } from '../combat/attacks.ts';
import { breaksFreeOn } from '../combat/brawl.ts';
import { adjDx, hasFullHands } from '../combat/dexterity.ts';
import { nameOfEffect } from '../combat/effects.ts';
import { activeIn, castingAfter, hitsOf, isMode, lossByBlow, oddsOf } from '../combat/odds.ts';
import { isStrengthSecret } from '../combat/strength.ts';
import { spellOf, titleOf } from '../magic/book/index.ts';
import { aimOf, costOf } from '../magic/choices.ts';
import { contextOf } from '../scenarios/index.ts';
import { traitsInWords } from '../staging/special.ts';
import {
  type Casting,
  type Effect,
  effectOn,
  type Figure,
  fights,
  figureAt,
  figureNamed,
  isOut,
  LAST_TURN,
  type Mode,
  partsOf,
  present,
  type State,
  strengthLeft,
} from '../state.ts';
import { mayShoot } from '../turn/actions.ts';
import { powerOf } from '../turn/agenda.ts';
import { type Deed, mostMoveFor } from '../turn/move-limits.ts';
import { dashLimit, weaponPickedUp } from '../turn/movement.ts';
import { askAboutCasting, askAboutUpkeep, castingInWords, describeUpkeep, thingsInHand, whyNotCast } from './spells.ts';

/** For a figure that is yet to move. */
const hasAShot = (state: State, figure: Figure): boolean =>
  hasABow(figure) && !(figure.turn.pinned && isEngaged(state, figure));

/** What a figure could still do after moving so far. */
function stillOpen(state: State, figure: Figure, moved: number): string {
  const leaves = (deed: Deed): boolean => moved <= mostMoveFor(figure, deed);
  if (!leaves('strike')) return 'no action';
  const weapon = heldBy(figure);
  return listed(
    [
      'attack',
      ...(weapon?.throws && !isEngaged(state, figure) ? ['throw'] : []),
      ...(leaves('shoot') && hasAShot(state, figure) ? ['shoot'] : []),
      ...(leaves('ready') && figure.carried.length > 0 ? ['change weapons'] : []),
      ...(leaves('defend') ? ['defend'] : []),
      ...(leaves('cast') && figure.spells.length > 0 && !hasFullHands(figure) ? ['cast'] : []),
    ],
    'or',
  );
}

function hazardsInWords({ hits, slips }: Way): string {
  return `${hits ? `, through fire for ${count(hits, 'hit')}` : ''}${slips ? `, with ${count(slips, 'roll')} not to slip` : ''}`;
}

export function describeWalk(state: State, figure: Figure, hex: Hex, way: Way): string {
  const { moved } = way;
  if (moved === 0) return 'Turn on the spot';
  const near = visibleFoesOf(state, figure)
    .filter((foe) => gapTo(foe, hex) <= 1)
    .map(({ name }) => name);
  return `Move ${count(moved, 'hex', 'hexes')} to ${labelOf(hex)}${near.length > 0 ? `, next to ${listed(near)}` : ''}${hazardsInWords(way)}; then ${stillOpen(state, figure, moved)}`;
}

const PLAIN: Record<string, string> = {
  first: 'Move first',
  last: 'Move last',
  hold: 'Hold the rest',
  defend: 'Defend: blows need four dice',
  dodge: 'Dodge: missiles need four dice',
  drop: 'Drop prone',
  tail: 'Sweep the tail',
  'draw-dagger': 'Draw the dagger (1–3 on a die)',
  'free-hands': 'Drop arms, to cast',
  agree: 'Accept the grapple',
  follow: 'Follow',
  cancel: 'Choose another action',
  done: 'Cast it on these',
  'push:off': 'Drive him off the field',
  'push:down': 'Push: he rolls DX or falls',
};
const PASSES: Record<string, string> = {
  act: 'No action',
  react: 'Stand firm',
  consent: 'Refuse',
  push: 'Do not push',
  follow: 'Stay here',
  offer: 'Not now',
};
const STRIKES: Record<Mode, string> = { attack: 'Attack', throw: 'Throw at', shoot: 'Shoot at', breathe: 'Breathe on' };

const hitsInWords = ([least, most]: [number, number]): string =>
  least === most ? count(most, 'hit') : `${least}–${most} hits`;

function isOwnDeath(state: State, caster: Figure, casting: Casting): boolean {
  const [spell, aim] = [spellOf(casting.spell), aimOf(state, caster, casting)];
  return spell.isDeadly === true && strengthLeft(caster) - costOf(spell, aim) <= 1;
}

export function warning(state: State, move: Move): string | undefined {
  const figure = activeIn(state);
  const casting = figure && castingAfter(state, move);
  if (figure && casting && isOwnDeath(state, figure, casting))
    return `If it works, it is the end of ${figure.name} too.`;
  const loss = lossByBlow(state, move);
  return loss && `A hit could lose the fight: “${loss.reason}”`;
}

export function describe(state: State, move: Move): string {
  const context = contextOf(state);
  const figure = activeIn(state);
  const [verb, subject] = partsOf(move);
  const plain = PLAIN[move] ?? powerOf(context, move)?.label;
  if (plain || !figure) return plain ?? move;
  const { kind } = present(state);
  const named = (id: string): string => figureNamed(state, id).name;
  const chance = percent(oddsOf(state, move)?.chance ?? 0);
  const casting = castingAfter(state, move);
  if (casting) return `${verb === 'cast' ? 'Cast ' : ''}${castingInWords(state, figure, casting)}: ${chance}`;
  if (kind === 'upkeep') return describeUpkeep(state, figure, move);
  if (verb === 'disbelieve') return `Disbelieve ${named(subject)}: ${chance} if unreal`;
  if (verb === 'untie') return `Untie ${subject === figure.id ? 'the rope' : named(subject)}: ${chance}`;
  if (verb === 'wake') return `Shake ${named(subject)} awake`;
  if (verb === 'strike-at') return `Strike blindly at ${subject}: ${chance}, if somebody is there`;
  if (isMode(verb)) return `${STRIKES[verb]} ${named(subject)}: ${chance}, ${hitsInWords(hitsOf(state, move))}`;
  if (verb === 'go' || verb === 'dash') {
    const [hex, ways] = [hexOf(subject), waysOf(state, figure)];
    return describeWalk(
      state,
      figure,
      hex,
      ways.safest(hex, verb === 'dash' ? dashLimit(figure, ways, hex) : undefined),
    );
  }
  if (verb === 'stand') return oddsOf(state, move) ? `Stand up on the slippery floor: ${chance}` : 'Stand up';
  if (verb === 'stay') return kind === 'face' ? `Face ${COMPASS[figure.facing]}` : 'Stay';
  if (verb === 'face') return `Face ${COMPASS[Number(subject)]}`;
  if (verb === 'pass') return PASSES[kind] ?? 'Pass';
  if (verb === 'pick-up') return `Pick up the ${displayName(weaponPickedUp(context, figure, move) ?? 'weapon')}`;
  if (verb === 'select') return `Move ${named(subject)} next`;
  if (verb === 'grapple') return `Grapple ${named(subject)}`;
  if (verb === 'hand') return `Hand the spear to ${named(subject)}`;
  if (verb === 'break-free') return `Break free to ${subject}: ${percent(breaksFreeOn(state, figure) / 6)}`;
  if (verb === 'ready') return `Ready the ${displayName(subject)}`;
  if (verb === 'cast') return `Cast ${displayName(partsOf(subject)[0])} on ${named(partsOf(subject)[1])}: ${chance}`;
  return `${capital(displayName(verb))} to ${subject}`;
}

const whatStopsHisSpells = (figure: Figure): string =>
  figure.spells.length > 0 && hasFullHands(figure) ? ` No spell with the ${listed(thingsInHand(figure))} ready.` : '';

export function prompt(state: State): string {
  const figure = activeIn(state);
  if (state.outcome) return state.outcome.reason;
  const step = present(state);
  if (!figure) return 'You have the initiative. Move first, or wait and move last?';
  const { name } = figure;
  if (step.kind === 'react') {
    const attacker = figureAt(state, step.attacker);
    const [open, guarded] = ([3, 4] as const).map((dice) =>
      percent(chanceToStrike(contextOf(state), attacker, figure, step.casting ? 'spell' : step.mode, dice)),
    );
    const spell = step.casting ? `${titleOf(step.casting.spell)} ` : '';
    return `${attacker.name} aims ${spell}at ${name}, with ${open} to hit.${figure.turn.acted ? '' : ` Guarding would make it ${guarded}, and cost ${name}’s action.`}`;
  }
  if (step.kind === 'casting') return askAboutCasting(state, figure, step.casting);
  if (step.kind === 'upkeep') return askAboutUpkeep(state, figure);
  if (step.kind === 'consent') return `${figureAt(state, step.attacker).name} wants to grapple ${name}.`;
  if (step.kind === 'push') return `${name} may force ${figureAt(state, step.victim).name} back one hex.`;
  if (step.kind === 'follow') return `${name} may follow.`;
  if (step.kind === 'face') return `Which way does ${name} face?`;
  if (step.kind === 'offer') return `${name} may ask for aid, once in the fight.`;
  if (step.kind === 'act') return `Choose an action for ${name}.${whatStopsHisSpells(figure)}`;
  if (figure.status === 'entering')
    return `${name} is outside, and comes in by a door. Choose a hex: up to ${mostMoveFor(figure, 'strike')} from it leaves an attack.`;
  const casts = figure.spells.length > 0 && !hasFullHands(figure);
  if (figure.posture === 'prone')
    return `${name} is down. Standing up takes the turn${casts ? '; staying down leaves a spell' : ''}.`;
  if (effectOn(figure, 'averted')) return `Avert drives ${name} away from its caster.`;
  if (casts && !isEngaged(state, figure)) return `Move ${name}. Up to 1 hex leaves a spell.`;
  return fights(figure) && isEngaged(state, figure)
    ? `${name} is engaged, and may shift one hex${hasAShot(state, figure) ? ' before one last shot' : ''}.`
    : `Move ${name}. Up to ${count(mostMoveFor(figure, 'strike'), 'hex', 'hexes')} leaves an attack.`;
}

export function whyNot(state: State, move: Move): string | undefined {
  const [verb, subject] = partsOf(move);
  const figure = activeIn(state);
  if (!figure) return undefined;
  if (verb === 'go' && present(state).kind === 'movement') return `${figure.name} cannot end a move on ${subject}.`;
  if (verb === 'cast' && present(state).kind === 'act' && figure.spells.length > 0)
    return whyNotCast(state, figure, partsOf(subject)[0]);
  if (verb === 'disbelieve' && present(state).kind === 'act')
    return 'Only a figure that is no being can disbelieve: a foe’s being in its sight, after a move of at most 1 hex.';
  if (verb === 'shoot' && present(state).kind === 'act' && !mayShoot(state, figure))
    return `${figure.name} is engaged, and the turn for one last shot is over.`;
  return verb === 'attack' && present(state).kind === 'act'
    ? `${figure.name} can strike only a foe in a front hex, after at most half a move.`
    : undefined;
}

function effectInWords({ turn }: State, effect: Effect): string {
  const { origin, until } = effect;
  return origin && until < LAST_TURN
    ? `${nameOfEffect(effect)} (${until === turn ? 'this turn' : `to turn ${until}`})`
    : nameOfEffect(effect);
}

function natureInWords(state: State, { being }: Figure): string[] {
  if (!being) return [];
  const nature = being.secret?.nature ?? (being.isProven ? 'real' : 'real or not');
  return [
    `${figureAt(state, being.master).name}’s, ${nature === 'illusion' || nature === 'image' ? `an ${nature}` : nature}`,
  ];
}

/** Everything about a figure that is out of the ordinary. */
export function conditionOf(state: State, figure: Figure): string[] {
  if (isOut(figure)) return [figure.status];
  if (!fights(figure)) return [figure.status, ...traitsInWords(state, figure)];
  return [
    ...(figure.posture === 'standing' ? [] : [figure.posture]),
    ...(figure.posture === 'standing' && isEngaged(state, figure) ? ['engaged'] : []),
    ...(figure.turn.stance === 'none' ? [] : [figure.turn.stance]),
    ...(figure.flight === null ? [] : ['fleeing']),
    ...(figure.reeling ? ['reeling'] : []),
    ...(isHidden(figure) ? ['hidden'] : []),
    ...natureInWords(state, figure),
    ...figure.effects.map((effect) => effectInWords(state, effect)),
    ...traitsInWords(state, figure),
  ];
}

export const gearOf = ({ weapon, carried, armour, shield }: Figure): string =>
  [
    displayName(weapon ?? 'bare hands'),
    ...(armour === 'none' ? [] : [displayName(armour)]),
    ...(shield === 'none' ? [] : [`${shield} shield`]),
    ...carried.map((spare) => `spare ${displayName(spare)}`),
  ].join(', ');

function placeInWords(figure: Figure, seat: string | null | undefined): string {
  return isHidden(figure) && figure.home !== seat
    ? `last seen at ${labelOf(seenAt(figure))}`
    : `at ${labelOf(figure.at)} facing ${COMPASS[figure.facing]}`;
}

export const summaryOf = (state: State & { seat?: string | null }, figure: Figure): string =>
  `${figure.name} (${capital(figure.side)}): ${[`ST ${isStrengthSecret(figure) ? 'at most ' : ''}${Math.max(0, strengthLeft(figure))} of ${figure.st}`, `adjDX ${adjDx(state, figure)}`, gearOf(figure), ...(fights(figure) ? [placeInWords(figure, state.seat)] : []), ...conditionOf(state, figure)].join('; ')}.`;
