// The base's events in words.

import { sure } from '../../../../engine/errors.ts';
import type { Message } from '../../../../engine/language/message.ts';
import { passage } from '../../../../engine/phrases.ts';
import { trickName } from '../battle/die-tricks.ts';
import { FOG_FACES } from '../board/fog.ts';
import type { BaseEvent } from '../events.ts';
import type { EventReader, EventWords } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { HeroId } from '../pieces.ts';
import { eventText } from '../sunrise/events.ts';
import { nameOfPart } from '../sunrise/sunrise.ts';
import { favourName } from './favours.ts';
import { creatureName, figureName, itemName, nameOf, opponentName, spaceName } from './names.ts';

/** The events of some kinds, each of which has a message of the same id. */
type Of<Kind extends BaseEvent['kind']> = BaseEvent & { kind: Kind };

const named = (id: HeroId): Message => nameOf({ id });

type Deed =
  | 'waited'
  | 'day-ended'
  | 'marker-retired'
  | 'put-to-sleep'
  | 'well-emptied'
  | 'witch-found'
  | 'leading-went-on'
  | 'hourglass-turned'
  | 'torch-swung'
  | 'telescope-used'
  | 'herb-eaten'
  | 'log-dropped'
  | 'event-warded-off'
  | 'horn-blown'
  | 'brew-drunk'
  | 'shield-raised';

const deed = ({ kind, hero }: Of<Deed>): Message => say(kind, { hero: named(hero) });

const itemOnSpace = (
  { kind, item, space }: Of<'item-placed' | 'item-removed' | 'token-turned'>,
  reader: EventReader,
): Message => say(kind, { item: itemName(reader, item), space });

const itemHandled = ({ kind, hero, item, space }: Of<'item-taken' | 'item-left'>, reader: EventReader): Message =>
  say(kind, { hero: named(hero), item: itemName(reader, item), space });

const creatureOnSpace = ({
  kind,
  creature,
  space,
}: Of<'creature-appeared' | 'creature-removed' | 'march-blocked'>): Message =>
  say(kind, { creature: creatureName(creature), space: spaceName(space) });

const figureOnSpace = (
  { kind, figure, space }: Of<'figure-appeared' | 'figure-removed'>,
  reader: EventReader,
): Message => say(kind, { figure: figureName(reader, figure), space: spaceName(space) });

const dieChanged = ({ kind, trick, hero, from, to }: Of<'die-turned' | 'die-rerolled'>, reader: EventReader): Message =>
  say(kind, { by: trickName(reader, trick), hero: named(hero), isOwn: trick === hero, from, to });

const againstFoe = ({ kind, foe }: Of<'foe-weakened' | 'horned-falcon-dived'>, reader: EventReader): Message =>
  say(kind, { foe: opponentName(reader, foe) });

const goalSettled = ({ kind, goal }: Of<'goal-met' | 'goal-missed'>, { rules, heroes }: EventReader): Message =>
  say(kind, { goal: sure(rules.goalNames.get(goal))(heroes) });

function goodChanged({ hero, good, change, now }: Of<'good-changed'>): Message {
  const facts = { hero: named(hero), amount: Math.abs(change), now };
  return say(change > 0 ? `${good}-gained` : `${good}-lost`, facts);
}

