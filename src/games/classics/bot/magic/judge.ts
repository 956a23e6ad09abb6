// The `Judge`, which values a spell's results for a bot by the blows that figures would exchange.

import { cached, getOrMake } from '../../../../engine/cache.ts';
import { best, total } from '../../../../engine/lists.ts';
import { faces, gapBetween, gapTo, isUpright } from '../../board/bodies.ts';
import { distance, type Hex } from '../../board/hex.ts';
import { type Damage, hasABow } from '../../combat/arms.ts';
import { adjDx, allowance, chanceToHit, iqOf, sightTerms } from '../../combat/dexterity.ts';
import { protectionOf } from '../../combat/injury.ts';
import { amountOf } from '../../combat/modifiers.ts';
import { copyWith, type Effect, effectOn, type Figure, fights, type Nature } from '../../figure.ts';
import { spellOf } from '../../magic/book/index.ts';
import { naturesOf, spellFor } from '../../magic/secrets.ts';
import type { Judge } from '../../magic/spell.ts';
import { EXPECTED_UPKEEP_TURNS } from '../../magic/spell-parts.ts';
import type { State } from '../../state.ts';
import { mostMoveFor } from '../../turn/move-limits.ts';
import { canPin, harmOf, hasALastShot, isFreeToShoot, shareOfDamage } from '../blows.ts';
import { faceToFace, nearestOf, type Outlook } from '../evaluation.ts';
import { magicLeft } from '../fighting-value.ts';
import { WIZARDRY } from '../weights.ts';

/** Caps a sum of blows smoothly, since a figure can die only once. */
const capped = (share: number): number => 1 - Math.exp(-share);

const strikesFromAfar = (figure: Figure): boolean => magicLeft(figure) > 0 || hasABow(figure);

/** The turns that it must run before the one in which it strikes. */
export function turnsAway(figure: Figure, gap: number): number {
  if (strikesFromAfar(figure)) return 0;
  return Math.max(0, Math.ceil((gap - 1 - mostMoveFor(figure, 'strike')) / Math.max(1, allowance(figure))));
}

export const isHelpless = (figure: Figure): boolean =>
  figure.posture === 'asleep' || effectOn(figure, 'frozen') !== undefined;

function chanceOfNature(state: State, figure: Figure, nature: 'illusion' | 'image'): number {
  if (!figure.being) return 0;
  // Only a being's own side knows its nature. The bot must not rely on the nature that `imagine` made up.
  const natures = naturesOf(state, figure);
  const weightOf = (one: Nature): number =>
    natures.includes(one) ? WIZARDRY.natures[one] / Number(spellOf(spellFor(figure.being?.form ?? '', one)).cost) : 0;
  return weightOf(nature) / total(natures, weightOf);
}

/** What a being can do to a foe, and what it can keep from its master. Both are the same on every hex. */
interface MatchUp {
  blows: number;
  blowAtCaster: number;
}

class Judgement implements Judge {
  private readonly state: State;
  private readonly caster: Figure;
  private readonly friends: Figure[];
  /** What a blow that is only put off counts for. */
  private readonly tempo: number;
  private readonly opponents = new Map<string, Figure[]>();
  // Every spell, target and hex asks the same few questions again.
  private readonly threatsBy = cached((_: Figure) => new Map<Figure, number>());
  private readonly gainsOn = cached((_: Figure) => new Map<string, number>());
  private readonly matchUps = new Map<string, MatchUp>();

  constructor(private readonly outlook: Outlook) {
    this.state = outlook.context.state;
    this.caster = outlook.figure;
    this.friends = this.state.figures.filter((figure) => fights(figure) && figure.side === this.caster.side);
    this.tempo = this.friends.length > 1 ? WIZARDRY.delayWithFriends : WIZARDRY.delayAlone;
  }

  fall = (figure: Figure): number => {
    const stake = this.outlook.stakes[figure.index] ?? 0;
    return figure.side === this.caster.side ? -stake * this.outlook.caution : stake;
  };

  damage = (figure: Figure, damage: Damage, least = 0): number =>
    this.fall(figure) * shareOfDamage(figure, damage, -amountOf(protectionOf(figure, this.caster.at, false)), least);

  change = (figure: Figure, changes: Partial<Figure>, turns: number): number =>
    this.tempo * (this.exchanges(copyWith(figure, { ...changes }), turns) - this.exchanges(figure, turns));

  effect = (figure: Figure, kind: Effect['kind'], amount: number, turns: number): number => {
    const isRepeated = figure.effects.some((effect) => effect.kind === kind && effect.until > this.state.turn);
    const gain = getOrMake(this.gainsOn(figure), `${kind} ${amount} ${turns}`, () =>
      this.change(figure, { effects: [...figure.effects, { kind, amount, until: 0 }] }, turns),
    );
    return isRepeated ? WIZARDRY.repeated * gain : gain;
  };

