// What casting and upkeep are worth to a bot: each spell's own worth, at its chance, less the ST that it costs.

import { cached } from '../../../../engine/cache.ts';
import { best, total } from '../../../../engine/lists.ts';
import { gapBetween, gapTo, isEngaged } from '../../board/bodies.ts';
import { along, directionTo, distance, type Hex } from '../../board/hex.ts';
import { isHidden } from '../../board/hiding.ts';
import { hasABow } from '../../combat/arms.ts';
import { chanceToMake, hasFullHands, holdsAWeapon, iqOf } from '../../combat/dexterity.ts';
import { BADLY_HURT, copyWith, type Figure, fights, strengthLeft } from '../../figure.ts';
import { spellOf } from '../../magic/book/index.ts';
import { MISS_COST } from '../../magic/casting.ts';
import {
  answered,
  castingOf,
  castsOf,
  choicesFrom,
  costOf,
  LEAST_ST,
  type Question,
  questionFor,
} from '../../magic/choices.ts';
import { oddsOfSpell } from '../../magic/odds.ts';
import { EXPECTED_UPKEEP_TURNS } from '../../magic/spell-parts.ts';
import { canKeep, type Kept, keptBy, upkeepOf } from '../../magic/upkeep.ts';
import { type MoveWith, type ParsedMove, parseCast, parseMove } from '../../notation.ts';
import { type CastingChoices, figureNamed, present } from '../../state.ts';
import { posed } from '../blows.ts';
import { blowWorth, faceToFace, nearestFoe, nearestOf, type Outlook, outlookAs } from '../evaluation.ts';
import { WEIGHTS, WIZARDRY } from '../weights.ts';
import { isHelpless, judgeOf } from './judge.ts';

/** The cost of spending ST. A wizard's ST is also his life, so his last points cost most. */
function priceOf(outlook: Outlook, cost: number): number {
  const { context, figure, stakes } = outlook;
  const left = strengthLeft(figure);
  const life = -judgeOf(outlook).fall(figure);
  if (left - cost <= 1) return WIZARDRY.ownDeath * (stakes[figure.index] ?? 1);
  const weakness = cost > 0 && left - cost <= BADLY_HURT ? WIZARDRY.lastStrength : 0;
  const isComrade = (other: Figure): boolean =>
    other.home === figure.home && fights(other) && !other.being && other.spells.length === 0;
  const need = context.state.figures.some(isComrade) ? WIZARDRY.guarded : 1;
  return life * ((need * WIZARDRY.strength * cost) / (left - 1) + weakness);
}

/** The price of the ST, and more for the part of it that he needs to keep up his beings. */
function priceOfCasting(outlook: Outlook, kept: Kept[], cost: number): number {
  const { figure } = outlook;
  const beings = kept.filter(({ isABeing }) => isABeing);
  const spare = strengthLeft(figure) - LEAST_ST - WIZARDRY.turnsKeptUp * upkeepOf(beings);
  const needed = Math.max(0, cost - Math.max(0, spare));
  return priceOf(outlook, cost) - judgeOf(outlook).fall(figure) * WIZARDRY.upkeepLost * needed;
}

function wholeWorth(outlook: Outlook, choices: CastingChoices): number {
  const { context, figure } = outlook;
  const spell = spellOf(choices.spell);
  const casting = castingOf(context.state, figure, choices);
  const gain = spell.worth(judgeOf(outlook), casting);
  const cost = costOf(spell, casting);
  if (gain <= 0) return gain - priceOf(outlook, cost);
  const { chance } = oddsOfSpell(context, spell, casting);
  const kept = keptBy(context.state, figure);
  const owed = EXPECTED_UPKEEP_TURNS * upkeepOf(kept);
  const spare = strengthLeft(figure) - cost - owed - LEAST_ST;
  // What cannot be kept up is of little use.
  const lasts = spell.upkeep ? Math.max(0, Math.min(1, spare / (EXPECTED_UPKEEP_TURNS * spell.upkeep))) : 1;
  const upkeep = (spell.upkeep ?? 0) * priceOf(outlook, 1) * (EXPECTED_UPKEEP_TURNS - 1) * lasts;
  const missCost = spell.kind === 'missile' ? cost : MISS_COST;
  const ifItWorks = lasts * gain - priceOfCasting(outlook, kept, cost) - upkeep;
  return chance * ifItWorks - (1 - chance) * priceOfCasting(outlook, kept, missCost);
}

