// Events in words. A kind that needs no more than its figure's name has the message `event-KIND`.

import { sure } from '../../../engine/errors.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { total } from '../../../engine/lists.ts';
import { distance } from '../board/hex.ts';
import type { FightEvent, JudgedRoll, Roll } from '../events.ts';
import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import { valueFor } from '../special-rules/file-rule.ts';
import { weakSpots } from '../special-rules/weak-spots.ts';
import type { State } from '../state.ts';
import { figureNamed } from '../state.ts';
import { goalsInWords } from './goals.ts';
import {
  armsNames,
  countName,
  isOurs,
  nameById,
  nameOf,
  sideName,
  spellName,
  thingName,
  titleOf,
  weaponName,
} from './names.ts';

/** Where the result goes against the numbers, the message says why. */
const rollOf = ({ dice, needed, works }: Roll) => {
  const roll = total(dice);
  return { roll, needed, works, dice: dice.length, isForced: works !== roll <= needed };
};

const judgedRollOf = (event: JudgedRoll) => ({ ...rollOf(event), result: event.result });

/** The stone is at the cave's east end. */
const EASTWARD = [5, 0, 1];

function describeFigure(event: Extract<FightEvent, { figure: string }>, state: State): Message {
  const name = (id: string): Phrase => nameById(state, id);
  const figure = name(event.figure);
  switch (event.kind) {
    case 'move':
      return say('event-move', { figure, gait: event.gait, hexes: event.hexes });

    case 'teleports':
      return say('event-teleports', { figure, hexes: distance(event.from, event.to) });
    case 'breath-cost':
    case 'lent':
      return say(`event-${event.kind}`, { figure, st: event.st });
    case 'weakened':
      return say('event-weakened', { figure, left: event.left });
    case 'bump':
    case 'reversed':
    case 'refuse':
    case 'shock':
    case 'hand':
      return say(`event-${event.kind}`, { figure, target: name(event.target) });
    case 'shoved':
    case 'dread':
      return say(`event-${event.kind}`, { figure, by: name(event.by) });
    case 'retreat':
      return say('event-retreat', { figure, by: name(event.by), isCornered: event.to === 'down' });
    case 'attack': {
      const way = event.isStray ? (event.mode === 'attack' ? 'stray-blow' : 'stray-missile') : event.mode;
      return say(`event-${way}`, { figure, target: name(event.target), ...judgedRollOf(event) });
    }
    case 'missile-spell': {
      const facts = { figure, target: name(event.target), ...judgedRollOf(event) };
      if (event.isStray) return say('event-stray-missile', facts);
      return say('event-missile-spell', { ...facts, spell: spellName(event.spell), st: event.st });
    }
    case 'blind-strike': {
      const facts = { figure, ...rollOf(event) };
      return event.target
        ? say('event-blind-hit', { ...facts, target: name(event.target) })
        : say('event-blind-miss', facts);
    }
    case 'tail-blow':
      return say('event-tail-blow', { target: name(event.target), ...rollOf(event) });
    case 'roll':
      return say(`roll-${event.purpose}`, { figure, target: event.target ? name(event.target) : '', ...rollOf(event) });
    case 'wound': {
      const { damage: hits, left } = event;
      if (hits === 0) return say('event-unhurt', { figure });
      return left === undefined
        ? say('event-secret-wound', { figure, hits })
        : say('event-wound', { figure, hits, left });
    }
    case 'waking':
      if (event.by) return say('event-shaken-awake', { figure, by: name(event.by) });
      return say('event-waking', { figure, die: event.die ?? 0 });
    case 'dead':
    case 'unconscious':
    case 'fled':
      return say('event-out', { figure, cause: event.cause, isDead: event.kind === 'dead' });
    case 'grapple': {
      const { die, targetDraws } = event;
      return die
        ? say('event-grapple', { figure, target: name(event.target), die, targetDraws })
        : say('event-joins-brawl', { figure });
    }
    case 'kept-off':
      return say('event-kept-off', { figure, target: name(event.target), die: event.die, strikes: event.strikes });
    case 'draw-dagger':
    case 'arm':
    case 'resolve':
      return say(`event-${event.kind}`, { figure, die: event.die, works: event.works });
    case 'break-free':
      return say('event-break-free', { figure, die: event.die, needed: event.needed, works: event.works });
    case 'ready':
      return say('event-ready', { figure, weapon: weaponName(state, event.weapon), source: event.source });
    case 'drop':
    case 'break': {
      const item = event.weapon ? weaponName(state, event.weapon) : say('shield');
      return say(`event-${event.kind}`, { figure, item, cause: event.cause });
    }
    case 'lost':
      return say('event-lost', { weapon: weaponName(state, event.weapon) });
    case 'free-hands':
      return say('event-free-hands', { figure, arms: armsNames(state, event.weapon, event.shield) });
    case 'cast': {
      const facts = { figure, ...judgedRollOf(event) };
      if (!event.spell) return say('event-cast-being', facts);
      const spell = spellName(event.spell);
      if (!event.target || event.target === event.figure) return say('event-cast', { ...facts, spell });
      return say('event-cast-on', { ...facts, spell, target: name(event.target) });
    }
    case 'cost':
      return say('event-cost', { figure, st: event.st, spell: spellName(event.spell), isSecret: event.isSecret });
    case 'upkeep':
      return say('event-upkeep', { figure, st: event.st, isSecret: event.isSecret });
    case 'ends':
    case 'takes-hold':
      return say(`event-${event.kind}`, { figure, spell: spellName(event.spell) });
    case 'appears':
      return say('event-appears', { figure, master: name(event.master) });
    case 'vanished':
      return say('event-vanished', { figure, cause: event.cause });
    case 'frozen':
      return say('event-frozen', { figure, turns: event.turns });
    case 'sleeps-on':
      return say('event-sleeps-on', { figure, die: event.die });
    case 'takes':
      return say('event-takes', { figure, thing: thingName(state, event.thing) });
    case 'ambush':
      return event.disguise ? say('event-ambush-in-disguise', { sleeper: name(event.disguise) }) : say('event-ambush');
    case 'mail':
      return say('event-mail', { left: event.left });
    case 'stumble':
      return say('event-stumble', { isToTheStone: EASTWARD.includes(event.direction), hexes: event.hexes });
    case 'hits-wall':
      return say('event-hits-wall', { hits: event.damage });
    case 'god-helps':
      return say('event-god-helps', { figure, god: say(`god-${event.god}`), gift: event.gift });
    case 'weak-spot':
      return weakSpotInWords(state, figureNamed(state, event.figure));
    case 'magic-sword':
    case 'shatter':
    case 'stone':
    case 'blinded':
    case 'revenge':
      return say(`event-${event.kind}`);
    default:
      return say(`event-${event.kind}`, { figure });
  }
}

