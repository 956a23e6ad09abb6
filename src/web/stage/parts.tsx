// What the scenes of all games are built from.

import type { ReactNode } from 'react';
import { Icon } from '../parts/icon.tsx';
import type { Sound } from '../sound/voices.ts';

interface CueProps {
  /** A share of the scene's time, from 0 to 1. Keep it under 0.6, to leave time for reading. */
  at: number;
  className?: string;
  sound?: Sound;
  children: ReactNode;
}

/** Appears at its moment in the scene. With reduced motion, or after a touch, it is there at once. */
export const Cue = ({ at, className = '', sound, children }: CueProps): ReactNode => (
  <span className={`cue ${className}`} style={{ '--at': at }} data-sound={sound}>
    {children}
  </span>
);

interface BannerProps {
  picture?: string | undefined;
  /** The address of a painted figure, which takes the picture's place. */
  figure?: string | undefined;
  title: string;
  tone?: 'good' | 'bad' | undefined;
  colour?: string | undefined;
  children?: ReactNode;
}

/** A picture, a headline and a line or two. It is large in a scene of its own, and a caption in one on the board. */
export const Banner = ({ picture, figure, title, tone, colour, children }: BannerProps): ReactNode => (
  <div className={`banner ${tone ?? ''}`} style={{ '--colour': colour }}>
    {picture && <span className="emblem">{figure ? <img src={figure} alt="" /> : <Icon path={picture} />}</span>}
    <div>
      <h2>{title}</h2>
      {children && <div className="banner-text">{children}</div>}
    </div>
  </div>
);

interface StoryCardProps {
  picture?: string | undefined;
  /** Above the title, such as "Legend card C". */
  kind?: string | undefined;
  title: string;
  story?: string | undefined;
  /** What the card does. */
  children?: ReactNode;
}

/** A card that is shown whole, to be read aloud. */
export const StoryCard = ({ picture, kind, title, story, children }: StoryCardProps): ReactNode => (
  <div className="story-card parchment" data-sound="card">
    <div className="story-top">
      {picture && <Icon path={picture} />}
      <div>
        {kind && <small>{kind}</small>}
        <h2>{title}</h2>
      </div>
    </div>
    {story && <p className="story-text">{story}</p>}
    {children && <div className="story-rule">{children}</div>}
  </div>
);
