// What `strong` makes of the things that the rules cannot tell it. Most are shares of a blow.
export const WEIGHTS = {
  /** A wound of one's own, beside the same wound of the foe's. */
  caution: 0.85,
  /** The turn by which half of that caution has worn off. */
  patience: 40,
  /** One hex nearer to the foe, and the turn by which that has doubled. */
  eagerness: 0.002,
  restless: 4,
  /** One hex ahead of the side's line, as a share of the figure's stake. */
  outrunning: 0.02,
  /** How much of a blow at a friend is spared by drawing it on oneself. */
  strikesAnyway: 0.7,
  /** That a foe who can charge will, and so can be struck; and that one who can throw will. */
  foeCharges: 0.8,
  throwAtUs: 0.3,
  /** That one who stands close will shift to a better place. It may open his own side. */
  foeShifts: 0.5,
  /** How much of the harm that a quicker foe does is taken off one's own blow. */
  struckFirst: 0.8,
  /** A blow of the next turn: by one who stands close already, and by one who must charge. */
  nextBlow: 0.15,
  nextCharge: 0.7,
  /** Standing one shift away from the foe's side. */
  flank: 0.15,
  /** That parting leads to a charge. */
  parting: 0.7,
  /** A blow that is parried and only put off; more while friends strike, or while one is reeling. */
  mereDelay: 0.3,
  delayWithFriends: 0.4,
  delayWhileReeling: 0.3,
  /** The turns for which a better weapon counts, and a brawl. */
  turnsAhead: 2,
  turnsInAPile: 1.5,
};
