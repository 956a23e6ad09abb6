import type { Damage } from '../combat/arms.ts';

// The bots' estimates of what the rules cannot tell them. Most are shares of a blow.
export const WEIGHTS = {
  /** The weight of a wound to one's own side, relative to the same wound to a foe. */
  caution: 0.85,
  /** Caution fades as the fight goes on, so that somebody attacks in the end. */
  cautionHalvedAtTurn: 40,
  /** The value of moving one hex nearer to the foe. It grows as the fight goes on. */
  eagerness: 0.002,
  eagernessDoubledAtTurn: 4,
  /** The penalty for each hex ahead of the side's line, as a share of the figure's stake. */
  outrunning: 0.02,
  /** When a figure draws a blow away from a friend, this share of the friend's harm is taken off its own. */
  creditForShielding: 0.7,
  /** The chance that a foe who can charge will do so, and the chance that one who can throw will. */
  foeCharges: 0.8,
  throwAtUs: 0.3,
  /** The chance that an adjacent foe shifts to a better hex, which may expose his own side. */
  foeShifts: 0.5,
  /** How much of the harm that a quicker foe does is taken off one's own blow. */
  struckFirst: 0.8,
  /** The weight of a blow in the next turn: by a figure that is adjacent already, and by one that must charge. */
  nextBlow: 0.15,
  nextCharge: 0.7,
  /** The bonus for standing one shift away from the foe's side. */
  flank: 0.15,
  /** The chance that disengaging leads to a charge. */
  parting: 0.7,
  /** The share of a blow that defending saves, and additions while friends attack or the figure is reeling. */
  mereDelay: 0.3,
  delayWithFriends: 0.4,
  delayWhileReeling: 0.3,
  /** How many turns ahead the bot counts the gain from a better weapon, and from a brawl. */
  turnsAhead: 2,
  turnsInAPile: 1.5,
};

// The bots' estimates about magic.
export const WIZARDRY = {
  /** The prices of spending all of a wizard's ST, of falling to 3 ST and of dying, as shares of his stake. */
  strength: 0.45,
  lastStrength: 0.12,
  ownDeath: 1.2,
  /** The factor on the price of ST for a wizard who has comrades to take the blows. */
  guarded: 0.6,
  /** The turns of upkeep that he reserves for his beings, and the price of each ST taken from that reserve. */
  turnsKeptUp: 4,
  upkeepLost: 0.12,
  /** The damage that a wizard is assumed to do in a turn, and the IQ that he must lose to do none. */
  usualBolt: [2, -1] as Damage,
  witless: 8,
  /** The share of a foe wizard's damage that comes from missile spells. */
  missileShare: 0.3,
  /** The weight of a blow that is delayed but not prevented: for a lone caster, and for one with friends. */
  delayAlone: 0.5,
  delayWithFriends: 0.9,
  /** The weight of a blow in a later turn, and of one at a helpless foe. */
  laterTurn: 0.8,
  freeBlow: 0.6,
  /** The chance that a foe strikes a figure that is not the nearest to him. */
  notTheNearest: 0.25,
  /** The factor for a spell of a kind that is already in effect. */
  repeated: 0.2,
  /** The weight of delaying a foe's arrival by a turn, and the share of that which one blocked hex gives. */
  distance: 0.6,
  barrier: 0.5,
  /** How many blows a being draws away from its master, and the factor on that for an image. */
  cover: 0.6,
  mereImage: 0.5,
  /** The shots that a being prevents by engaging an archer, and the factor on that if it is two moves away. */
  pinning: 1,
  lateToPin: 0.3,
  /** The shots that an archer expects to lose by standing where a being can come. */
  pinnedLater: 0.3,
  /** The shots at its master that a being saves by dragging an archer down. */
  bowDropped: 0.5,
  /** The relative odds that a foe's being is real, an illusion or an image, before their costs are considered. */
  natures: { real: 6, illusion: 8, image: 1 },
  /** The chance that untying works, and the share of its life that a figure risks with each roll not to slip. */
  untying: 0.5,
  slipping: 0.08,
  /** A spell that gains less is not worth standing still for. */
  worthwhile: 0.02,
  /** A wizard who is lying down stays down to cast only if the spell gains more than this. */
  castingLying: 0.15,
  /** The weight of a wizard's weapon relative to a spell, while no foe is next to him. */
  blowFromAfar: 0.4,
  /** The distance in hexes that a wizard keeps from the foe: while he casts, and once his ST is spent. */
  castingGap: 3,
  safeGap: 10,
  /** How far he keeps from a bow. It is at −2 from 13 hexes, and its archer steps nearer each turn. */
  gapToABow: 17,
  /** Before this turn, he waits for a foe to come to him. */
  waitsUntil: 6,
  /** From this turn on, a lone wizard stops keeping his distance. */
  seeksSpellUntil: 20,
  /** The turn until which a fighter waits for a wizard's first being, and for all of them to come. */
  standsIdleUntil: 3,
  standsUntil: 8,
  /** Penalties for a waiting fighter, in steps: for moving too far to disbelieve, and for standing by a wall. */
  lostRoll: 10,
  byTheWall: 3,
  /** The value of moving one hex nearer to the figure's destination. */
  step: 0.004,
  /** How much more a figure wants to reach a wizard than a fighter: while he is alone, and once his beings are in the way. */
  lure: 12,
  lurePastBeings: 2,
  /** The stake of one's own being and of a foe's, relative to a like figure. Its master can summon another. */
  ownBeing: 0.55,
  foesBeing: 0.3,
  /** A fighter can hardly cut an illusion down, so disbelieving it counts for so many times its fall. */
  unmasking: 8,
  /** The extra rolls to disbelieve a being that a figure gains by not walking toward it. */
  rollsByStanding: 2,
  /** The weight of next turn's blow, for a figure that is next to a wizard and out of his beings' reach. */
  nextBlow: 0.7,
  /** Limits that keep a decision quick. */
  foesReckoned: 3,
  mostTargets: 4,
  fewHexes: 18,
  mostSt: 4,
};