  helpless = (figure: Figure, turns: number): number => {
    if (isHelpless(figure)) return 0;
    const foes = this.opponentsOf(figure);
    const down = copyWith(figure, { effects: [...figure.effects, { kind: 'frozen', amount: 0, until: 0 }] });
    const freeBlows = total(
      foes,
      (foe) => this.threat(foe, down) * Math.max(0, turns - turnsAway(foe, gapBetween(foe, figure))),
    );
    return this.fall(figure) * capped(WIZARDRY.freeBlow * freeBlows) - this.tempo * this.blowsBy(figure, turns);
  };

  delay = (figure: Figure, turns: number): number => {
    const foe = this.nearestOpponent(figure);
    if (!foe || gapBetween(figure, foe) <= 1 || strikesFromAfar(figure) || isHelpless(figure)) return 0;
    const isSlowed = figure.effects.some(({ kind }) => kind === 'pace' || kind === 'averted' || kind === 'roped');
    const urgency = isSlowed ? 0 : 1 / (1 + turnsAway(figure, gapBetween(figure, foe)));
    const blowsPutOff = Math.sign(turns) * capped(Math.abs(turns) * this.threat(figure, foe));
    return -this.fall(foe) * WIZARDRY.distance * this.tempo * urgency * blowsPutOff;
  };

  ally = (figure: Figure, turns: number): number => {
    const others = this.outlook.foes.filter(({ index }) => index !== figure.index);
    const foe = others.length > 0 ? best(others, (one) => -gapBetween(one, figure)) : undefined;
    if (figure.home === this.caster.home && figure.side === figure.home)
      return foe ? this.beingWorth(figure, foe, turns) : 0;
    const spared = -this.tempo * this.blowsBy(copyWith(figure, { side: figure.home }), turns);
    return foe ? spared + this.fall(foe) * capped(turns * this.threat(figure, foe)) : spared / 2;
  };

  missilesAt = (figure: Figure): number => {
    const hurlsSpells = (foe: Figure): boolean => foe.spells.some((id) => spellOf(id).kind === 'missile');
    const shooters = this.outlook.foes.filter(
      (foe) => isFreeToShoot(this.state, foe) || hasALastShot(foe) || (magicLeft(foe) > 0 && hurlsSpells(foe)),
    );
    const shareOf = (foe: Figure): number =>
      !hasABow(foe) ? WIZARDRY.missileShare : isFreeToShoot(this.state, foe) ? 1 : 1 / EXPECTED_UPKEEP_TURNS;
    const near = nearestOf(shooters, figure, WIZARDRY.mostTargets);
    const shots = total(near, (foe) => shareOf(foe) * this.threat(foe, figure));
    return -this.fall(figure) * this.tempo * capped(shots);
  };

  barrier = (hex: Hex): number => {
    const foe = this.nearestOpponent(this.caster);
    if (!foe || gapTo(this.caster, hex) !== 1 || gapTo(foe, hex) === 0) return 0;
    return WIZARDRY.barrier * this.screening(foe, hex) * this.delay(foe, 1);
  };

  refuge = (hex: Hex): number => {
    const dangerFrom = (foe: Figure, at: Hex): number =>
      this.threat(foe, this.caster) / (1 + turnsAway(foe, gapTo(foe, at))) ** 2;
    // A bow or a spell is taken to reach every hex alike.
    const runners = this.outlook.foes.filter((foe) => !strikesFromAfar(foe));
    const danger = (at: Hex): number => total(runners, (foe) => dangerFrom(foe, at));
    return -this.fall(this.caster) * this.tempo * (danger(this.caster.at) - danger(hex));
  };

  chanceOf = (figure: Figure, nature: 'illusion' | 'image'): number =>
    figure.home === this.caster.home
      ? Number(figure.being?.secret?.nature === nature)
      : chanceOfNature(this.state, figure, nature);

  private opponentsOf(figure: Figure): Figure[] {
    const all = figure.side === this.caster.side ? this.outlook.foes : this.friends;
    return getOrMake(this.opponents, `${figure.index} ${figure.side} ${figure.at}`, () => {
      const others = all.filter(({ index }) => index !== figure.index);
      return nearestOf(others, figure, WIZARDRY.foesReckoned);
    });
  }

  private nearestOpponent(figure: Figure): Figure | undefined {
    return this.opponentsOf(figure)[0];
  }

