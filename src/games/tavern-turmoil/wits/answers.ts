// Rules of thumb for every question but the turn itself.

import type { Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import { amountOf } from '../../../engine/sum.ts';
import { present } from '../andor/agenda.ts';
import { CASTLE, TAVERN } from '../andor/board.ts';
import { EVENTS, eventsOf } from '../andor/events.ts';
import { foeOf } from '../andor/foes.ts';
import { heroTerms, worthOf } from '../andor/rolls.ts';
import { type Battle, type Hero, type HeroId, heroOf, partyOf, type Roll, type State } from '../andor/state.ts';
import { forecast } from '../foresight.ts';
import { TROLL } from '../legend/places.ts';
import { nextBattle } from './plan.ts';
import { apart, arrivals, lead } from './reckoning.ts';

type Worth = (move: Move, verb: string, subject: string, amount: number) => number;

function sharing(state: State, gain: boolean): Worth {
  return (_, good, id, amount) => {
    const hero = heroOf(state, id as HeroId);
    if (good === 'gold')
      return gain
        ? 10 + amount / 10 + (hero.id === 'dwarf' && hero.strength + hero.gold < 14 ? 2 : hero.gold / 10)
        : -5;
    // The archer stays weak for the wolf, which matches its tamer.
    if (good === 'strength')
      return gain
        ? 20 +
            (hero.id === 'warrior' && hero.strength < 5 ? 3 : hero.id === 'archer' ? -1 : hero.strength / 20) -
            amount / 10
        : hero.id === 'archer' && !state.marks.wolves
          ? -1
          : -Math.abs(hero.strength - 3);
    return (gain ? 5 - hero.willpower / 5 : hero.willpower) - amount / 2;
  };
}

function inBattle(state: State, hero: Hero, battle: Battle, kind: string): Worth {
  const roll = battle.rolls.at(-1) as Roll;
  const foe = foeOf(battle);
  const taming = battle.foe === 'taming';
  const short = (): number => amountOf(foe.strength(state, battle)) - amountOf(heroTerms(state));
  const crucial = (foe.final && battle.foe !== 'rubble') || battle.used.includes('broken-off');
  return (_, verb, subject) => {
    if (verb === 'roll-again') {
      const die = roll.dice.at(-1) ?? 0;
      return (taming ? short() > 0 && (roll.left > 1 || die < 5) : die < (roll.left > 1 ? 5 : 4)) ? 1 : -1;
    }
    if (verb === 'turn')
      return (
        7 -
        2 * Number(subject) -
        (worthOf(state, roll) - Number(subject)) -
        (battle.rolls.length < battle.fighters.length ? 2 : 0) +
        (roll.die === 'hero' ? 0 : 20)
      );
    if (verb === 'brew')
      return (taming ? short() > 0 && short() <= worthOf(state, roll) : crucial && worthOf(state, roll) >= 4) ? 2 : -1;
    if (verb === 'herb') return (taming ? short() > 0 && short() <= Number(subject) : crucial) ? 1 : -1;
    if (verb === 'knife' || verb === 'reroll') return worthOf(state, roll) <= 3 ? 3 : -1;
    if (verb === 'fight-on')
      return crucial ||
        foe.duel ||
        lead(
          state,
          battle,
          battle.fighters.map((id) => heroOf(state, id)),
        )[0] > (hero.willpower > 4 ? -2 : 0) ||
        arrivals(state)[state.shields]?.[1] === 1
        ? 1
        : -1;
    if (verb === 'shield') return Number(present(state).data) >= Math.min(3, hero.willpower) ? 1 : -1;
    if (verb === 'invite')
      return battle.foe === 'rubble' ||
        (!crucial &&
          lead(
            state,
            battle,
            battle.fighters.map((id) => heroOf(state, id)),
          )[0] >
            battle.willpower + 2)
        ? -1
        : 1;
    if (verb === 'roll') return subject === 'black' ? 2 : subject === 'white' ? 1 : 0;
    return ['join', 'horn', 'flip', 'upend', 'poison', 'horned-falcon', 'clear'].includes(verb)
      ? 4
      : verb === 'keep' || verb === 'begin' || verb === 'leave' || verb === 'decline'
        ? 0
        : kind === 'rest'
          ? 0
          : -9;
  };
}

function holdingBack(state: State): Worth {
  const { doom, marches } = forecast(state);
  const intruder = marches.find(({ to }) => to === CASTLE)?.name;
  return (_, verb, part) => {
    if (verb !== 'skip') return 0;
    if (
      state.today.some((flag) => flag === 'skip:narrator' || flag === `skip:${intruder}`) &&
      !doom?.includes('narrator')
    )
      return -1;
    if (part === intruder && state.shields === 0) return 3;
    return (part === 'wells' && /Korat|Merrik|Krahder/.test(doom ?? '')) ||
      (part === 'narrator' && (state.narrator >= 'L' || /narrator|sea|tavern/.test(doom ?? '')))
      ? 2
      : -1;
  };
}

function worthIn(state: State, hero: Hero): Worth {
  const { kind, data } = present(state);
  if (kind === 'share' || kind === 'encourage' || kind === 'first-mead')
    return sharing(state, kind !== 'share' || (data as { amount: number }).amount > 0);
  if (kind === 'hand-out') return (_, __, id) => -heroOf(state, id as HeroId).items.length;
  if (state.battle) return inBattle(state, hero, state.battle, kind);
  if (kind === 'hold-back') return holdingBack(state);
  if (kind === 'lead') {
    const goal = (data as { figure: string }).figure === TROLL ? TAVERN : (nextBattle(state) ?? hero.space);
    return (_, __, space) => -apart(Number(space), goal);
  }
  const harms = (event: number | undefined): number => (EVENTS[event ?? 0]?.threatens ? 1 : -1);
  return (move, verb, subject) => {
    if (verb === 'pay')
      return kind !== 'event' || data === 18 || total(partyOf(state), ({ willpower }) => willpower) > 30 ? 1 : -1;
    if (verb === 'remove') return harms(subject ? Number(subject) : eventsOf(state).top[0]);
    if (verb === 'next') return -harms(Number(subject));
    if (verb === 'shield') return subject && [18, 27, 33].includes(Number(data)) ? 1 : -1;
    if (move === 'buy:helm') return hero.id === 'warrior' && hero.willpower >= 10 ? 1 : -1;
    return verb === 'herb' || verb === 'cull' || verb === 'barter' || (verb === 'fetch' && kind === 'wings')
      ? 1
      : verb === 'decline' || verb === 'keep' || verb === 'done'
        ? 0.5
        : 0;
  };
}

export function answer(state: State, hero: Hero, moves: readonly Move[]): Move {
  const worth = worthIn(state, hero);
  return best(moves, (move) => {
    const [verb = '', subject = '', amount] = move.split(':');
    return verb === 'marker' || verb === 'give' ? -Infinity : worth(move, verb, subject, Number(amount));
  });
}
