// A battle, from the invitations to the last round.

import { amountOf, sumOf, type Term } from '../../../engine/sum.ts';
import { capital, listed } from '../../../engine/words.ts';
import { type Ask, type Deed, deed, followedBy, nothing, type Offer, question } from './agenda.ts';
import { neighbours } from './board.ts';
import { inPlay } from './cards.ts';
import { shieldOf } from './events.ts';
import { common, type Foe, foeById, foeOf, rubble } from './foes.ts';
import { addWillpower, CALLINGS, nameOf } from './heroes.ts';
import { holderOf, usable, useUp } from './items.ts';
import { battleOf, heroTerms, leave, takeDice } from './rolls.ts';
import { type Battle, creatureOn, figureOf, type Hero, heroOf, partyOf, type State, type Tale, tell } from './state.ts';
import { canSpend, spend } from './time.ts';

export type Target = Pick<Battle, 'foe' | 'figure' | 'space'>;

const shoots = (hero: Hero): boolean => CALLINGS[hero.id].shoots === true || usable(hero, 'bow') !== undefined;

export function reaches(state: State, hero: Hero, { foe, space }: Target): boolean {
  const { reach, duel } = foeById(foe) as Foe;
  const from = reach
    ? reach(state, hero, space)
    : hero.space === space
      ? 'near'
      : !duel && neighbours(space).includes(hero.space)
        ? 'far'
        : undefined;
  return from === 'near' || (from === 'far' && shoots(hero));
}

export function targetsIn(state: State): Target[] {
  const targets: Target[] = [];
  for (const { space, mark = common.id } of state.creatures)
    if (foeById(mark)) targets.push({ foe: mark, figure: '', space });
  for (const { id, foe, space } of state.figures) if (foe) targets.push({ foe, figure: id, space });
  for (const { kind, space } of state.tokens)
    if (kind === 'rubble' && !targets.some((other) => other.foe === rubble.id && other.space === space))
      targets.push({ foe: rubble.id, figure: '', space });
  return targets;
}

export const fightMove = ({ foe, figure, space }: Target): string =>
  `fight:${figure || (foe === rubble.id ? `boulders-${space}` : space)}`;

/** A battle as it would begin. */
export function battleFor(state: State, { foe, figure, space }: Target, fighters: Hero[]): Battle {
  const battle: Battle = {
    foe,
    figure,
    space,
    fighters: fighters.map(({ id }) => id),
    asked: [],
    round: 0,
    party: fighters.length,
    willpower: 0,
    rolls: [],
    counts: 'best',
    weakened: false,
    used: [],
    last: null,
  };
  battle.willpower = foeOf(battle).willpower(state, battle);
  return battle;
}

const endBattle: Deed = deed('battle-ends', (tale) => {
  const battle = battleOf(tale.state);
  const foe = foeOf(battle);
  tale.state.battle = null;
  if (battle.willpower > 0) foe.survived?.(tale, battle);
  else {
    tell(tale, 'victory', `${capital(foe.name(tale.state, battle))} is overcome.`);
    foe.defeated(tale, battle);
  }
});

const goOn: Ask = question('go-on', {
  ask: (state, hero) =>
    `${capital(foeOf(battleOf(state)).name(state, battleOf(state)))} has ${battleOf(state).willpower} willpower left. Does ${nameOf(hero)} fight on?`,
  offers(tale, hero, offer) {
    if (canSpend(tale.state, hero)) offer('fight-on', 'Fight on', nothing);
    offer('leave', 'Leave the battle', () => leave(tale, hero, 'leaves the battle'));
  },
});

const afterRound: Deed = deed('round-ends', (tale) => {
  const battle = battleOf(tale.state);
  if (battle.willpower <= 0 || foeOf(battle).oneRound || battle.used.includes('broken-off')) endBattle(tale);
  else {
    for (const id of battle.fighters) goOn(tale, id);
    beginRound(tale);
  }
});

const takeLoss: Ask<number> = question('take-loss', {
  ask: (_, hero, loss) => `${nameOf(hero)} is about to lose ${loss} willpower.`,
  offers(tale, hero, offer, loss) {
    const shield = shieldOf(hero);
    offer('decline', 'Take the loss', () => addWillpower(tale, hero, -loss));
    if (!shield) return;
    offer('shield', 'Use the shield', () => {
      useUp(tale, hero, shield);
      tell(tale, 'shield', `${nameOf(hero)}’s shield takes the blow.`);
    });
  },
});

export function eachLoses(tale: Tale, loss: number): void {
  if (loss > 0) for (const id of battleOf(tale.state).fighters) takeLoss(tale, id, loss);
}

export function foeLoses(tale: Tale, loss: number): void {
  const battle = battleOf(tale.state);
  battle.willpower = Math.max(0, battle.willpower - loss);
  tell(
    tale,
    'hit',
    `${capital(foeOf(battle).name(tale.state, battle))} loses ${loss} willpower, and has ${battle.willpower}.`,
    { damage: loss },
  );
}