  /** The share of the target that the attacker can take in a turn, with a weapon or with spells. */
  private threat(attacker: Figure, target: Figure): number {
    return getOrMake(this.threatsBy(attacker), target, () => this.threatAfresh(attacker, target));
  }

  private threatAfresh(attacker: Figure, target: Figure): number {
    if (isHelpless(attacker)) return 0;
    const { context } = this.outlook;
    const [mine, theirs] = faceToFace(attacker, target);
    const blow = harmOf(context, mine, theirs, hasABow(attacker) ? 'shoot' : 'attack');
    if (magicLeft(attacker) === 0 || effectOn(target, 'spell-shield')) return blow;
    const aim = adjDx(this.state, attacker) + amountOf(sightTerms(this.state, attacker, target.at, target));
    const wits = Math.max(0, Math.min(1, 1 - (attacker.iq - iqOf(attacker)) / WIZARDRY.witless));
    const bolt = shareOfDamage(target, WIZARDRY.usualBolt, -amountOf(protectionOf(target, undefined, false)));
    return Math.max(blow, magicLeft(attacker) * wits * chanceToHit(aim) * bolt);
  }

  /** The blows that it can strike at a target in so many later turns, and in what is left of this one. */
  private blowsIn(attacker: Figure, target: Figure, turns: number): number {
    const isAble = isUpright(attacker) || (attacker.posture === 'prone' && magicLeft(attacker) > 0);
    const isAbout = attacker.index !== this.caster.index && !attacker.turn.acted && isAble;
    const now = isAbout && (faces(attacker, target) || strikesFromAfar(attacker)) ? 1 : 0;
    const wait = turnsAway(attacker, gapBetween(attacker, target)) + Number(attacker.posture === 'prone');
    return now + WIZARDRY.laterTurn * Math.max(0, turns - wait);
  }

  /** What the figure's own blows gain the caster's side. */
  private blowsBy(figure: Figure, turns: number): number {
    const foe = this.nearestOpponent(figure);
    return foe ? this.fall(foe) * capped(this.blowsIn(figure, foe, turns) * this.threat(figure, foe)) : 0;
  }

  private exchanges(figure: Figure, turns: number): number {
    const heed = (foe: Figure): number =>
      this.nearestOpponent(foe)?.index === figure.index ? 1 : WIZARDRY.notTheNearest;
    const taken = total(
      this.opponentsOf(figure),
      (foe) => heed(foe) * this.blowsIn(foe, figure, turns) * this.threat(foe, figure),
    );
    return this.blowsBy(figure, turns) + this.fall(figure) * capped(taken);
  }

  /** From 1 for a hex on the foe's straight way to the caster, down to 0. */
  private screening(foe: Figure, hex: Hex): number {
    const { at } = this.caster;
    const detour = distance(foe.at, hex) + distance(hex, at) - distance(foe.at, at);
    return gapTo(foe, at) <= 1 ? 0 : Math.max(0, 1 - detour / 3);
  }

  /** A being stands in a swordsman's way to the caster, and runs up to an archer. It stops no spell. */
  private blowsDrawnOff(being: Figure, foe: Figure): number {
    const gap = gapBetween(being, foe);
    if (canPin(being, foe) && isFreeToShoot(this.state, foe))
      return WIZARDRY.pinning * (gap - 1 <= allowance(being) ? 1 : WIZARDRY.lateToPin);
    if (strikesFromAfar(foe)) return 0;
    return WIZARDRY.cover * (gap === 1 && gapBetween(foe, this.caster) > 1 ? 1 : this.screening(foe, being.at));
  }

  private matchUp(being: Figure, foe: Figure, turns: number): MatchUp {
    const life = 1 + 1 / Math.max(0.1, this.threat(foe, being));
    return {
      blows: this.fall(foe) * capped(Math.min(turns, life) * this.threat(being, foe)),
      blowAtCaster: -this.fall(this.caster) * this.threat(foe, this.caster),
    };
  }

  private beingWorth(being: Figure, foe: Figure, turns: number): number {
    const key = `${being.id} ${foe.index} ${turns}`;
    const matchUp = getOrMake(this.matchUps, key, () => this.matchUp(being, foe, turns));
    const gap = gapBetween(being, foe);
    const cover = matchUp.blowAtCaster * this.blowsDrawnOff(being, foe);
    const crowd = 1 + this.friends.filter((friend) => friend.being).length;
    const blows = matchUp.blows * WIZARDRY.laterTurn ** turnsAway(being, gap);
    return (blows + cover * (turns > 0 ? 1 : WIZARDRY.mereImage)) / crowd - gap / 2000;
  }
}

export const judgeOf = cached((outlook: Outlook): Judge => new Judgement(outlook));
