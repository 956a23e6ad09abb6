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
import type { Casting, Chapter, Spell, SuccessfulCasting } from '../spell.ts';
import {
  dealSpellDamage,
  EXPECTED_UPKEEP_TURNS,
  enchant,
  forEachStruck,
  othersOn,
  rollSpellDamage,
  targetOf,
} from '../spell-parts.ts';

const FIST_FELLS = 6;
const WALL_BREAKS = 5;

/** A missile spell that rolls one die for each ST spent, with `adds` added to each die. */
function missile(iq: number, adds: number, says: string, after?: typeof knockDown): Spell {
  const damage = ({ st }: Casting): Damage => [st, st * adds];
  return {
    iq,
    kind: 'missile',
    cost: { upTo: 3 },
    target: { figure: { side: 'foe' } },
    says,
    effect(fight, casting) {
      const hits = dealSpellDamage(fight, casting, targetOf(casting), damage(casting));
      after?.(fight, casting, hits);
    },
    worth: (judge, casting) => judge.damage(targetOf(casting), damage(casting), casting.st),
  };
}

function knockDown(fight: Fight, casting: SuccessfulCasting, hits: number): void {
  const victim = targetOf(casting);
  if (hits < FIST_FELLS || !fights(victim) || victim.posture !== 'standing') return;
  const dx = adjDx(fight.state, victim);
  // Everybody sees this roll, so it uses the publicly known ST. The true ST could reveal a secret cost.
  const st = shownStrength(victim);
  if (!rollAgainst(fight, victim, 'to stay upright', [st > dx ? [st, 'ST'] : [dx, 'adjDX']])) fall(fight, victim);
}

function strikeWall(fight: Fight, casting: SuccessfulCasting): void {
  const { terms, dice } = rollSpellDamage(fight, casting, [casting.st, 0]);
  const breaks = amountOf(terms) >= WALL_BREAKS;
  if (breaks) removePatches(fight.state, ({ kind, at }) => kind === 'wall' && casting.hexes.includes(at));
  const text = `The wall takes ${amountOf(terms)}, and ${breaks ? 'crumbles' : 'holds'}.`;
  fight.table.tell?.({ kind: 'wall', dice, text });
}

const bolt = missile(14, 0, `1d for each ST. ${WALL_BREAKS} hits break a hex of created wall.`);

const inBlast = (casting: Casting): Figure[] => othersOn(casting, (hex) => gapTo(casting.caster, hex) <= 1);

const lowerStrength = ({ caster, target = caster }: Casting): number =>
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
    effect: (fight, casting) => (casting.target ? bolt.effect(fight, casting) : strikeWall(fight, casting)),
    worth: (judge, casting) => (casting.target ? bolt.worth(judge, casting) : 0),
  },
  'shock-shield': {
    iq: 10,
    kind: 'thrown',
    cost: 2,
    upkeep: 1,
    target: { figure: { side: 'friend' } },
    says: 'At the end of each turn, the others in the subject’s hex take 1d, which no armour stops.',
    effect: (_, casting) => enchant(casting, targetOf(casting), 'shocking', 1),
    worth(judge, casting) {
      const { at, index } = targetOf(casting);
      const pile = casting.state.figures.filter((other) => fights(other) && other.at === at && other.index !== index);
      return (EXPECTED_UPKEEP_TURNS - 1) * total(pile, (other) => judge.damage({ ...other, armour: 'none' }, [1, 0]));
    },
  },
  blast: {
    iq: 12,
    kind: 'special',
    cost: 2,
    target: {},
    reach: 'the hexes next to the caster',
    says: '1d to everybody else in or next to the caster’s hex.',
    effect: (fight, casting) =>
      forEachStruck(fight, inBlast(casting), (figure) => dealSpellDamage(fight, casting, figure, [1, 0])),
    worth: (judge, casting) => total(inBlast(casting), (figure) => judge.damage(figure, [1, 0])),
  },
  'death-spell': {
    iq: 16,
    kind: 'thrown',
    cost: { words: 'equal to the weaker one’s', of: lowerStrength },
    isDeadly: true,
    target: { figure: { side: 'foe' } },
    says: 'Of caster and victim, the one with less ST dies, and the other loses that much.',
    effect: (fight, casting) =>
      hurt(fight, targetOf(casting), { terms: [[lowerStrength(casting), 'death spell']], pierces: true }),
    worth: (judge, casting) => judge.fall(targetOf(casting)),
  },
};
