// The rules of a legend's own foes, things and figures, in words.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { TOWER } from '../../base/board/graph.ts';
import { SLOW_STEP_HOURS } from '../../base/board/movement.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import { creatureName } from '../../base/words/names.ts';
import type { FigureEntry, FoeEntry, ThingEntry } from '../file/format.ts';
import { say } from '../messages/index.ts';
import { clockOf, diceOf, hasOwnStrength, isOrdinary } from '../rules/foe-facts.ts';
import { amountWords, counted } from './amounts.ts';
import { present } from './effects.ts';

function strengthRules(foe: FoeEntry, heroes?: number): Phrase[] {
  const { perHero, perAttacker, mirrors, like } = foe;
  const strength = like && !hasOwnStrength(foe) ? CREATURES[like].strength : foe.strength;
  const rules = present(strength !== undefined && say('foe-strength', counted(strength, heroes)));
  if (perHero) rules.push(say('foe-strength-per-hero', { each: perHero, more: rules.length > 0 }));
  if (perAttacker) rules.push(say('foe-strength-per-attacker', { each: perAttacker, more: rules.length > 0 }));
  if (mirrors) rules.push(say('foe-strength-mirrored', { more: rules.length > 0 }));
  return rules;
}

function diceRule(foe: FoeEntry): Phrase {
  const { colour, fresh: dice, wounded: fewer } = diceOf(foe);
  return fewer < dice
    ? say(`foe-${colour}-dice-or-fewer`, { dice, fewer, willpower: WOUNDED_BELOW })
    : say(`foe-${colour}-dice`, { dice });
}

export function wayRule(foe: FoeEntry, heroes?: number): Phrase {
  const { way, hour = 0, like, still } = foe;
  if (like && !still) return sentences(say('foe-marches', { creature: creatureName(like) }), say('foe-ends-in-castle'));
  if (!way) return say('foe-stands');
  const when = { clock: sure(clockOf(foe)), hour: amountWords(hour, heroes) };
  if (way === 'arrows') return sentences(say('foe-follows-arrows', when), say('foe-ends-in-castle'));
  return sentences(say('foe-follows-way', { ...when, way }), say('foe-ends-on-space', { space: sure(way.at(-1)) }));
}

function battleRules(foe: FoeEntry, heroes?: number): Phrase[] {
  const { like, willpower = like && CREATURES[like].willpower, reward } = foe;
  if (like && isOrdinary(foe)) return [say('foe-ordinary', { creature: creatureName(like) })];
  return [
    sentences(...strengthRules(foe, heroes), say('foe-willpower', counted(willpower ?? 1, heroes))),
    diceRule(foe),
    reward ? say('foe-reward', counted(reward, heroes)) : say('foe-no-reward'),
  ];
}

export const foeRules = (foe: FoeEntry, heroes?: number): Phrase[] =>
  present(...battleRules(foe, heroes), wayRule(foe, heroes), foe.sameDay && say('foe-same-day'));

export const thingRules = ({ like = 'parchment', heavy, slow, frail, opens }: ThingEntry): Phrase[] =>
  present(
    say(ITEMS[like].slot === 'small' ? 'thing-small' : 'thing-free'),
    like === 'farmer' && say('thing-in-passing'),
    like === 'gem' && say('thing-lures'),
    heavy && say('thing-heavy'),
    slow && say('thing-slow', { hours: SLOW_STEP_HOURS }),
    frail && say('thing-frail'),
    opens && say('thing-opens', opens),
    opens?.to === TOWER && say('thing-opens-tower'),
  );

export const figureRules = ({ helps, moves }: FigureEntry, heroes?: number): Phrase[] =>
  present(
    helps && say('figure-helps', counted(helps, heroes)),
    moves ? say('figure-moves', { spaces: moves }) : say('figure-stands'),
  );