/** In a crowd, spells are weighed only on the nearest friends and the nearest foes. */
const targetsFor = cached(({ context, figure, foes }: Outlook): Figure[] => {
  const friends = context.state.figures.filter((other) => fights(other) && other.side === figure.side);
  return [friends, foes].flatMap((some) => nearestOf(some, figure, WIZARDRY.mostTargets));
});

/** No bot curses a friend or blesses a foe. */
const isWeighed = (outlook: Outlook, { isUnusual, target }: CastingChoices): boolean =>
  !isUnusual && (target === undefined || targetsFor(outlook).some(({ index }) => index === target));

/** Of many hexes, those at the caster's or a near foe's feet, and the nearest to those foes and the farthest. */
function worthTrying(outlook: Outlook, choices: CastingChoices, question: Question): ParsedMove[] {
  const { context, figure, foes } = outlook;
  const [{ kind }, answers] = [question, question.answers.map(parseMove)];
  if (kind === 'figure') return answers.filter((move) => isWeighed(outlook, answered(context.state, choices, move)));
  if (kind === 'st') return answers.slice(0, WIZARDRY.mostSt);
  if (kind !== 'hex' || answers.length <= WIZARDRY.fewHexes) return answers;
  const near = nearestOf(foes, figure, WIZARDRY.foesReckoned);
  const hexes = answers.filter((move) => 'hex' in move) as MoveWith<'at'>[];
  const gapToFoes = ({ hex }: MoveWith<'at'>): number => Math.min(...near.map((foe) => gapTo(foe, hex)));
  const close = hexes.filter((move) => gapToFoes(move) <= 1 || gapTo(figure, move.hex) <= 1);
  return [...close, best(hexes, gapToFoes), best(hexes, (move) => -gapToFoes(move))];
}

/** With the best of all that is still to be chosen. Hexes are added one at a time, each the best that is left. */
function castingWorth(outlook: Outlook, choices: CastingChoices): number {
  const { context, figure } = outlook;
  if (!isWeighed(outlook, choices)) return -1;
  const question = questionFor(context.state, figure, choices);
  if (!question) return wholeWorth(outlook, choices);
  const next = worthTrying(outlook, choices, question).map((move) => answered(context.state, choices, move));
  if (next.length === 0) return -1;
  if (question.kind !== 'hex') return Math.max(...next.map((one) => castingWorth(outlook, one)));
  const withBestHex = best(next, (one) => wholeWorth(outlook, one));
  return castingWorth(outlook, withBestHex);
}

const spellWorth = (outlook: Outlook, move: MoveWith<'cast'>): number =>
  castingWorth(outlook, choicesFrom(outlook.context.state, move));

/** The search ends at a spell worth more than `enough`. For a wizard whose hands are full, what it gains to free them. */
export function bestSpellWorth(outlook: Outlook, enough = Infinity): number {
  const { context, figure } = outlook;
  if (hasFullHands(figure)) return Math.max(0, freeHandsWorth(outlook));
  let most = 0;
  for (const id of figure.spells) {
    for (const move of castsOf(context.state, figure, id, targetsFor(outlook)))
      most = Math.max(most, spellWorth(outlook, parseCast(move)));
    if (most > enough) break;
  }
  return most;
}

/** The best spell, from here or once he is near enough to throw one, less the blow that he gives up. */
function freeHandsWorth(outlook: Outlook): number {
  const { figure, foes } = outlook;
  if (foes.length === 0) return -1;
  const foe = nearestFoe(outlook);
  const gap = distance(figure.at, foe.at);
  const weapon = holdsAWeapon(figure) ? null : figure.weapon;
  const spellFrom = (at: Hex): number => {
    const me = posed(copyWith(figure, { weapon, shield: 'none' }), at, directionTo(at, foe.at), 0);
    return bestSpellWorth(outlookAs(outlook, me));
  };
  const near = gap > WIZARDRY.castingGap ? spellFrom(along(foe.at, figure.at, WIZARDRY.castingGap)) : 0;
  const [mine, theirs] = faceToFace(figure, foe);
  const blow = hasABow(figure)
    ? blowWorth(outlook, mine, theirs, isEngaged(outlook.context.state, figure) ? 'attack' : 'shoot')
    : (gapBetween(figure, foe) > 1 ? WIZARDRY.blowFromAfar : 1) * blowWorth(outlook, mine, theirs);
  const gain = Math.max(spellFrom(figure.at), WIZARDRY.laterTurn * near) - (weapon === figure.weapon ? 0 : blow);
  return gain > 0 ? WEIGHTS.turnsAhead * gain : -1;
}

