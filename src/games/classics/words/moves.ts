// What a move does, in words. They name no coordinates and no compass points, because a table may turn the board.

import type { Move } from '../../../engine/game.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { faces, gapTo, isEngaged } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { visibleFoesOf } from '../board/hiding.ts';
import { waysOf } from '../board/reach.ts';
import type { Way } from '../board/ways.ts';
import { hasABow, heldBy } from '../combat/arms.ts';
import { breaksFreeOn, DAGGER_DRAWN } from '../combat/brawl.ts';
import { hasFullHands } from '../combat/dexterity.ts';
import { activeIn, choicesAfter, hitsOf, lossByBlow, oddsOf } from '../combat/odds.ts';
import type { Figure } from '../figure.ts';
import { copyWith, effectOn, strengthLeft } from '../figure.ts';
import { spellOf } from '../magic/book/index.ts';
import { castingOf, costOf } from '../magic/choices.ts';
import { say } from '../messages/index.ts';
import type { MoveWith, ParsedMove } from '../notation.ts';
import { isAttack, parseMove } from '../notation.ts';
import { chanceToBlind } from '../scenarios/cyclops.ts';
import { giantOf, hasMetTheStone, isBlind } from '../scenarios/cyclops-giant.ts';
import { isInTheCave } from '../scenarios/cyclops-steps.ts';
import { contextOf } from '../scenarios/index.ts';
import type { CastingChoices, Mode, State } from '../state.ts';
import { present } from '../state.ts';
import { powerOf } from '../turn/agenda.ts';
import type { Deed } from '../turn/move-limits.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import { dashLimit, weaponPickedUp } from '../turn/movement.ts';
import type { Named } from './names.ts';
import { actionName, nameById, nameOf, weaponName } from './names.ts';
import { castingInWords, describeUpkeep } from './spells.ts';

/** For a figure that is yet to move. */
export const hasAShot = (state: State, figure: Figure): boolean =>
  hasABow(figure) && !(figure.turn.pinned && isEngaged(state, figure));

/** Whether the time has come for Odysseus to speak to the cyclops. */
export const mayTalk = (state: State, { id }: Figure): boolean =>
  isInTheCave(state) && id === 'odysseus' && hasMetTheStone(state);

/** What a figure could still do after moving so far. */
export function stillOpen(state: State, figure: Figure, moved: number): Named<'action'>[] {
  const leaves = (deed: Deed): boolean => moved <= mostMoveFor(figure, deed);
  if (!leaves('strike')) return [];
  const actions = [
    'attack',
    heldBy(figure)?.throws === true && !isEngaged(state, figure) && 'throw',
    leaves('shoot') && hasAShot(state, figure) && 'shoot',
    leaves('ready') && figure.carried.length > 0 && 'ready',
    leaves('defend') && 'defend',
    leaves('cast') && figure.spells.length > 0 && !hasFullHands(figure) && 'cast',
    leaves('cast') && mayTalk(state, figure) && 'talk',
  ] as const;
  return actions.filter((action) => action !== false);
}

export function describeWalk(state: State, figure: Figure, hex: Hex, { moved, hits, slips }: Way): Phrase {
  if (moved === 0) return say('move-turn');
  const all = visibleFoesOf(state, figure);
  const gap = all.length > 0 ? Math.min(...all.map((foe) => gapTo(foe, hex))) : 0;
  const nearest = all.filter((foe) => gapTo(foe, hex) === gap).map((foe) => nameOf(state, foe));
  const foes = gap > 1 ? nearest.slice(0, 1) : nearest;
  const actions = stillOpen(state, figure, moved).map(actionName);
  return say('move-walk', { hexes: moved, gap, foes, hits, slips, actions });
}

function describeFacing(state: State, figure: Figure, facing: number): Phrase {
  const turned = copyWith(figure, { facing });
  const foes = visibleFoesOf(state, figure).filter((foe) => faces(turned, foe));
  return say('move-face', { steps: (facing - figure.facing + 6) % 6, foes: foes.map((foe) => nameOf(state, foe)) });
}

