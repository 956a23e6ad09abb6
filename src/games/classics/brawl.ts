// Hand-to-hand. A pile lies in one hex; where a large figure is in it, in that figure's head hex.
import { remove } from '../../engine/lists.ts';
import { WEAPONS } from './arms.ts';
import { attack } from './attacks.ts';
import { BOARDS } from './boards.ts';
import { isUpright, stepTo, zoneOf } from './bodies.ts';
import { allowance, figureEvent, ownTerms, rollAgainst } from './dexterity.ts';
import { beside, type Hex } from './hex.ts';
import { dropWeapon, strike, untangle, weaponFor } from './injury.ts';
import type { Fight, Figure, State } from './state.ts';

/** Whether the target can be grappled without agreeing to it. */
export const isCornered = (state: State, attacker: Figure, target: Figure): boolean =>
  !isUpright(target) ||
  allowance(target) < allowance(attacker) ||
  zoneOf(target, attacker.at) === 'rear' ||
  (target.size === 1 && !BOARDS[state.board].floor[beside(target.at, target.facing + 3)]);

/** Both go down in one hex. Only a dagger stays in the hand. */
export function tumble(fight: Fight, attacker: Figure, target: Figure): void {
  const at = attacker.size > 1 ? attacker.at : target.at;
  const pile = fight.state.figures.filter(
    (figure) => figure === attacker || figure === target || (figure.posture === 'brawling' && figure.at === target.at),
  );
  for (const figure of pile) {
    if (figure.posture !== 'brawling') {
      if (figure.weapon && !WEAPONS[figure.weapon].close) dropWeapon(fight, figure);
      figure.shield = 'none';
    }
    figure.at = at;
    figure.posture = 'brawling';
    figure.turn.stance = 'none';
  }
}

function readyDagger(figure: Figure): boolean {
  if (figure.weapon || !remove(figure.carried, 'dagger')) return false;
  figure.weapon = 'dagger';
  return true;
}

export function grapple(fight: Fight, attacker: Figure, target: Figure): void {
  const { table } = fight;
  const joins = target.posture === 'brawling';
  const fromRear = zoneOf(target, attacker.at) === 'rear';
  let die = 0;
  while (!joins && (die === 0 || (die === 6 && fromRear)))
    die = table.roll(6, { name: `${target.name}’s defence against the grapple` });
  if (die >= 5) {
    table.tell?.(
      figureEvent(
        target,
        'kept-off',
        `${target.name} rolls ${die} and keeps ${attacker.name} off${die === 6 ? ', with a free hit' : ''}.`,
        { die },
      ),
    );
    if (die === 6)
      strike(fight, {
        attacker: target,
        target: attacker,
        mode: 'attack',
        weapon: weaponFor(target, 'attack'),
        roll: Infinity,
        adjDx: target.dx,
        times: [1, ''],
      });
    return;
  }
  tumble(fight, attacker, target);
  const draws = die >= 3 && readyDagger(target);
  table.tell?.(
    figureEvent(
      attacker,
      'grapple',
      joins
        ? `${attacker.name} joins the brawl.`
        : `${attacker.name} drags ${target.name} down (a ${die})${draws ? `, but ${target.name} draws a dagger` : ''}.`,
    ),
  );
  attack(fight, attacker, target, 'attack');
}

export function drawDagger(fight: Fight, figure: Figure): void {
  const die = fight.table.roll(6, { name: `${figure.name}’s reach for the dagger` });
  const drawn = die <= 3 && readyDagger(figure);
  fight.table.tell?.(
    figureEvent(
      figure,
      'draw',
      `${figure.name} rolls ${die} and ${drawn ? 'draws a dagger' : 'cannot reach the dagger'}.`,
      {
        die,
      },
    ),
  );
}

export function breakFree(fight: Fight, figure: Figure, to: Hex): void {
  if (!rollAgainst(fight, figure, 'to break free', ownTerms(fight.state, figure), 4)) return;
  const { at } = figure;
  stepTo(fight.state, figure, to);
  figure.posture = 'standing';
  untangle(fight, at);
}
