// What a player is asked, and why a move is not allowed.

import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { sentences } from '../../../engine/phrases.ts';
import { isEngaged } from '../board/bodies.ts';
import { distance, labelOf } from '../board/hex.ts';
import { hasABow } from '../combat/arms.ts';
import { chanceToStrike } from '../combat/attacks.ts';
import { hasFullHands, SHADOW_DX } from '../combat/dexterity.ts';
import { activeIn } from '../combat/odds.ts';
import type { Figure } from '../figure.ts';
import { effectOn } from '../figure.ts';
import { say } from '../messages/index.ts';
import { parseMove } from '../notation.ts';
import { isInTheCave } from '../scenarios/cyclops-steps.ts';
import { contextOf } from '../scenarios/index.ts';
import type { State, StepOf } from '../state.ts';
import { figureAt, present } from '../state.ts';
import { mayShoot } from '../turn/actions.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import { friendsAwaitedBy } from '../turn/movement-steps.ts';
import { hasAShot, mayTalk } from './moves.ts';
import { nameOf, spellName } from './names.ts';
import { armsInHand, askAboutCasting, askAboutUpkeep, whyNotCast } from './spells.ts';

function askForAReaction(state: State, target: Figure, { attacker, casting, mode }: StepOf<'react'>): Phrase {
  const foe = figureAt(state, attacker);
  const chanceOn = (dice: 3 | 4): number =>
    chanceToStrike(contextOf(state), foe, target, casting ? 'spell' : mode, dice);
  const figure = nameOf(state, target);
  const facts = { attacker: nameOf(state, foe), figure, chance: chanceOn(3) };
  return sentences(
    casting ? say('ask-react-to-spell', { ...facts, spell: spellName(casting.spell) }) : say('ask-react', facts),
    !target.turn.acted && say('ask-guard', { figure, chance: chanceOn(4), dodges: mode !== 'attack' }),
  );
}

function askForAMove(state: State, mover: Figure): Phrase {
  const figure = nameOf(state, mover);
  const hexes = mostMoveFor(mover, 'strike');
  if (mover.status === 'entering') return say('ask-enter', { figure, hexes });
  if (friendsAwaitedBy(contextOf(state), mover).length > 0) return say('ask-boxed-in', { figure });
  const casts = mover.spells.length > 0 && !hasFullHands(mover);
  if (mover.posture === 'prone') return say('ask-stand', { figure, casts });
  if (effectOn(mover, 'averted')) return say('ask-averted', { figure });
  if (isEngaged(state, mover)) return say('ask-shift', { figure, hasAShot: hasAShot(state, mover) });
  if (mayTalk(state, mover)) return say('ask-move-speaker', { figure, hexes: mostMoveFor(mover, 'cast') });
  if (isInTheCave(state)) return say('ask-move-together', { figure });
  if (casts) return say('ask-move-wizard', { figure, hexes: mostMoveFor(mover, 'cast') });
  if (hasABow(mover)) return say('ask-move-archer', { figure, hexes: mostMoveFor(mover, 'shoot') });
  return say('ask-move', { figure, hexes });
}

export function prompt(state: State): Phrase {
  const active = activeIn(state);
  if (state.outcome) return state.outcome.reason;
  if (!active) return say('ask-initiative');
  const [step, figure] = [present(state), nameOf(state, active)];
  switch (step.kind) {
    case 'react':
      return askForAReaction(state, active, step);
    case 'casting':
      return askAboutCasting(state, active, step.casting);
    case 'upkeep':
      return askAboutUpkeep(state, active);
    case 'consent':
      return say('ask-consent', { figure, attacker: nameOf(state, figureAt(state, step.attacker)) });
    case 'push':
      return say('ask-push', { figure, victim: nameOf(state, figureAt(state, step.victim)) });
    case 'follow':
    case 'face':
    case 'offer':
      return say(`ask-${step.kind}`, { figure });
    case 'act': {
      const isHindered = active.spells.length > 0 && hasFullHands(active);
      const isInShadow = state.shadows.some(({ at }) => distance(at, active.at) <= 1);
      return sentences(
        isInShadow ? say('ask-act-in-shadow', { figure, dx: SHADOW_DX.through }) : say('ask-act', { figure }),
        isHindered && say('hands-are-full', { arms: armsInHand(state, active) }),
      );
    }
    default:
      return askForAMove(state, active);
  }
}

export function whyNot(state: State, text: Move): Phrase | undefined {
  const [move, active] = [parseMove(text), activeIn(state)];
  if (!active) return undefined;
  const [{ kind }, figure] = [present(state), nameOf(state, active)];
  if (move.verb === 'go' && kind === 'movement')
    return move.hex < 0 ? say('cannot-go-there', { figure }) : say('cannot-go-to', { figure, hex: labelOf(move.hex) });
  if (kind !== 'act') return undefined;
  if (move.verb === 'cast' && active.spells.length > 0) return whyNotCast(state, active, move.spell);
  if (move.verb === 'disbelieve') return say('cannot-disbelieve', { hexes: mostMoveFor(active, 'cast') });
  if (move.verb === 'shoot' && !mayShoot(state, active)) return say('cannot-shoot', { figure });
  return move.verb === 'attack' ? say('cannot-attack', { figure }) : undefined;
}
