// The numbers behind the bots' judgement, roughly in glory. These are where `scripts/tune-valhalla.js` starts from.
export const PLAIN_PLAY = {
  // What a card is worth, beside 1 for each point of glory.
  strength: 0.3,
  ability: 0.2,
  weapon: 1,
  tactic: 2,
  scarceWarrior: 0.4,
  offeringHeld: 0.35,
  // What a board can expect in a battle.
  diceAbility: 0.4,
  tacticsHeld: 0.4,
  foeCard: 0.5,
  margin: 1,
  hope: 0.5,
  // An attack.
  attack: 0,
  gloryWon: 1.4,
  shieldWon: 1.7,
  gloryGiven: 0.5,
  warriorsSpent: 0.1,
  leader: 0.3,
  lastShield: 0.3,
  // The other actions, beside 1 for an extra draw.
  firstWarrior: 6,
  laterWarrior: 0.6,
  recruit: 0.45,
  pair: 1.1,
  replace: -1,
  lateRecruit: 0.3,
  monster: 4,
  monsterCost: 1,
  holdBack: 0.25,
};

export const FENRIR_PLAY = {
  // Capturing him.
  fenrir: 0,
  fenrirInDuel: -3,
  offering: 1.5,
  fenrirFodder: 0.6,
  fenrirPrey: 0.5,
  fenrirBoard: 0.5,
  fenrirFood: 0.1,
  // Battles in which he may be sent.
  passHimOn: 1.8,
  provokeHim: 1.5,
  send: 0.8,
  sentBack: 0.5,
};

export type Weights = typeof PLAIN_PLAY & typeof FENRIR_PLAY;
