// The scenes of a legend: battles, cards, goals that are met, and captions for all that happens on the map.

import './scenes.css';
import type { News, Scene } from '../../../../stage/scene.ts';
import { contextFor, type View } from '../legend.ts';
import type { LegendTheme } from '../theme.ts';
import { clashScene, victoryScene } from './battle.tsx';
import { captionScene } from './captions.tsx';
import { cardScene, eventCardScene } from './cards.tsx';
import { type Episode, episodesOf } from './episodes.ts';
import { triumphScene } from './triumph.tsx';

function sceneOf(episode: Episode, news: News<View>, theme: LegendTheme): Scene<View> {
  const { event, after } = episode;
  const own = theme.staging?.(event, news.after) ?? {};
  if (own.scene) return { ...own.scene, board: episode.before };
  if (event.kind === 'battle-won') return victoryScene({ ...episode, event }, news, theme, own.triumph);
  if (own.triumph) return triumphScene(episode, own.triumph, own.picture);
  switch (event.kind) {
    case 'clash':
      return clashScene({ ...episode, event }, news, theme);

    case 'event-drawn':
      return eventCardScene({ ...episode, event });
    case 'goal-met': {
      const name = contextFor(news.game, after).rules.goalNames.get(event.goal);
      return triumphScene(episode, name?.(after.order.length) ?? event.text);
    }
    default:
      return event.isStory ? cardScene(episode, own) : captionScene(episode, news, theme, own.picture);
  }
}

export const scenesWith =
  (theme: LegendTheme) =>
  (given: News): Scene[] => {
    const news = given as News<View>;
    const scenes = episodesOf(news, (event) => theme.staging?.(event, news.after)?.triumph !== undefined).map(
      (episode) => sceneOf(episode, news, theme),
    );
    // The opening's pieces are on the board from the start, so only its cards are shown.
    return news.before === news.after ? scenes.filter(({ isOnBoard }) => !isOnBoard) : scenes;
  };
