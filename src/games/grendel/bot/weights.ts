// The numbers behind the bots' judgement, roughly in hits. These are where `scripts/tune-grendel.js` starts from.

/** All bots play their cards alike. */
export const CARD_PLAY = {
  // What a card is worth in the hand, beside 1 for each hit of a close attack.
  keepRanged: 1.2,
  keepAlly: 1.3,
  keepDefence: 1.1,
  keepRout: 2.5,
  keepSpecial: 3,
  keepTravel: 0.3,
  keepFoeCard: 0.3,
  // What playing one gains and costs.
  spare: 0.4,
  spendTravel: 0.2,
  keepOff: 2,
  holdFast: 0.7,
  strike: 0.2,
  heavyFirst: 0.8,
  allyReserve: 0.2,
  rout: 1,
  routBeyond: 0.1,
  spendDefence: 0.4,
  spendAlly: 0.6,
};

/** Where to be depends on the bot, and on the house rule. */
export const TRAVEL = {
  // The weights for seeking the fight, rather than going home for cards.
  bold: 0.6,
  boldByArms: 0.15,
  boldByGuard: 0.15,
  boldByCards: 0.35,
  boldByFoeCards: -0.15,
  boldByHits: 0,
  boldByFoeHits: -0.3,
  boldByDraw: -0.2,
  boldByFoeDraw: -0.3,
  boldByDistance: 0.05,
  // The weights of a space: for a bot that seeks the fight, for one that goes home, and for both.
  closeIn: 0.4,
  homeward: 0.3,
  restDraw: 0.4,
  closeBlow: 0.8,
  rangedBlow: 0.8,
  killingBlow: 1,
  ownDraw: 0.2,
  foeDraw: 0.3,
  foeAtHome: 4,
  dangerClose: 1.5,
  dangerNear: 0.6,
  dangerByStep: -0.3,
};

/** The hits that a full hand must be able to deal and stop, for its holder to come out. These are not tuned. */
export const READY = { casual: 6, strong: 13 };

export type Weights = typeof CARD_PLAY & typeof TRAVEL & { ready: number };
