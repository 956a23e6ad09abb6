// One figure's spell or roll, a turn of the story, and the captions on the board.

import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import { sentences } from '../../../../engine/phrases.ts';
import type { FightEvent, Roll } from '../../../../games/classics/events.ts';
import type { Look } from '../../../parts/avatar.tsx';
import { Banner, Cue, StoryCard } from '../../../stage/parts.tsx';
import { textOfEvent } from './beats.ts';
import { Dice, RollLine } from './dice.tsx';
import type { Story } from './stories.ts';

interface AttemptProps {
  picture: string;
  title: string;
  event: FightEvent & Roll;
  verdict: string;
  text: string;
}

/** A roll that has the whole stage. Its verdict comes once the dice have been seen. */
export const Attempt = ({ picture, title, event, verdict, text }: AttemptProps): ReactNode => (
  <div className="fight-banner">
    <Banner picture={picture} title={title}>
      <RollLine event={event} />
      <Cue at={0.35} className="clash-verdict">
        <b>{verdict}</b>
        <span>{text}</span>
      </Cue>
    </Banner>
  </div>
);

interface StoryProps {
  story: Story;
  event: FightEvent;
  /** The roll that brought it about. */
  roll: (FightEvent & Roll) | undefined;
  results: string;
}

export function StoryScene({ story, event, roll, results }: StoryProps): ReactNode {
  const told = story.text ?? textOfEvent(event);
  // What follows a roll, such as a roll to resist, comes before the turn of the story.
  const [title, text] = [words(story.title), words(roll ? sentences(results, told) : sentences(told, results))];
  const dice = roll ? <RollLine event={roll} /> : 'die' in event && event.die && <Dice faces={[event.die]} />;
  if (story.isACard)
    return (
      <StoryCard picture={story.picture} title={title}>
        {dice}
        <p>{text}</p>
      </StoryCard>
    );
  return (
    <div className="fight-banner">
      <Banner picture={story.picture} title={title} tone={story.tone}>
        {dice}
        <p>{text}</p>
      </Banner>
    </div>
  );
}

interface CaptionProps {
  look: Look | undefined;
  title: string;
  text: string;
  dice: number[];
}

/** It covers the bar above the field, and so hides none of the field. */
export const Caption = ({ look, title, text, dice }: CaptionProps): ReactNode => (
  <div className="fight-caption">
    <Banner picture={look?.picture} figure={look?.figure} colour={look?.colour} title={title}>
      {text}
    </Banner>
    <Dice faces={dice} />
  </div>
);
