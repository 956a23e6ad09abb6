// What a move does, in words.

import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { capital, count, listed, percent } from '../../../engine/words.ts';
import { gapTo, isEngaged } from '../board/bodies.ts';
import { COMPASS, type Hex, labelOf } from '../board/hex.ts';
import { visibleFoesOf } from '../board/hiding.ts';
import { waysOf } from '../board/reach.ts';
import type { Way } from '../board/ways.ts';
import { displayName, hasABow, heldBy } from '../combat/arms.ts';
import { breaksFreeOn } from '../combat/brawl.ts';
import { hasFullHands } from '../combat/dexterity.ts';
import { activeIn, choicesAfter, hitsOf, lossByBlow, oddsOf } from '../combat/odds.ts';
import { type Figure, strengthLeft } from '../figure.ts';
import { spellOf } from '../magic/book/index.ts';
import { castingOf, costOf } from '../magic/choices.ts';
import { isAttack, type ParsedMove, parseMove } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import { type CastingChoices, figureNamed, type Mode, present, type State } from '../state.ts';
import { powerOf } from '../turn/agenda.ts';
import { type Deed, mostMoveFor } from '../turn/move-limits.ts';
import { dashLimit, weaponPickedUp } from '../turn/movement.ts';
import { castingInWords, describeUpkeep } from './spells.ts';

/** For a figure that is yet to move. */
export const hasAShot = (state: State, figure: Figure): boolean =>
  hasABow(figure) && !(figure.turn.pinned && isEngaged(state, figure));

/** What a figure could still do after moving so far. */
function stillOpen(state: State, figure: Figure, moved: number): string {
  const leaves = (deed: Deed): boolean => moved <= mostMoveFor(figure, deed);
  if (!leaves('strike')) return 'no action';
  const weapon = heldBy(figure);
  const deeds = [
    'attack',
    ...(weapon?.throws && !isEngaged(state, figure) ? ['throw'] : []),
    ...(leaves('shoot') && hasAShot(state, figure) ? ['shoot'] : []),
    ...(leaves('ready') && figure.carried.length > 0 ? ['change weapons'] : []),
    ...(leaves('defend') ? ['defend'] : []),
    ...(leaves('cast') && figure.spells.length > 0 && !hasFullHands(figure) ? ['cast'] : []),
  ];
  return listed(deeds, 'or');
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

function isOwnDeath(state: State, caster: Figure, choices: CastingChoices): boolean {
  const [spell, casting] = [spellOf(choices.spell), castingOf(state, caster, choices)];
  return spell.isDeadly === true && strengthLeft(caster) - costOf(spell, casting) <= 1;
}

export function warning(state: State, text: Move): string | undefined {
  const [move, figure] = [parseMove(text), activeIn(state)];
  const choices = figure && choicesAfter(state, move);
  if (figure && choices && isOwnDeath(state, figure, choices))
    return `If it works, it is the end of ${figure.name} too.`;
  const loss = lossByBlow(state, move);
  return loss && `A hit could lose the fight: “${loss.reason}”`;
}

function describeFor(state: State, figure: Figure, move: ParsedMove): string | undefined {
  const { kind } = present(state);
  const odds = oddsOf(state, move);
  const chance = percent(odds?.chance ?? 0);
  const choices = choicesAfter(state, move);
  if (choices) return `${move.verb === 'cast' ? 'Cast ' : ''}${castingInWords(state, figure, choices)}: ${chance}`;
  if (kind === 'upkeep') return describeUpkeep(state, figure, move);
  const named = (id: string): string => figureNamed(state, id).name;
  if (isAttack(move))
    return `${STRIKES[move.verb]} ${named(move.figure)}: ${chance}, ${hitsInWords(hitsOf(state, move))}`;
  switch (move.verb) {
    case 'go':
    case 'dash': {
      const ways = waysOf(state, figure);
      const limit = move.verb === 'dash' ? dashLimit(figure, ways, move.hex) : undefined;
      return describeWalk(state, figure, move.hex, ways.safest(move.hex, limit));
    }
    case 'stand':
      return odds ? `Stand up on the slippery floor: ${chance}` : 'Stand up';
    case 'stay':
      return kind === 'face' ? `Face ${COMPASS[figure.facing]}` : 'Stay';
    case 'face':
      return `Face ${COMPASS[move.facing]}`;
    case 'pass':
      return PASSES[kind] ?? 'Pass';
    case 'pick-up':
      return `Pick up the ${displayName(weaponPickedUp(contextOf(state), figure, move))}`;
    case 'select':
      return `Move ${named(move.figure)} next`;
    case 'grapple':
      return `Grapple ${named(move.figure)}`;
    case 'hand':
      return `Hand the spear to ${named(move.figure)}`;
    case 'break-free':
      return `Break free to ${labelOf(move.hex)}: ${percent(breaksFreeOn(state, figure) / 6)}`;
    case 'ready':
      return `Ready the ${displayName(move.weapon)}`;
    case 'cast':
      return `Cast ${displayName(move.spell)} on ${named(move.subject)}: ${chance}`;
    case 'disbelieve':
      return `Disbelieve ${named(move.figure)}: ${chance} if unreal`;
    case 'untie':
      return `Untie ${move.figure === figure.id ? 'the rope' : named(move.figure)}: ${chance}`;
    case 'wake':
      return `Shake ${named(move.figure)} awake`;
    case 'strike-at':
      return `Strike blindly at ${labelOf(move.hex)}: ${chance}, if somebody is there`;
    case 'disengage':
    case 'push':
    case 'follow':
      return `${capital(move.verb)} to ${labelOf(sure(move.hex))}`;
    default:
      return undefined;
  }
}

export function describe(state: State, move: Move): string {
  const figure = activeIn(state);
  const plain = PLAIN[move] ?? powerOf(contextOf(state), move)?.label;
  return plain ?? (figure && describeFor(state, figure, parseMove(move))) ?? move;
}
