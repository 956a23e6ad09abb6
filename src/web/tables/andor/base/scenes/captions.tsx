// What happens on the map gets a caption above it, and a spotlight on its spaces.

import { words } from '../../../../../engine/language/words.ts';
import { phraseOr, textOf } from '../../../../../engine/match/log.ts';
import { CASTLE } from '../../../../../games/andor/base/board/graph.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { LETTERS } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { causeName, creatureName } from '../../../../../games/andor/base/words/names.ts';
import { Banner } from '../../../../stage/parts.tsx';
import type { News, Scene } from '../../../../stage/scene.ts';
import painted from '../figures/figures.pictures.ts';
import { contextFor, type Spotlight, type View } from '../legend.ts';
import { BEAST_COLOURS, BEASTS, heroLook, itemPicture, TOOLS } from '../pictures.ts';
import type { LegendTheme } from '../theme.ts';
import { type Episode, isAGainOrLoss, type Told } from './episodes.ts';
import { textsOf, timeToRead } from './reading.ts';

interface Caption {
  picture?: string | undefined;
  /** The address of a painted figure, in place of the picture. */
  figure?: string | undefined;
  colour?: string;
  /** A headline in place of the event's own sentence. */
  title?: string;
  /** What stands below it, in place of the event and its results. */
  text?: string;
  tone?: 'good' | 'bad';
}

const WATER = '#2d76a8';
const DAWN = '#b8680c';

/** The narrator is the legend's clock, so each step says how near the next deadline has come. */
function nextDeadline({ goals, narrator }: View): string {
  const due = goals.filter(({ done, optional, deadline }) => !done && !optional && deadline > narrator);
  const goal = due.toReversed().toSorted((a, b) => a.deadline.localeCompare(b.deadline))[0];
  if (!goal) return '';
  const steps = LETTERS.indexOf(goal.deadline) - LETTERS.indexOf(narrator);
  return t('scene-deadline', { steps, letter: goal.deadline, goal: phraseOr(goal.translatable.text, goal.text) });
}

function captionOf({ event, results, after }: Episode, { game, after: end }: News<View>): Caption {
  if (isAGainOrLoss(event))
    return { title: words(causeName(contextFor(game, end), event.cause)), text: textsOf([event, ...results]) };
  switch (event.kind) {
    case 'sunrise':
      return { picture: icon('sunrise'), colour: DAWN, title: t('scene-sunrise', { day: event.day }), text: '' };
    case 'creatures-marched': {
      const title = t('scene-march', { creature: creatureName(event.creature), count: event.ways.length });
      return { title, text: '' };
    }
    case 'creature-appeared':
      return results.length > 0 ? { title: t('scene-creatures-appear', { count: results.length + 1 }), text: '' } : {};
    case 'item-placed':
      return results.length > 0 ? { title: t('scene-items-appear', { count: results.length + 1 }), text: '' } : {};
    case 'castle-entered':
      return { picture: icon('broken-shield'), tone: 'bad' };
    case 'shields-changed':
      return { picture: icon('castle'), tone: event.change < 0 ? 'bad' : 'good' };
    case 'farmer-saved':
      return { picture: icon('farmer'), tone: 'good' };
    case 'farmer-lost':
      return { picture: icon('farmer'), tone: 'bad' };
    case 'goal-missed':
      return { picture: icon('broken-shield'), tone: 'bad' };
    case 'well-emptied':
    case 'wells-refilled':
      return { picture: icon('well'), colour: WATER };
    case 'telescope-used':
      return { picture: itemPicture({ kind: 'telescope' }) };
    case 'raven-sent':
      return { picture: TOOLS.raven };
    case 'fog-lifted':
      return { picture: icon('fog'), colour: '#56616b' };
    case 'narrator-moved':
      return { picture: icon('book-cover'), text: end.outcome ? '' : nextDeadline({ ...after, goals: end.goals }) };
    default:
      return {};
  }
}

/** The piece that an event is about. A legend's own events name theirs by the same fields. */
function subjectOf(event: Told, { game, before, after }: News<View>, theme: LegendTheme): Caption {
  if ('creature' in event && typeof event.creature === 'string' && event.creature in BEASTS) {
    const kind = event.creature as keyof typeof BEASTS;
    return { picture: BEASTS[kind], figure: painted[kind], colour: BEAST_COLOURS[kind] };
  }
  const figure = [...after.figures, ...before.figures].find(({ id }) => id === event.figure);
  const [piece] = figure ? theme.figure(contextFor(game, after), figure) : [];
  if (piece) return { picture: piece.picture, figure: piece.figure };
  const hero = after.order.find((id) => id === event.hero);
  if (hero) return heroLook(hero);
  if (event.kind === 'item-placed' || event.kind === 'token-turned') return { picture: itemPicture(event.item) };
  return { picture: icon('scroll-unfurled') };
}

const isASpace = (fact: unknown): fact is number => typeof fact === 'number';

function spotlightOn(events: Told[], board: View): Spotlight {
  const ways = events.flatMap((event): Spotlight['ways'] => {
    if (event.kind === 'creatures-marched') return event.ways;
    return isASpace(event.from) && isASpace(event.to) ? [[event.from, event.to]] : [];
  });
  const spaces = events.flatMap((event) => {
    if (event.kind === 'wells-refilled') return event.spaces;
    if (['castle-entered', 'shields-changed', 'farmer-saved'].includes(event.kind)) return CASTLE;
    if (event.kind === 'good-changed' && !board.battle) return heroOf(board, event.hero).space;
    return isASpace(event.space) ? event.space : [];
  });
  return { ways, spaces: [...new Set(spaces)], isDawn: events[0]?.kind === 'sunrise' };
}

/** These show on the tracks, which their captions must not cover. */
const ON_THE_TRACKS = ['sunrise', 'narrator-moved', 'castle-entered', 'shields-changed', 'farmer-saved'];

/** The time that the map needs to come round, and its pieces to move. */
const TIME_TO_LOOK = { still: 0.8, moving: 1.7 };

export function captionScene(episode: Episode, news: News<View>, theme: LegendTheme, own?: string): Scene<View> {
  const { event, results, after } = episode;
  const subject = subjectOf(event, news, theme);
  const caption = { ...subject, ...captionOf(episode, news), ...(own && { picture: own }) };
  const { picture, colour, tone, title = textOf(event), text = textsOf(results) } = caption;
  const spotlight = spotlightOn([event, ...results], after);
  const content = (
    <div
      className={ON_THE_TRACKS.includes(event.kind) ? 'below-tracks' : undefined}
      data-sound={event.kind === 'sunrise' ? 'sunrise' : undefined}
    >
      <Banner
        picture={picture}
        figure={picture === subject.picture ? subject.figure : undefined}
        colour={tone ? undefined : colour}
        tone={tone}
        title={title}
      >
        {text}
      </Banner>
    </div>
  );
  const hasMuchToSee = spotlight.ways.length > 0 || spotlight.spaces.length > 1 || spotlight.isDawn;
  const time = timeToRead(title + text, 0) * 0.6 + TIME_TO_LOOK[hasMuchToSee ? 'moving' : 'still'];
  return { content, time, isOnBoard: true, board: { ...after, spotlight }, event };
}
