// The legend's own events, causes and purposes in words.

import type { Message } from '../../../../engine/language/message.ts';
import { passage, sentences } from '../../../../engine/phrases.ts';
import { SLOW_STEP_HOURS } from '../../base/board/movement.ts';
import type { EventWords, Legend } from '../../base/legend.ts';
import { eventText } from '../../base/sunrise/events.ts';
import { creatureName, itemName, nameOf } from '../../base/words/names.ts';
import { helperRule } from '../cards/helpers.ts';
import { GATE } from '../cards/places.ts';
import { thoughtRule } from '../cards/when-trolls-think.ts';
import { combatRules } from '../enemies/heavy-combat.ts';
import { findOn, STRIDES } from '../enemies/merrik.ts';
import type { TavernEvent } from '../events.ts';
import type { CauseId } from '../ids.ts';
import { CAUSE_IDS } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Tavern } from '../state.ts';

export const EVENT_WORDS: EventWords<TavernEvent> = {
  'gilda-cured': () => say('gilda-cured'),
  'wolf-brought-home': () => say('wolf-brought-home'),
  'tavern-repaired': () => say('tavern-repaired'),

  'dwarves-paid': () => passage(say('dwarves-paid'), say('dwarves-paid-story'), say('dwarves-paid-rule')),
  'fog-gor-found': ({ price }) =>
    passage(
      say('fog-gor-found'),
      say('fog-gor-found-story'),
      say('fog-gor-found-rule', { price, hours: SLOW_STEP_HOURS }),
    ),
  'fog-gor-paid': ({ hero }) => say('fog-gor-paid', { hero: nameOf({ id: hero }) }),
  'ancient-gor-woke': () => passage(say('ancient-gor-woke'), say('ancient-gor-woke-story'), say('about-ancient-gor')),
  'key-revealed': ({ lights, space }) =>
    passage(
      say('key-revealed'),
      say('key-revealed-story', { sum: lights.join(' + ') }),
      say('key-revealed-rule', { space, gate: GATE }),
    ),
  'notes-read': ({ next, needed }) =>
    passage(say('notes-read'), say('notes-read-story'), say('notes-read-rule', { next, needed })),
  'light-collected': ({ lights, next }) => say('light-collected', { lights, next }),
  'herb-revealed': ({ lights, notes, space }) =>
    passage(say('herb-revealed'), say('herb-revealed-story'), say('herb-revealed-rule', { lights, notes, space })),
  'potion-plucked': () => passage(say('potion-plucked'), say('potion-plucked-story'), say('potion-plucked-rule')),
  'bearer-waylaid': ({ hero }) => say('bearer-waylaid', { hero: nameOf({ id: hero }) }),
  'place-remembered': ({ visited, needed }) => say('place-remembered', { visited, needed }),

  'wolf-tamed': ({ hero, strength }) =>
    passage(
      say('wolf-tamed'),
      say('wolf-tamed-story', { hero: nameOf({ id: hero }) }),
      say('wolf-tamed-rule', { strength }),
    ),
  'wolf-left': ({ space }) => say('wolf-left', { space }),
  'wolf-lost': () => say('wolf-lost'),
  'gifts-put-out': ({ gifts }, reader) => say('gifts-put-out', { gifts: gifts.map((gift) => itemName(reader, gift)) }),

  'troll-questioned': ({ hero, thought }) =>
    passage(
      say('troll-questioned', { hero: nameOf({ id: hero }) }),
      say(`thought-${thought}-story`),
      thoughtRule(thought),
    ),
  'troll-stayed': ({ space }) => say('troll-stayed', { space }),
  'troll-talked': () => say('troll-talked'),
  'hero-shoved': ({ hero, to }) => say('hero-shoved', { hero: nameOf({ id: hero }), to }),
  'walled-in': ({ space }) => say('walled-in', { space }),
  'mead-fetched': ({ hero }) => say('mead-fetched', { hero: nameOf({ id: hero }) }),
  'event-repeated': ({ event }, { heroes }) => passage(say('event-repeated', { event }), eventText(event, heroes)),
  'drinking-round': ({ hero, dice, trollDice, sums: [ours, his], won, lost }) =>
    say('drinking-round', {
      hero: nameOf({ id: hero }),
      dice,
      total: ours.total,
      trollDice,
      trollTotal: his.total,
      won,
      lost,
    }),

  'helper-came': ({ helper }) => passage(say(`helper-${helper}`), say(`helper-${helper}-story`), helperRule(helper)),
  'antigor-turned': () => say('antigor-turned'),
  'event-removed': ({ event }) => say('event-removed', { event }),
  'poison-used': () => say('poison-used'),
  'item-bartered': ({ hero, item }, reader) =>
    say('item-bartered', { hero: nameOf({ id: hero }), item: itemName(reader, item) }),

  'creature-fled': ({ creature, space }) => say('creature-fled', { creature: creatureName(creature), space }),
  'rune-seized': ({ space }) => say('rune-seized', { space }),
  'runes-flew': () => say('runes-flew'),
  'troll-banded': ({ space }) => say('troll-banded', { space }),
  'gem-shown': ({ gain }) => say('gem-shown', { gain }),
  'red-gem-found': ({ space }) =>
    passage(
      say('red-gem-found'),
      say('red-gem-found-story', { merchant: findOn(space).merchant }),
      say('red-gem-found-rule', { ...STRIDES, hours: SLOW_STEP_HOURS }),
    ),
  'varkur-mark-moved': ({ hour }) => say('varkur-mark-moved', { hour }),

  'combat-drawn': ({ combat }, { heroes }) =>
    passage(say(`combat-${combat}`), say(`combat-${combat}-story`), sentences(...combatRules(combat, heroes))),
  'irlok-drank': () => say('irlok-drank'),
  'irlok-steered': ({ hero }) => say('irlok-steered', { hero: nameOf({ id: hero }) }),
  'wineskin-floated': ({ hero, space }) => say('wineskin-floated', { hero: nameOf({ id: hero }), space }),
  'mead-sipped': ({ hero }) => say('mead-sipped', { hero: nameOf({ id: hero }) }),
  'star-lost': ({ creature }) => say('star-lost', { creature: creatureName(creature) }),
  'ally-fell': ({ creature, space }) => say('ally-fell', { creature: creatureName(creature), space }),
  'hero-rested': ({ hero }) => say('hero-rested', { hero: nameOf({ id: hero }) }),
  'river-searched': ({ hero, die }) => say('river-searched', { hero: nameOf({ id: hero }), die }),
  'irlok-surfaced': () => say('irlok-surfaced'),
  'irlok-stayed-under': () => say('irlok-stayed-under'),
};

export const CAUSE_NAMES = Object.fromEntries(CAUSE_IDS.map((id) => [id, say(`cause-${id}`)])) as Record<
  CauseId,
  Message
>;

export const PURPOSE_WORDS: Legend<Tavern>['purposes'] = {
  'fog-gor': (gold) => say('purpose-fog-gor', { gold }),
  'stop-event': (gold) => say('purpose-stop-event', { gold }),
};
