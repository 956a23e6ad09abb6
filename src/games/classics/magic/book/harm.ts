import type { Phrase } from '../../../../engine/language/message.ts';
import { total } from '../../../../engine/lists.ts';
import { gapTo } from '../../board/bodies.ts';
import { hasPatch, removePatches } from '../../board/patches.ts';
import type { Damage } from '../../combat/arms.ts';
import { adjDx, rollAgainst } from '../../combat/dexterity.ts';
import { fall, hurt } from '../../combat/injury.ts';
import { amountOf } from '../../combat/modifiers.ts';
import { shownStrength } from '../../combat/strength.ts';
import type { Fight } from '../../context.ts';
import { type Figure, fights, strengthLeft } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import { damageInWords } from '../../words/names.ts';
import type { Casting, Chapter, Spell, SuccessfulCasting } from '../spell.ts';
import {
  causeOf,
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
const ONE_DIE: Damage = [1, 0];

/** A missile spell that rolls one die for each ST spent, with `adds` added to each die. */
function missile(iq: number, adds: number, says: (damage: Phrase) => Phrase, after?: typeof knockDown): Spell {
  const damage = ({ st }: Casting): Damage => [st, st * adds];
  return {
    iq,
    kind: 'missile',
    cost: { upTo: 3 },
    target: { figure: { side: 'foe' } },
    says: says(damageInWords([1, adds])),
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
  if (!rollAgainst(fight, victim, 'upright', [st > dx ? [st, 'st'] : [dx, 'adj-dx']])) fall(fight, victim);
}

function strikeWall(fight: Fight, casting: SuccessfulCasting): void {
  const { terms, dice } = rollSpellDamage(fight, casting, [casting.st, 0]);
  const breaks = amountOf(terms) >= WALL_BREAKS;
  if (breaks) removePatches(fight.state, ({ kind, at }) => kind === 'wall' && casting.hexes.includes(at));
  fight.table.tell?.({ kind: 'wall', hexes: casting.hexes, dice, damage: amountOf(terms), breaks });
}

const bolt = missile(14, 0, (damage) => say('says-lightning', { damage, hits: WALL_BREAKS }));

const inBlast = (casting: Casting): Figure[] => othersOn(casting, (hex) => gapTo(casting.caster, hex) <= 1);

const lowerStrength = ({ caster, target = caster }: Casting): number =>
  Math.min(strengthLeft(caster), strengthLeft(target));

export const harm: Chapter = {
  'magic-fist': missile(8, -2, (damage) => say('says-magic-fist', { damage, hits: FIST_FELLS }), knockDown),
  fireball: missile(12, -1, (damage) => say('says-fireball', { damage })),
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
    says: say('says-shock-shield', { damage: damageInWords(ONE_DIE) }),
    effect: (_, casting) => enchant(casting, targetOf(casting), 'shocking', ONE_DIE[0]),
    worth(judge, casting) {
      const { at, index } = targetOf(casting);
      const pile = casting.state.figures.filter((other) => fights(other) && other.at === at && other.index !== index);
      return (EXPECTED_UPKEEP_TURNS - 1) * total(pile, (other) => judge.damage({ ...other, armour: 'none' }, ONE_DIE));
    },
  },
  blast: {
    iq: 12,
    kind: 'special',
    cost: 2,
    target: {},
    reach: say('reach-neighbours'),
    says: say('says-blast', { damage: damageInWords(ONE_DIE) }),
    effect: (fight, casting) =>
      forEachStruck(fight, inBlast(casting), (figure) => dealSpellDamage(fight, casting, figure, ONE_DIE)),
    worth: (judge, casting) => total(inBlast(casting), (figure) => judge.damage(figure, ONE_DIE)),
  },
  'death-spell': {
    iq: 16,
    kind: 'thrown',
    cost: { words: say('cost-of-the-weaker'), of: lowerStrength },
    isDeadly: true,
    target: { figure: { side: 'foe' } },
    says: say('says-death-spell'),
    effect: (fight, casting) =>
      hurt(
        fight,
        targetOf(casting),
        { terms: [[lowerStrength(casting), 'spell', casting.origin.spell]], pierces: true },
        causeOf(casting),
      ),
    worth: (judge, casting) => judge.fall(targetOf(casting)),
  },
};
