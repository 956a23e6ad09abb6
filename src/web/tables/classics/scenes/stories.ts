// The turns of a fight's story, each of which has the whole stage.

import type { Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { SHADOW_DX } from '../../../../games/classics/combat/dexterity.ts';
import type { FightEvent, God } from '../../../../games/classics/events.ts';
import { say } from '../../../../games/classics/messages/index.ts';
import { AID } from '../../../../games/classics/scenarios/iliad-rules.ts';
import type { Named } from '../../../../games/classics/words/names.ts';
import { textOfEvent } from './beats.ts';

export interface Story {
  picture: string;
  title: Phrase;
  /** What it means for the fight. By default it is the event's own sentence. */
  text?: Phrase;
  tone?: 'good' | 'bad';
  /** It says what to do next, so it waits to be read. */
  isACard?: true;
}

export const GOD_PICTURES: Record<God, string> = { athena: icon('owl'), apollo: icon('sun') };

type Told = Named<'story-title'> & Named<'story-text'>;

const story = (id: Told, picture: string, more?: Partial<Story>): Story => ({
  picture,
  title: say(`story-title-${id}`),
  text: say(`story-text-${id}`),
  ...more,
});

export function storyOfEvent(event: FightEvent): Story | undefined {
  switch (event.kind) {
    case 'hall-wakes':
      return story('hall-wakes', icon('ringing-bell'));
    case 'ambush':
      return { picture: icon('grab'), title: say('story-title-ambush') };
    case 'arm':
      return event.works ? story('arm', icon('broken-bone'), { tone: 'bad' }) : undefined;
    case 'magic-sword':
      return { picture: icon('relic-blade'), title: say('story-title-magic-sword'), tone: 'good' };
    case 'shatter':
      return story('shatter', icon('shattered-sword'), { tone: 'bad' });
    case 'resolve':
      return event.works ? story('resolve', icon('sword-brandish'), { tone: 'good' }) : undefined;
    case 'revenge':
      return story('revenge', icon('sword-brandish'), { tone: 'bad' });
    case 'war-cry':
      return { picture: icon('shouting'), title: say('story-title-war-cry') };
    case 'blinded':
      return story('blinded', icon('bleeding-eye'), { isACard: true });
    case 'stone':
      return story('stone', icon('rock'), { isACard: true });
    case 'takes-hold':
      return event.spell === 'confusion'
        ? story('confused', icon('psychic-waves'), { tone: 'good' })
        : story('commanded', icon('cave-entrance'), { tone: 'good' });
    case 'weak-spot':
      return { picture: icon('headshot'), title: say('story-title-weak-spot') };
    case 'takes':
      return { picture: icon('locked-chest'), title: say('story-title-takes') };
    case 'god-helps':
      return {
        picture: GOD_PICTURES[event.god],
        title: say('story-title-god', { god: say(`god-${event.god}`) }),
        text: sentences(textOfEvent(event), say('story-text-gift', { gift: event.gift, ...AID, ...SHADOW_DX })),
        tone: 'good',
      };
    default:
      return undefined;
  }
}