export const EVENT_WORDS: EventWords = {
  'good-changed': goodChanged,
  'hero-beaten': ({ hero, willpower }) => say('hero-beaten', { hero: named(hero), willpower }),
  stepped: ({ hero, to }) => say('stepped', { hero: named(hero), to }),
  waited: deed,
  'overtime-paid': ({ hero, hour, price }) => say('overtime-paid', { hero: named(hero), hour, price }),
  'time-turned-back': ({ hero, hour }) => say('time-turned-back', { hero: named(hero), hour }),
  'day-ended': deed,
  'marker-retired': deed,
  'put-to-sleep': deed,
  'well-emptied': deed,
  'raven-sent': ({ hero, space }) => say('raven-sent', { hero: named(hero), space }),
  'witch-found': deed,
  'leading-began': ({ hero, figures }, reader) =>
    say('leading-began', { hero: named(hero), figures: figures.map((id) => figureName(reader, id)) }),
  'leading-went-on': deed,
  'favour-refused': ({ asker, owner, favour }, reader) =>
    say('favour-refused', { asker: named(asker), owner: named(owner), favour: favourName(reader, favour) }),
  'die-rolled': ({ hero, die }) =>
    hero ? say('dice-rolled', { hero: named(hero), dice: [die] }) : say('die-rolled', { die }),

  'item-received': ({ hero, item, leftOn }, reader) =>
    say(leftOn === undefined ? 'item-received' : 'item-received-without-room', {
      hero: named(hero),
      item: itemName(reader, item),
    }),
  'item-given': ({ from, to, item }, reader) =>
    say('item-given', { from: named(from), to: named(to), item: itemName(reader, item) }),
  'item-taken': itemHandled,
  'item-left': itemHandled,
  'log-dropped': deed,
  'item-placed': itemOnSpace,
  'item-removed': itemOnSpace,
  'token-turned': itemOnSpace,
  'ware-bought': ({ hero, price }) => say('ware-bought', { hero: named(hero), price }),
  'gem-sold': ({ hero, price }) => say('gem-sold', { hero: named(hero), price }),
  'used-for-the-road': ({ hero, item }, reader) =>
    say('used-for-the-road', { hero: named(hero), item: itemName(reader, item) }),
  'falcon-sent': ({ hero, partner }) => say('falcon-sent', { hero: named(hero), partner: named(partner) }),
  'flute-played': ({ hero, rolled, die }) =>
    die === rolled
      ? say('flute-played', { hero: named(hero), die })
      : say('flute-played-and-turned', { hero: named(hero), rolled, die }),
  'hourglass-turned': deed,
  'torch-swung': deed,
  'telescope-used': deed,
  'herb-eaten': deed,

  'creature-appeared': creatureOnSpace,
  'creature-removed': creatureOnSpace,
  'march-blocked': creatureOnSpace,
  'creature-moved': ({ creature, from, to }) =>
    say('creature-moved', { creature: creatureName(creature), from, to: spaceName(to) }),
  'creatures-marched': ({ creature, ways }) =>
    say('creatures-marched', {
      creature: creatureName(creature),
      ways: ways.map(([from, to]) => say('way', { from, to: spaceName(to) })),
    }),
  'castle-entered': ({ creature, shields }) => say('castle-entered', { creature: creatureName(creature), shields }),
  'shields-changed': ({ shields }) => say('shields-changed', { shields }),
  'farmer-saved': () => say('farmer-saved'),
  'farmer-lost': ({ space, how }) => say('farmer-lost', { space, how }),
  'gem-lost': ({ creature, space, item }, reader) =>
    say('gem-lost', { creature: creatureName(creature), space, item: itemName(reader, item) }),
  'figure-appeared': figureOnSpace,
  'figure-removed': figureOnSpace,
  'figure-moved': ({ figure, to }, reader) =>
    say('figure-moved', { figure: figureName(reader, figure), space: spaceName(to) }),
  'fog-lifted': ({ space, face }) => say('fog-lifted', { space, face: FOG_FACES[face].name }),

  sunrise: ({ day }) => say('sunrise', { day }),
  'event-drawn': ({ event }, { heroes }) => passage(say('event-title', { event }), eventText(event, heroes)),
  'event-foreseen': ({ event }, { heroes }) => say('event-foreseen', { event, text: eventText(event, heroes) }),
  'event-warded-off': deed,
  'part-skipped': ({ part }) => say('part-skipped', { part: nameOfPart(part) }),
  'wells-refilled': ({ spaces }) => say('wells-refilled', { spaces }),
  'narrator-moved': ({ to }) => say('narrator-moved', { letter: to }),

  'round-began': ({ round, fighters, foe }, reader) =>
    say('round-began', { round, heroes: fighters.map(named), foe: opponentName(reader, foe) }),
  'foe-weakened': againstFoe,
  'horn-blown': deed,
  'brew-drunk': deed,
  'shield-raised': deed,
  'dice-rolled': ({ hero, dice, stands }) =>
    say(stands ? 'first-die-rolled' : 'dice-rolled', { hero: named(hero), dice }),
  'die-turned': dieChanged,
  'die-rerolled': dieChanged,
  'herb-used': ({ hero, value }) => say('herb-used', { hero: named(hero), value }),
  'horned-falcon-dived': againstFoe,
  clash: ({ foe, values }, reader) =>
    foe.foe === 'rubble'
      ? say('clash-with-boulders', { ours: values.heroes, size: values.foe })
      : say('clash', { ours: values.heroes, theirs: values.foe, foe: opponentName(reader, foe) }),
  'foe-hit': ({ foe, loss, willpower }, reader) => say('foe-hit', { foe: opponentName(reader, foe), loss, willpower }),
  'battle-left': ({ hero, why }) => say('battle-left', { hero: named(hero), why }),
  'battle-won'({ foe }, reader) {
    const { victory } = sure(reader.rules.foes.get(foe.foe));
    return victory ? say('battle-won-otherwise', { victory }) : say('battle-won', { foe: opponentName(reader, foe) });
  },
  'foe-survived': ({ foe }, reader) => say('foe-survived', { foe: opponentName(reader, foe) }),
  'boulders-held': () => say('boulders-held'),
  'boulder-cleared': ({ hero, size }) => say('boulder-cleared', { hero: named(hero), size }),

  'card-read'({ card }, { rules, heroes }) {
    const page = sure(rules.pages.get(card))(heroes);
    return passage(page.title, page.story ?? '', page.rules[0]);
  },
  'goal-met': goalSettled,
  'goal-missed': goalSettled,
};
