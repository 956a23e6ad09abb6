import { total } from '../../../../engine/lists.ts';
import { bodyOf, fills, occupant } from '../../board/bodies.ts';
import { burn } from '../../board/hazards.ts';
import type { Hex } from '../../board/hex.ts';
import { FIRE, hasPatch } from '../../board/patches.ts';
import { adjDx, chanceToMake, SHADOW_DX } from '../../combat/dexterity.ts';
import { keepFeet } from '../../combat/injury.ts';
import { type Figure, fights } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import type { Casting, Chapter, Spell } from '../spell.ts';
import { EXPECTED_UPKEEP_TURNS, forEachStruck, lay, megahexOf, othersInMegahex } from '../spell-parts.ts';

type Creation = Omit<Spell, 'iq' | 'cost' | 'says'>;

const standingOn = ({ state }: Casting, hexes: Hex[]): Figure[] =>
  state.figures.filter((figure) => fights(figure) && bodyOf(figure).some((hex) => hexes.includes(hex)));

const fire = (count: number): Creation => ({
  kind: 'creation',
  target: { hex: { count } },
  effect(fight, casting) {
    lay(casting, 'fire', casting.hexes);
    for (const figure of standingOn(casting, casting.hexes)) if (fights(figure)) burn(fight, figure, FIRE.crossed);
  },
  worth(judge, casting) {
    // One who cannot move off burns again.
    const isHeld = ({ posture, turn }: Figure): boolean => posture !== 'standing' || turn.moved < 0;
    const burns = (figure: Figure): number =>
      judge.damage(figure, [0, FIRE.crossed]) + (isHeld(figure) ? judge.damage(figure, [0, FIRE.stoppedIn]) : 0);
    const fresh = casting.hexes.filter((hex) => !hasPatch(casting.state, hex, 'fire'));
    return total(standingOn(casting, fresh), burns) + total(fresh, judge.barrier) / 2;
  },
});

const wall = (count: number): Creation => ({
  kind: 'creation',
  target: { hex: { count, suits: (hex, { state, caster }) => !occupant(state, hex) && !fills(caster, hex) } },
  effect: (_, casting) => lay(casting, 'wall', casting.hexes),
  worth: (judge, { hexes }) => total(hexes, judge.barrier),
});

const darkened = ({ target, hexes }: Casting): Hex[] => (target ? [target.at] : hexes);

const shadow = (count: number): Creation => ({
  kind: 'creation',
  target: { hex: { count } },
  effect: (_, casting) => lay(casting, 'shadow', darkened(casting)),
  worth(judge, casting) {
    // A foe steps out of it before long. One's own figure is as hard to hit in it as it is bad at hitting.
    const inTheDark = (figure: Figure): number =>
      figure.side === casting.caster.side
        ? judge.effect(figure, 'blurred', 4, EXPECTED_UPKEEP_TURNS) +
          judge.effect(figure, 'clumsy', 6, EXPECTED_UPKEEP_TURNS) / 2
        : judge.effect(figure, 'clumsy', 6, 0);
    const isNew = (hex: Hex): boolean => !hasPatch(casting.state, hex, 'shadow');
    return total(standingOn(casting, darkened(casting).filter(isNew)), inTheDark);
  },
});

export const ground: Chapter = {
  fire: {
    ...fire(1),
    iq: 9,
    cost: 1,
    says: say('says-fire', FIRE),
  },
  '3-hex-fire': { ...fire(3), iq: 12, cost: 2, says: say('says-3-hex-fire') },
  '7-hex-fire': { ...fire(7), iq: 16, cost: 4, says: say('says-7-hex-fire') },
  'create-wall': {
    ...wall(1),
    iq: 11,
    cost: 2,
    says: say('says-create-wall'),
  },
  '3-hex-wall': { ...wall(3), iq: 13, cost: 4, says: say('says-3-hex-wall') },
  '7-hex-wall': { ...wall(7), iq: 16, cost: 6, says: say('says-7-hex-wall') },
  shadow: {
    ...shadow(1),
    iq: 10,
    cost: 1,
    target: { ...shadow(1).target, figure: { side: 'friend' } },
    says: say('says-shadow', SHADOW_DX),
  },
  '3-hex-shadow': { ...shadow(3), iq: 12, cost: 2, says: say('says-3-hex-shadow') },
  '7-hex-shadow': { ...shadow(7), iq: 15, cost: 3, says: say('says-7-hex-shadow') },
  'slippery-floor': {
    iq: 13,
    kind: 'thrown',
    cost: 3,
    target: { hex: { isMegahex: true } },
    says: say('says-slippery-floor'),
    effect(fight, casting) {
      lay(casting, 'slippery', megahexOf(casting));
      forEachStruck(fight, othersInMegahex(casting), (figure) => keepFeet(fight, figure));
    },
    worth(judge, casting) {
      const slips = (figure: Figure): number => 1 - chanceToMake(adjDx(casting.state, figure)) ** 2;
      const fresh = megahexOf(casting).filter((hex) => !hasPatch(casting.state, hex, 'slippery'));
      return (
        total(othersInMegahex(casting), (figure) => slips(figure) * judge.helpless(figure, 1)) +
        total(fresh, judge.barrier) / 4
      );
    },
  },
};
