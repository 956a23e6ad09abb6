import type { Damage } from '../combat/arms.ts';

// The bots' estimates of what the rules cannot tell them. Most are shares of a blow.
export const WEIGHTS = {
  /** A wound of one's own, beside the same wound of the foe's. */
  caution: 0.85,
  /** The turn by which half of that caution has worn off. */
  cautionHalvedAtTurn: 40,
  /** One hex nearer to the foe, and the turn by which that has doubled. */
  eagerness: 0.002,
  eagernessDoubledAtTurn: 4,
  /** One hex ahead of the side's line, as a share of the figure's stake. */
  outrunning: 0.02,
  /** How much of a blow at a friend is spared by drawing it on oneself. */
  creditForShielding: 0.7,
  /** The chance that a foe who can charge will do so, and the chance that one who can throw will. */
  foeCharges: 0.8,
  throwAtUs: 0.3,
  /** The chance that an adjacent foe shifts to a better hex, which may expose his own side. */
  foeShifts: 0.5,
  /** How much of the harm that a quicker foe does is taken off one's own blow. */
  struckFirst: 0.8,
  /** A blow of the next turn: by one who stands close already, and by one who must charge. */
  nextBlow: 0.15,
  nextCharge: 0.7,
  /** Standing one shift away from the foe's side. */
  flank: 0.15,
  /** The chance that disengaging leads to a charge. */
  parting: 0.7,
  /** A blow that is parried and only put off; more while friends strike, or while one is reeling. */
  mereDelay: 0.3,
  delayWithFriends: 0.4,
  delayWhileReeling: 0.3,
  /** The turns for which a better weapon counts, and a brawl. */
  turnsAhead: 2,
  turnsInAPile: 1.5,
};

// The bots' estimates about magic.
export const WIZARDRY = {
  /** All of a wizard's ST, as a share of his life. Falling to 3 costs more, and his death more than his life. */
  strength: 0.45,
  lastStrength: 0.12,
  ownDeath: 1.2,
  /** How much of that price holds for one who has comrades to take the blows. */
  guarded: 0.6,
  /** The turns for which he means to keep up a summoned being, and what each ST taken from that costs, as a share of his life. */
  turnsKeptUp: 4,
  upkeepLost: 0.12,
  /** The damage that a wizard is assumed to do in a turn, and the IQ that he must lose to do none. */
  usualBolt: [2, -1] as Damage,
  witless: 8,
  /** How much of that he loses with his missiles, since he has other spells. */
  missileShare: 0.3,
  /** A blow that is only put off. */
  delayAlone: 0.5,
  delayWithFriends: 0.9,
  /** A blow of a later turn, and one at a foe who is helpless. */
  laterTurn: 0.8,
  freeBlow: 0.6,
  /** The chance that a foe strikes a figure that is not the nearest to him. */
  notTheNearest: 0.25,
  /** The factor for a spell of a kind that is already in effect. */
  repeated: 0.2,
  /** A turn more for a foe to come, and the share of such a turn that a hex in his way gives. */
  distance: 0.6,
  barrier: 0.5,
  /** The blows at its master that a being draws off, and the share of them that an image does. */
  cover: 0.6,
  mereImage: 0.5,
  /** The shots at its master that a being stops by engaging an archer, and their share if it needs two moves to come. */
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
  /** Nor is one that gains less worth staying down for. */
  castingLying: 0.15,
  /** What the blow of a wizard's weapon counts for beside a spell, while no foe is next to him. */
  blowFromAfar: 0.4,
  /** How far from the foe a wizard casts, and how far he keeps once he is spent. */
  castingGap: 3,
  safeGap: 10,
  /** How far he keeps from a bow. It is at −2 from 13 hexes, and its archer steps nearer each turn. */
  gapToABow: 17,
  /** The turn until which he waits for a foe to come, and the one in which he gives up on spells that he has no use for. */
  waitsUntil: 6,
  seeksSpellUntil: 20,
  /** The turn until which a fighter waits for a wizard's first being, and for all of them to come. */
  standsIdleUntil: 3,
  standsUntil: 8,
  /** While he waits, these are as bad as so many steps toward the wizard: moving too far to disbelieve, and a wall. */
  lostRoll: 10,
  byTheWall: 3,
  /** One hex nearer to where a figure wants to be. */
  step: 0.004,
  /** How much more a figure wants to reach a wizard than a fighter: while he is alone, and once his beings are in the way. */
  lure: 12,
  lurePastBeings: 2,
  /** What the fall of a being counts for, beside that of a figure like it. Its master can make another. */
  ownBeing: 0.55,
  foesBeing: 0.3,
  /** A fighter can hardly cut an illusion down, so disbelieving it counts for so many times its fall. */
  unmasking: 8,
  /** The rolls against a being that one gains by not walking toward it. */
  rollsByStanding: 2,
  /** A blow in the next turn, by one who stands at a wizard's side and out of his beings' reach. */
  nextBlow: 0.7,
  /** Limits that keep a decision quick. */
  foesReckoned: 3,
  mostTargets: 4,
  fewHexes: 18,
  mostSt: 4,
};
