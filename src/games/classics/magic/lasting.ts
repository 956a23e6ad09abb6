// What spells do as the turns go by, and what follows when one ends.

import { rollDice } from '../../../engine/chance.ts';
import { sure } from '../../../engine/errors.ts';
import { total } from '../../../engine/lists.ts';
import { bodyOf, gapBetween, pileOf, stepNear } from '../board/bodies.ts';
import { canHide, hide, isHidden, notice } from '../board/hiding.ts';
import { removePatches } from '../board/patches.ts';
import { boardOf } from '../board/terrain.ts';
import { hurt, untangle, vanish } from '../combat/injury.ts';
import { lendStrength } from '../combat/strength.ts';
import type { Fight } from '../context.ts';
import { effectOn, type Figure, fights, isOut } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { endSpell, keptBy } from './upkeep.ts';
import { removeVanished } from './vanished.ts';

export function endControl(fight: Fight, figure: Figure): void {
  if (figure.side === figure.home || effectOn(figure, 'controlled')) return;
  figure.side = figure.home;
  untangle(fight, figure.at);
}

/** As a turn begins, once the effects whose time is up are gone. */
export function ageSpells(fight: Fight): void {
  const { state } = fight;
  removePatches(state, ({ until }) => until < state.turn);
  for (const figure of state.figures.filter(fights)) {
    if (effectOn(figure, 'roped'))
      figure.effects = figure.effects.map((effect) =>
        effect.kind === 'roped' ? { ...effect, amount: effect.amount + 1 } : effect,
      );
    if ((figure.being?.secret?.until ?? Infinity) < state.turn) vanish(fight, figure, 'spell-ended');
    hide(fight, figure);
  }
}

export function shockPiles(fight: Fight): void {
  const { state, table } = fight;
  for (const figure of state.figures) {
    const shield = fights(figure) && figure.posture === 'brawling' ? effectOn(figure, 'shocking') : undefined;
    if (!shield) continue;
    for (const other of pileOf(state, figure).filter((one) => one !== figure)) {
      const dice = rollDice(table, shield.amount, { name: say('die-shock', { figure: nameOf(state, figure) }) });
      table.tell?.({ kind: 'shock', figure: figure.id, target: other.id });
      const { spell } = sure(shield.origin);
      hurt(
        fight,
        other,
        { terms: [[total(dice), 'spell', spell]], dice, pierces: true },
        { cause: 'spell', by: figure.id, spell },
      );
    }
  }
}

const isCrowdedOut = (state: State, figure: Figure): boolean =>
  bodyOf(figure).some((hex) => !boardOf(state).floor[hex]) ||
  state.figures.some((other) => other !== figure && fights(other) && gapBetween(figure, other) === 0);

/** A hidden figure makes way for whatever has come onto its hex, and is found by that. */
function checkHiding(fight: Fight, figure: Figure): void {
  const { state } = fight;
  const mustMakeWay = isCrowdedOut(state, figure);
  if (mustMakeWay) stepNear(state, figure, figure.at);
  if (mustMakeWay || !canHide(state, figure)) notice(fight, figure);
}

const keepsNothingUp = (wizard: Figure): boolean =>
  isOut(wizard) || wizard.posture === 'asleep' || wizard.side !== wizard.home;

/** Ends the spells that have lost their caster or their subject. It runs after every step, so that no other rule has to. */
export function settleSpells(fight: Fight): void {
  const { state } = fight;
  for (const wizard of state.figures)
    if (wizard.spells.length > 0 && keepsNothingUp(wizard))
      for (const kept of keptBy(state, wizard)) endSpell(fight, kept, 'master-lost');
  for (const figure of state.figures) {
    if (!fights(figure)) continue;
    endControl(fight, figure);
    if ((figure.lent || figure.shown?.lent) && !effectOn(figure, 'strong')) lendStrength(fight, figure, 0);
    if (isHidden(figure)) checkHiding(fight, figure);
  }
  removeVanished(state);
}