/** What a move is called, and what it is likely to do. */
export type Promised = Record<'label' | 'effect', Phrase>;

/** A move that only this fight has: a hero's power, a thrust at the cyclops's eye, or Odysseus's words. */
export function specialInWords(state: State, text: Move): Promised | undefined {
  const [power, move] = [powerOf(contextOf(state), text), parseMove(text)];
  if (power) return { label: power.label, effect: power.effect(state) };
  const figure = activeIn(state);
  if (!figure || !isInTheCave(state)) return undefined;
  if (move.verb === 'attack' && figure.weapon === 'spear' && !isBlind(state)) {
    const [least, most] = hitsOf(state, move);
    const chance = chanceToBlind(contextOf(state), figure);
    return { label: say('move-eye'), effect: say('promise-of-eye', { chance, least, most }) };
  }
  if (move.verb !== 'cast') return undefined;
  const words = move.spell === 'confusion' ? 'confuse' : 'command';
  const chance = oddsOf(state, move)?.chance ?? 0;
  return { label: say(`move-${words}`), effect: say(`promise-of-${words}`, { chance }) };
}

const PLAIN: Record<string, Message> = {
  first: say('move-first'),
  last: say('move-last'),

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
  if (
    isInTheCave(state) &&
    move.verb === 'cast' &&
    move.spell === 'control-person' &&
    !effectOn(giantOf(state), 'confusion')
  )
    return say('warning-one-try', { chance: oddsOf(state, move)?.chance ?? 0 });
  const loss = lossByBlow(state, move);
  return loss && say('warning-loss', { reason: loss.reason });
}

function blowInWords(state: State, move: MoveWith<Mode>): Promised {
  const [least, most] = hitsOf(state, move);
  const chance = oddsOf(state, move)?.chance ?? 0;
  return {
    label: say(`move-${move.verb}`, { target: nameById(state, move.figure) }),
    effect: say('blow-odds', { chance, least, most, isFixed: least === most }),
  };
}

/** An ordinary action whose name does not tell its chance or its effect. */
export function actionInWords(state: State, move: ParsedMove): Promised | undefined {
  if (isAttack(move)) return blowInWords(state, move);
  if (move.verb === 'defend' || move.verb === 'dodge')
    return { label: say(`move-${move.verb}`), effect: say(`promise-of-${move.verb}`) };
  if (move.verb === 'hold' && present(state).kind === 'act')
    return { label: say('move-all-pass'), effect: say('promise-of-all-pass') };
  if (move.verb !== 'disbelieve') return undefined;
  return {
    label: say('move-disbelieve', { target: nameById(state, move.figure) }),
    effect: say('promise-of-disbelieve', { chance: oddsOf(state, move)?.chance ?? 0 }),
  };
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
  const promised = actionInWords(state, move);
  if (promised) return say('move-with-odds', promised);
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
      return kind === 'face' ? describeFacing(state, figure, figure.facing) : say('move-stay');
    case 'face':
      return describeFacing(state, figure, move.facing);
    case 'hold':
      return say('move-hold');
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
    case 'untie':
      if (move.figure === figure.id) return say('move-untie-self', { chance });
      return say('move-untie', { target: nameById(state, move.figure), chance });
    case 'break-free':
      return say('move-break-free', { chance: breaksFreeOn(state, figure) / 6 });
    case 'strike-at':
      return say('move-strike-at', { chance });
    case 'disengage':
    case 'push':
    case 'follow':
      return say(`move-${move.verb}-to`);
    default:
      return undefined;
  }
}

export function describe(state: State, move: Move): Phrase {
  const figure = activeIn(state);
  const special = specialInWords(state, move);
  const plain = special ? say('move-special', special) : PLAIN[move];
  return plain ?? (figure && describeFor(state, figure, parseMove(move))) ?? move;
}
