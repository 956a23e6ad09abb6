import { total } from '../../../../engine/lists.ts';
import { amountOf } from '../../../../engine/sum.ts';
import { gapTo } from '../../board/bodies.ts';
import { hasPatch, removePatches } from '../../board/patches.ts';
import type { Damage } from '../../combat/arms.ts';
import { adjDx, rollAgainst } from '../../combat/dexterity.ts';
import { fall, hurt } from '../../combat/injury.ts';
import { shownStrength } from '../../combat/strength.ts';
import type { Fight } from '../../context.ts';
import { type Figure, fights, strengthLeft } from '../../figure.ts';
import type { Aim, Chapter, Magic, Spell } from '../spell.ts';
import { A_WHILE, enchant, forEachStruck, othersOn, rollSpellDamage, smite, targetOf } from '../spell-parts.ts';

const FIST_FELLS = 6;
const WALL_BREAKS = 5;

/** A die for each ST, and so much on each die. */
function missile(iq: number, adds: number, says: string, after?: typeof knockDown): Spell {
  const damage = ({ st }: Aim): Damage => [st, st * adds];
  return {
    iq,
    kind: 'missile',
    cost: { upTo: 3 },
    target: { figure: { side: 'foe' } },
    says,
    effect(fight, magic) {
      const hits = smite(fight, magic, targetOf(magic), damage(magic));
      after?.(fight, magic, hits);
    },
    worth: (judge, aim) => judge.damage(targetOf(aim), damage(aim), aim.st),
  };
}

function knockDown(fight: Fight, magic: Magic, hits: number): void {
  const victim = targetOf(magic);
  if (hits < FIST_FELLS || !fights(victim) || victim.posture !== 'standing') return;
  const dx = adjDx(fight.state, victim);
  // The roll is open to all, so it goes by the ST that all know of.
  const st = shownStrength(victim);
  if (!rollAgainst(fight, victim, 'to stay upright', [st > dx ? [st, 'ST'] : [dx, 'adjDX']])) fall(fight, victim);
}

function strikeWall(fight: Fight, magic: Magic): void {
  const { terms, dice } = rollSpellDamage(fight, magic, [magic.st, 0]);
  const breaks = amountOf(terms) >= WALL_BREAKS;
  if (breaks) removePatches(fight.state, ({ kind, at }) => kind === 'wall' && magic.hexes.includes(at));
  const text = `The wall takes ${amountOf(terms)}, and ${breaks ? 'crumbles' : 'holds'}.`;
  fight.table.tell?.({ kind: 'wall', dice, text });
}

const bolt = missile(14, 0, `1d for each ST. ${WALL_BREAKS} hits break a hex of created wall.`);

const inBlast = (aim: Aim): Figure[] => othersOn(aim, (hex) => gapTo(aim.caster, hex) <= 1);

const lowerStrength = ({ caster, target = caster }: Aim): number =>
  Math.min(strengthLeft(caster), strengthLeft(target));

export const harm: Chapter = {
  'magic-fist': missile(
    8,
    -2,
    `1d−2 for each ST, and at least 1. At ${FIST_FELLS} hits before armour, the victim rolls against ST or adjDX, or falls.`,
    knockDown,
  ),
  fireball: missile(12, -1, '1d−1 for each ST, and at least 1.'),
  lightning: {
    ...bolt,
    target: { ...bolt.target, hex: { suits: (hex, { state }) => hasPatch(state, hex, 'wall') } },
    effect: (fight, magic) => (magic.target ? bolt.effect(fight, magic) : strikeWall(fight, magic)),
    worth: (judge, aim) => (aim.target ? bolt.worth(judge, aim) : 0),
  },
  'shock-shield': {
    iq: 10,
    kind: 'thrown',
    cost: 2,
    upkeep: 1,
    target: { figure: { side: 'friend' } },
    says: 'At the end of each turn, the others in the subject’s hex take 1d, which no armour stops.',
    effect: (_, magic) => enchant(magic, targetOf(magic), 'shocking', 1),
    worth(judge, aim) {
      const { at, index } = targetOf(aim);
      const pile = aim.state.figures.filter((other) => fights(other) && other.at === at && other.index !== index);
      return (A_WHILE - 1) * total(pile, (other) => judge.damage({ ...other, armour: 'none' }, [1, 0]));
    },
  },
  blast: {
    iq: 12,
    kind: 'special',
    cost: 2,
    target: {},
    reach: 'the hexes next to the caster',
    says: '1d to everybody else in or next to the caster’s hex.',
    effect: (fight, magic) => forEachStruck(fight, inBlast(magic), (figure) => smite(fight, magic, figure, [1, 0])),
    worth: (judge, aim) => total(inBlast(aim), (figure) => judge.damage(figure, [1, 0])),
  },
  'death-spell': {
    iq: 16,
    kind: 'thrown',
    cost: { words: 'all that the weaker has', of: lowerStrength },
    isDeadly: true,
    target: { figure: { side: 'foe' } },
    says: 'Of caster and victim, the one with less ST dies, and the other loses that much.',
    effect: (fight, magic) =>
      hurt(fight, targetOf(magic), { terms: [[lowerStrength(magic), 'death spell']], pierces: true }),
    worth: (judge, aim) => judge.fall(targetOf(aim)),
  },
};