function clash(tale: Tale): void {
  const { state } = tale;
  const battle = battleOf(state);
  const foe = foeOf(battle);
  const [dice, value] = foe.roll(tale, battle);
  const [ours, theirs] = [
    heroTerms(state),
    [...foe.strength(state, battle), [value, `roll of ${dice.join(', ')}`] as Term],
  ];
  battle.last = { heroes: amountOf(ours), foe: amountOf(theirs), dice };
  const lead = battle.last.heroes - battle.last.foe;
  tell(tale, 'clash', `The heroes have ${battle.last.heroes}, and ${foe.name(state, battle)} ${battle.last.foe}.`, {
    dice,
    sums: [sumOf('Heroes', ours), sumOf('Foe', theirs)],
  });
  if (foe.settles) foe.settles(tale, battle, lead);
  else if (lead > 0) foeLoses(tale, battle.used.includes('poison') ? battle.willpower : lead);
  else eachLoses(tale, -lead);
}

const lastWord: Ask = question('last-word', {
  ask: (state) => `The heroes have ${amountOf(heroTerms(state))}. Anything before the foe rolls?`,
  offers(tale, leader, offer) {
    const { state } = tale;
    const battle = battleOf(state);
    offer('keep', 'Let it roll', () => clash(tale));
    if (foeOf(battle).final || foeOf(battle).duel) return;
    if (
      holderOf(state, ({ kind }) => kind === 'horned-falcon')?.asleep === false &&
      !state.today.includes('horned-falcon')
    ) {
      offer('horned-falcon', 'Send the horned falcon: the foe rolls one die', () => {
        state.today.push('horned-falcon');
        battle.used.push('horned-falcon');
        clash(tale);
      });
    }
    for (const card of inPlay(state))
      card.beforeFoeRolls?.(
        tale,
        battle,
        followedBy(offer, () => lastWord(tale, leader.id)),
      );
  },
});

export const beginRound: Deed = deed('round', (tale) => {
  const { state } = tale;
  const battle = battleOf(state);
  const fighters = (): Hero[] => battle.fighters.map((id) => heroOf(state, id));
  const quarry =
    battle.foe === rubble.id ? undefined : (figureOf(state, battle.figure) ?? creatureOn(state, battle.space));
  for (const hero of fighters()) {
    if (canSpend(state, hero)) spend(tale, hero);
    else leave(tale, hero, 'has no time left');
  }
  // The hour may have moved the foe.
  battle.space = quarry?.space ?? battle.space;
  const gone = quarry !== undefined && 'kind' in quarry && !state.creatures.includes(quarry);
  for (const hero of fighters())
    if (gone || !reaches(state, hero, battle)) leave(tale, hero, 'can no longer reach the foe');
  const [leader] = battle.fighters;
  if (!leader) {
    endBattle(tale);
    return;
  }
  if (battle.round === 0) battle.party = battle.fighters.length;
  Object.assign(battle, { round: battle.round + 1, rolls: [], used: [], counts: 'best' });
  tell(
    tale,
    'round',
    `Round ${battle.round}: ${listed(fighters().map(nameOf))} against ${foeOf(battle).name(state, battle)}.`,
  );
  foeOf(battle).roundBegins?.(tale, battle);
  for (const id of battle.fighters) takeDice(tale, id);
  lastWord(tale, leader);
  afterRound(tale);
});

const answerCall: Ask = question('answer-call', {
  ask: (state, hero) =>
    `Does ${nameOf(hero)} join the battle against ${foeOf(battleOf(state)).name(state, battleOf(state))}?`,
  offers({ state }, hero, offer) {
    offer('join', 'Join', () => {
      battleOf(state).party = battleOf(state).fighters.push(hero.id);
    });
    offer('decline', 'Decline', nothing);
  },
});

const muster: Ask = question('muster', {
  ask: () => 'Invite others, or begin the battle.',
  offers(tale, leader, offer) {
    const { state } = tale;
    const battle = battleOf(state);
    offer('begin', 'Begin the battle', () => beginRound(tale));
    for (const hero of foeOf(battle).duel ? [] : partyOf(state)) {
      if (hero === leader || battle.asked.includes(hero.id) || !canSpend(state, hero) || !reaches(state, hero, battle))
        continue;
      offer(`invite:${hero.id}`, `Invite ${nameOf(hero)}`, () => {
        battle.asked.push(hero.id);
        answerCall(tale, hero.id);
        muster(tale, leader.id);
      });
    }
    if (battle.fighters.includes('keeper') && battle.foe === common.id && !battle.weakened) {
      offer('weaken', 'The keeper weakens it: less strength, less reward', () => {
        battle.weakened = true;
        muster(tale, leader.id);
      });
    }
  },
});

export function offerFights(tale: Tale, hero: Hero, offer: Offer): void {
  const { state } = tale;
  for (const target of targetsIn(state)) {
    if (!reaches(state, hero, target)) continue;
    const battle = battleFor(state, target, [hero]);
    offer(
      fightMove(target),
      `${foeOf(battle).duel ? 'Face' : 'Fight'} ${foeOf(battle).name(state, battle)} on ${target.space}`,
      () => {
        state.battle = battle;
        muster(tale, hero.id);
      },
    );
  }
}
