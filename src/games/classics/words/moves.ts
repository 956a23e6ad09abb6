// What a move does, in words.

import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { gapTo, isEngaged } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { labelOf } from '../board/hex.ts';
import { visibleFoesOf } from '../board/hiding.ts';
import { waysOf } from '../board/reach.ts';
import type { Way } from '../board/ways.ts';
import { hasABow, heldBy } from '../combat/arms.ts';
import { breaksFreeOn, DAGGER_DRAWN } from '../combat/brawl.ts';
import { hasFullHands } from '../combat/dexterity.ts';
import { activeIn, choicesAfter, hitsOf, lossByBlow, oddsOf } from '../combat/odds.ts';
import type { Figure } from '../figure.ts';
import { strengthLeft } from '../figure.ts';
import { spellOf } from '../magic/book/index.ts';
import { castingOf, costOf } from '../magic/choices.ts';
import { say } from '../messages/index.ts';
import type { ParsedMove } from '../notation.ts';
import { isAttack, parseMove } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import type { CastingChoices, State } from '../state.ts';
import { present } from '../state.ts';
import { powerOf } from '../turn/agenda.ts';
import type { Deed } from '../turn/move-limits.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import { dashLimit, weaponPickedUp } from '../turn/movement.ts';
import type { Named } from './names.ts';
import { actionName, directionName, nameById, nameOf, spellName, weaponName } from './names.ts';
import { castingInWords, describeUpkeep } from './spells.ts';

/** For a figure that is yet to move. */
export const hasAShot = (state: State, figure: Figure): boolean =>
  hasABow(figure) && !(figure.turn.pinned && isEngaged(state, figure));

/** What a figure could still do after moving so far. */
function stillOpen(state: State, figure: Figure, moved: number): Named<'action'>[] {
  const leaves = (deed: Deed): boolean => moved <= mostMoveFor(figure, deed);
  if (!leaves('strike')) return [];
  const actions = [
    'attack',
    heldBy(figure)?.throws === true && !isEngaged(state, figure) && 'throw',
    leaves('shoot') && hasAShot(state, figure) && 'shoot',
    leaves('ready') && figure.carried.length > 0 && 'ready',
    leaves('defend') && 'defend',
    leaves('cast') && figure.spells.length > 0 && !hasFullHands(figure) && 'cast',
  ] as const;
  return actions.filter((action) => action !== false);
}

export function describeWalk(state: State, figure: Figure, hex: Hex, { moved, hits, slips }: Way): Phrase {
  if (moved === 0) return say('move-turn');
  const foes = visibleFoesOf(state, figure)
    .filter((foe) => gapTo(foe, hex) <= 1)
    .map((foe) => nameOf(state, foe));
  const actions = stillOpen(state, figure, moved).map(actionName);
  return say('move-walk', { hexes: moved, hex: labelOf(hex), foes, hits, slips, actions });
}

const PLAIN: Record<string, Message> = {
  first: say('move-first'),
  last: say('move-last'),
  hold: say('move-hold'),
  defend: say('move-defend'),
  dodge: say('move-dodge'),
  drop: say('move-drop'),
  tail: say('move-tail'),
  'draw-dagger': say('move-draw-dagger', { most: DAGGER_DRAWN }),
  'free-hands': say('move-free-hands'),
  agree: say('move-agree'),
  follow: say('move-follow'),
  cancel: say('move-cancel'),
  done: say('move-done'),
  'push:off': say('move-push-off'),
  'push:down': say('move-push-down'),
};

function isOwnDeath(state: State, caster: Figure, choices: CastingChoices): boolean {
  const [spell, casting] = [spellOf(choices.spell), castingOf(state, caster, choices)];
  return spell.isDeadly === true && strengthLeft(caster) - costOf(spell, casting) <= 1;
}

export function warning(state: State, text: Move): Phrase | undefined {
  const [move, figure] = [parseMove(text), activeIn(state)];
  const choices = figure && choicesAfter(state, move);
  if (figure && choices && isOwnDeath(state, figure, choices))
    return say('warning-own-death', { figure: nameOf(state, figure) });
  const loss = lossByBlow(state, move);
  return loss && say('warning-loss', { reason: loss.reason });
}

function describeFor(state: State, figure: Figure, move: ParsedMove): Phrase | undefined {
  const { kind } = present(state);
  const odds = oddsOf(state, move);
  const chance = odds?.chance ?? 0;
  const choices = choicesAfter(state, move);
  if (choices)
    return say(move.verb === 'cast' ? 'move-cast' : 'move-casting', {
      ...castingInWords(state, figure, choices),
      chance,
    });
  if (kind === 'upkeep') return describeUpkeep(state, figure, move);
  if (isAttack(move)) {
    const [least, most] = hitsOf(state, move);
    const target = nameById(state, move.figure);
    return say(`move-${move.verb}`, { target, chance, least, most, isFixed: least === most });
  }
  switch (move.verb) {
    case 'go':
    case 'dash': {
      const ways = waysOf(state, figure);
      const limit = move.verb === 'dash' ? dashLimit(figure, ways, move.hex) : undefined;
      return describeWalk(state, figure, move.hex, ways.safest(move.hex, limit));
    }
    case 'stand':
      return odds ? say('move-stand-on-slippery', { chance }) : say('move-stand');
    case 'stay':
      return kind === 'face' ? say('move-face', { direction: directionName(figure.facing) }) : say('move-stay');
    case 'face':
      return say('move-face', { direction: directionName(move.facing) });
    case 'pass':
      return say('move-pass', { question: kind });
    case 'pick-up':
      return say('move-pick-up', { weapon: weaponName(state, weaponPickedUp(contextOf(state), figure, move)) });
    case 'ready':
      return say('move-ready', { weapon: weaponName(state, move.weapon) });
    case 'select':
    case 'grapple':
    case 'hand':
    case 'wake':
      return say(`move-${move.verb}`, { target: nameById(state, move.figure) });
    case 'disbelieve':
    case 'untie':
      if (move.figure === figure.id) return say('move-untie-self', { chance });
      return say(`move-${move.verb}`, { target: nameById(state, move.figure), chance });
    case 'cast':
      return say('move-speak', { spell: spellName(move.spell), target: nameById(state, move.subject), chance });
    case 'break-free':
      return say('move-break-free', { hex: labelOf(move.hex), chance: breaksFreeOn(state, figure) / 6 });
    case 'strike-at':
      return say('move-strike-at', { hex: labelOf(move.hex), chance });
    case 'disengage':
    case 'push':
    case 'follow':
      return say(`move-${move.verb}-to`, { hex: labelOf(sure(move.hex)) });
    default:
      return undefined;
  }
}

export function describe(state: State, move: Move): Phrase {
  const figure = activeIn(state);
  const plain = PLAIN[move] ?? powerOf(contextOf(state), move)?.label;
  return plain ?? (figure && describeFor(state, figure, parseMove(move))) ?? move;
}