/** What it gains to keep a spell up for one more turn. */
function keptWorth(outlook: Outlook, { origin, figures, isABeing, cost }: Kept): number {
  const { context, figure } = outlook;
  if (isABeing && figures.every(isHelpless)) return -priceOf(outlook, cost);
  // Alone and without his being, a spent wizard would not live for long either.
  if (isABeing) return 1 - cost / 2 - (figures[0]?.hits ?? 0) / 100;
  const casting = castingOf(context.state, figure, { spell: origin.spell, hexes: [] });
  const gains = figures.map((subject) => {
    const effects = subject.effects.filter((effect) => effect.origin?.spell !== origin.spell);
    return spellOf(origin.spell).worth(judgeOf(outlook), { ...casting, target: { ...subject, effects } });
  });
  return total(gains) / (EXPECTED_UPKEEP_TURNS - 1) - priceOf(outlook, cost);
}

function upkeepWorth(outlook: Outlook, move: ParsedMove): number {
  const kept = keptBy(outlook.context.state, outlook.figure);
  const worst = best(kept, (one) => -keptWorth(outlook, one));
  if (keptWorth(outlook, worst) >= 0 && canKeep(outlook.figure, kept)) return Number(move.verb === 'keep');
  return Number(kept.length > 1 ? move.verb === 'end' && move.key === worst.key : move.verb === 'pass');
}

export function disbeliefWorth(outlook: Outlook, being: Figure): number {
  const { figure } = outlook;
  const judge = judgeOf(outlook);
  const unmasking = figure.spells.length > 0 ? 1 : WIZARDRY.unmasking;
  const gain = unmasking * judge.chanceOf(being, 'illusion') + judge.chanceOf(being, 'image') / 4;
  return chanceToMake(iqOf(figure)) * judge.fall(being) * gain;
}

function counterActionWorth(outlook: Outlook, move: ParsedMove): number | undefined {
  const { context, figure, foes } = outlook;
  switch (move.verb) {
    case 'disbelieve':
      return disbeliefWorth(outlook, figureNamed(context.state, move.figure));
    case 'wake':
      return -judgeOf(outlook).fall(figureNamed(context.state, move.figure));
    case 'untie': {
      const bound = figureNamed(context.state, move.figure);
      const effects = bound.effects.filter(({ kind }) => kind !== 'roped');
      return WIZARDRY.untying * judgeOf(outlook).change(bound, { effects }, EXPECTED_UPKEEP_TURNS);
    }
    case 'strike-at': {
      const blowAt = (foe: Figure): number =>
        blowWorth(outlook, ...faceToFace(figure, foe)) / (1 + gapTo(foe, move.hex)) ** 3;
      return total(foes.filter(isHidden), blowAt);
    }
    default:
      return undefined;
  }
}

/** The worth of a move that casts, keeps up or counters a spell. Undefined for any other move. */
export function magicWorth(outlook: Outlook, move: ParsedMove): number | undefined {
  const { context, figure } = outlook;
  const step = present(context.state);
  const { verb } = move;
  if (step.kind === 'upkeep') return upkeepWorth(outlook, move);
  if (step.kind === 'casting') {
    if (verb === 'cancel') return -Infinity;
    const choices = answered(context.state, step.casting, move);
    return verb === 'at' || verb === 'done' ? wholeWorth(outlook, choices) : castingWorth(outlook, choices);
  }
  if (verb === 'free-hands') return freeHandsWorth(outlook);
  if (verb === 'cast') return figure.spells.length > 0 ? spellWorth(outlook, move) : undefined;
  return counterActionWorth(outlook, move);
}