function weakSpotInWords(state: State, figure: Figure): Message {
  const says = valueFor(state, weakSpots, figure)?.says;
  if (!says) return say('event-weak-spot', { figure: nameOf(state, figure) });
  return isOurs(state) ? say('event-goliaths-brow') : say('own-words', { says });
}

export function describeEvent(event: FightEvent, state: State): Message {
  switch (event.kind) {
    case 'goal':
      return say('event-goal', { title: titleOf(state), goals: goalsInWords(state) });
    case 'turn':
      return say('turn', { turn: event.turn });
    case 'roll-off': {
      const { sides, dice, purpose } = event;
      const rolls = sides.map((side, place) =>
        say('die-of-side', { side: sideName(state, side), die: sure(dice[place]) }),
      );
      return say('event-roll-off', { purpose, rolls });
    }
    case 'initiative':
      return say('event-initiative', { side: sideName(state, event.side), moves: event.moves });
    case 'groping':
      return say('event-groping');
    case 'untangled':
      return say('event-untangled', { figures: event.figures.map(({ figure }) => nameById(state, figure)) });
    case 'wall':
      return say('event-wall', { hits: event.damage, breaks: event.breaks });
    case 'count':
      return say('event-count', { count: countName(state, event.count), die: event.die, now: event.now, to: event.to });
    case 'hall-sleeps':
    case 'hall-wakes':
      return say(`event-${event.kind}`, { die: event.die ?? 0 });
    default:
      return describeFigure(event, state);
  }
}
