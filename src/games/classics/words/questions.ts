// What a player is asked, and why a move is not allowed.
import type { Move } from '../../../engine/game.ts';
import { count, listed, percent } from '../../../engine/words.ts';
import { isEngaged } from '../board/bodies.ts';
import { labelOf } from '../board/hex.ts';
import { chanceToStrike } from '../combat/attacks.ts';
import { hasFullHands } from '../combat/dexterity.ts';
import { activeIn } from '../combat/odds.ts';
import { effectOn, type Figure, fights } from '../figure.ts';
import { titleOf } from '../magic/book/index.ts';
import { parseMove } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import { figureAt, present, type State } from '../state.ts';
import { mayShoot } from '../turn/actions.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import { hasAShot } from './moves.ts';
import { askAboutCasting, askAboutUpkeep, thingsInHand, whyNotCast } from './spells.ts';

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

export function whyNot(state: State, text: Move): string | undefined {
  const [move, figure] = [parseMove(text), activeIn(state)];
  if (!figure) return undefined;
  const { kind } = present(state);
  if (move.verb === 'go' && kind === 'movement')
    return `${figure.name} cannot end a move ${move.hex < 0 ? 'there' : `on ${labelOf(move.hex)}`}.`;
  if (kind !== 'act') return undefined;
  if (move.verb === 'cast' && figure.spells.length > 0) return whyNotCast(state, figure, move.spell);
  if (move.verb === 'disbelieve')
    return 'Only a figure that is no being can disbelieve: a foe’s being in its sight, after a move of at most 1 hex.';
  if (move.verb === 'shoot' && !mayShoot(state, figure))
    return `${figure.name} is engaged, and the turn for one last shot is over.`;
  if (move.verb === 'attack') return `${figure.name} can strike only a foe in a front hex, after at most half a move.`;
  return undefined;
}
