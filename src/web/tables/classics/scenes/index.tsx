// Decides how each beat of a fight is shown: on the whole stage, as a caption on the board, or not at all.

import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { gapBetween } from '../../../../games/classics/board/bodies.ts';
import type { Hex } from '../../../../games/classics/board/hex.ts';
import type { FightEvent } from '../../../../games/classics/events.ts';
import type { Figure } from '../../../../games/classics/figure.ts';
import { fights, isStanding } from '../../../../games/classics/figure.ts';
import { followed } from '../../../../games/classics/following.ts';
import { say, t } from '../../../../games/classics/messages/index.ts';
import type { View } from '../../../../games/classics/view.ts';
import { nameById } from '../../../../games/classics/words/names.ts';
import type { News, Scene as SceneOf } from '../../../stage/scene.ts';
import type { Marks, StagedView } from '../field/marks.tsx';
import { lookById } from '../looks.ts';
import { pictureOf } from '../spell-pictures.ts';
import { Attempt, Caption, StoryScene } from './banners.tsx';
import type { Beat, Kind, Moment } from './beats.ts';
import { beatsOf, findIn, isRollFor, textOfEvent } from './beats.ts';
import type { BlowEvent } from './clashes.tsx';
import { Blow, Grapple, spellText, titleOfBlow, verdictOfBlow } from './clashes.tsx';
import { rollAgainstNeed } from './dice.tsx';
import { Opening } from './opening.tsx';
import { resultsOf, resultText } from './results.ts';
import { GOD_PICTURES, storyOfEvent } from './stories.ts';

type Scene = SceneOf<StagedView>;

/** In rolls. A caption gets `eachResult` more for each further sentence. */
const TIMES = { hit: 5, miss: 3.5, story: 4.5, caption: 1.6, step: 1, eachResult: 0.6, longestCaption: 3.5 };

/** With more figures on the field, most blows are only captions. */
const CROWD = 6;

/** A miss against this number or less surprises nobody. */
const HOPELESS = 5;

/** These change nothing that needs a word. */
const SILENT: Kind[] = [
  'turn',
  'roll-off',
  'initiative',
  'groping',
  'turns',
  'follow',
  'tail',
  'upkeep',
  'breath-cost',
  'cost',
  'lent',
  'dodge',
];

/** A player who has chosen one of these needs no telling. */
const CHOSEN: Kind[] = [
  'move',
  'stand',
  'prone',
  'stoop',
  'disengage',
  'defend',
  'ready',
  'free-hands',
  'hand',
  'refuse',
  'retreat',
];

/** The rolls that have the whole stage even when they fail. */
const ATTEMPTS = {
  eye: icon('cyclops'),
  confusion: icon('psychic-waves'),
  'control-person': icon('psychic-waves'),
  athena: GOD_PICTURES.athena,
  apollo: GOD_PICTURES.apollo,
  shadow: GOD_PICTURES.apollo,
  disbelieve: icon('third-eye'),
};
const isAnAttempt = (purpose: string): purpose is keyof typeof ATTEMPTS => purpose in ATTEMPTS;

interface Setting {
  mine: readonly string[];
  isCrowded: boolean;
  /** More is shown after this beat, before the board comes to rest. */
  isFollowed: boolean;
  endsTheFight: boolean;
}

const figureIn = ({ after }: Moment, id: string | undefined): Figure | undefined =>
  after.figures.find((figure) => figure.id === id);

function actorOf({ head }: Beat): string | undefined {
  if (head.kind === 'retreat') return head.by;
  return 'figure' in head ? head.figure : undefined;
}

const isABlow = (event: FightEvent): event is BlowEvent =>
  ['attack', 'missile-spell', 'blind-strike', 'tail-blow', 'cast'].includes(event.kind);

/** The figures beside the one that acts. */
function neighboursOf(moment: Moment): Hex[] {
  const actor = figureIn(moment, actorOf(moment));
  return moment.after.figures.filter((one) => actor && fights(one) && gapBetween(actor, one) <= 1).map(({ at }) => at);
}

function marksOf(moment: Moment): Marks {
  const { head } = moment;
  const actor = actorOf(moment);
  const wound = findIn(moment, 'wound');
  const aimedAt = ('target' in head && head.target) || ('figure' in head ? head.figure : undefined);
  const [from, to, hurt] = [actor, aimedAt, wound?.figure].map((id) => figureIn(moment, id)?.at);
  const hexes = head.kind === 'cast' ? head.hexes : [];
  const start = head.kind === 'move' || head.kind === 'stumble' ? head.from : undefined;
  const marks: Marks = {
    actor,
    inSight: [from, to, hurt, start, ...neighboursOf(moment), ...hexes].filter((hex) => hex !== undefined),
  };
  if (wound && hurt !== undefined) marks.blow = { at: hurt, hits: wound.damage };
  if (!isABlow(head) || from === undefined || to === undefined) return marks;
  marks.stroke = { from, to: hexes[0] ?? to };
  const isASpell = head.kind === 'cast' || head.kind === 'missile-spell';
  // A being is shown by its own counter.
  const flashes = hexes.length === 0 ? [to] : findIn(moment, 'appears') ? [] : hexes;
  if (isASpell && head.works) marks.flash = { spell: head.spell, hexes: flashes };
  if (!head.works && head.kind !== 'cast' && to !== from) marks.blow = { at: to, hits: undefined };
  return marks;
}

/** The board shows who acts, and not yet what comes of it. */
function onTheStage(moment: Moment, content: ReactNode, time: Scene['time']): Scene {
  const { actor, inSight } = marksOf(moment);
  return { content, time, board: { ...moment.before, marks: { actor, inSight } } };
}

function caption(moment: Moment, title: string, results: Phrase[], time = TIMES.caption): Scene {
  const { head, after } = moment;
  const actor = actorOf(moment);
  const dice = isABlow(head) || head.kind === 'roll' ? head.dice : 'die' in head && head.die ? [head.die] : [];
  const look = actor === undefined ? undefined : lookById(after, actor);
  return {
    content: <Caption look={look} title={title} text={words(sentences(...results))} dice={dice} />,
    time: Math.min(TIMES.longestCaption, time + TIMES.eachResult * results.length),
    isOnBoard: true,
    board: { ...after, marks: marksOf(moment) },
  };
}

function concerns(moment: Moment, { mine }: Setting, ...ids: (string | undefined)[]): boolean {
  return ids.some((id) => mine.includes(figureIn(moment, id)?.side ?? ''));
}

function blowScenes(moment: Moment, event: BlowEvent, setting: Setting): Scene[] {
  const { figure, target } = event;
  const [title, verdict] = [titleOfBlow(moment, event), verdictOfBlow(moment, event)];
  const isMine = concerns(moment, setting, figure, target);
  const isALongShot = ('isStray' in event && event.isStray) || event.needed <= HOPELESS;
  const isBrief = setting.isCrowded ? !(isMine && event.works) : isALongShot && !event.works;
  const time = event.works && (isMine || setting.endsTheFight) ? TIMES.hit : TIMES.miss;
  if (isBrief && !setting.endsTheFight) {
    const roll = say('scene-brief-roll', {
      roll: rollAgainstNeed(event),
      works: event.works,
      isASpell: event.kind === 'cast',
    });
    return [caption(moment, title, [roll, ...resultsOf(moment)], TIMES.step)];
  }
  if (target && target !== figure)
    return [onTheStage(moment, <Blow moment={moment} event={event} target={target} />, time)];
  const picture = event.kind === 'cast' ? pictureOf(event.spell) : icon('sight-disabled');
  const text = resultText(moment, spellText(moment, event));
  const roll = onTheStage(moment, <Attempt {...{ picture, title, event, verdict, text }} />, time);
  const showsWhere = event.kind === 'cast' && event.works && event.hexes.length > 0;
  return showsWhere ? [roll, caption(moment, title, resultsOf(moment).slice(0, 1), TIMES.step)] : [roll];
}

function plainScenes(moment: Moment, setting: Setting): Scene[] {
  const { head, after } = moment;
  const results = resultsOf(moment);
  const actor = figureIn(moment, actorOf(moment));
  const isCommanded = actor !== undefined && !after.seats.includes(actor.side);
  const isChosen = CHOSEN.includes(head.kind) && !isCommanded;
  // The board shows a plain move by itself, unless another scene would hide it.
  const isSeenAnyway = head.kind === 'move' && (setting.isCrowded || !setting.isFollowed);
  const needsNoWord = isChosen && (concerns(moment, setting, actor?.id) || isSeenAnyway);
  const isSecret = head.kind === 'cost' && head.isSecret;
  if (!SILENT.includes(head.kind) && !isRollFor(head, 'courage') && !needsNoWord && !isSecret)
    return [caption(moment, textOfEvent(head), results, CHOSEN.includes(head.kind) ? TIMES.step : TIMES.caption)];
  const [first, ...rest] = results;
  const subject = moment.events.find((event) => ['panic', 'dread'].includes(event.kind)) ?? moment.events[1] ?? head;
  return first
    ? [caption({ ...moment, head: subject }, words(first), rest, setting.isCrowded ? TIMES.step : TIMES.caption)]
    : [];
}

function mainScenes(moment: Moment, setting: Setting): Scene[] {
  const { head, after } = moment;
  if (head.kind === 'goal') return [{ content: <Opening view={after} mine={setting.mine} />, time: 'read' }];
  if (isABlow(head)) return blowScenes(moment, head, setting);
  if (head.kind === 'grapple' || head.kind === 'kept-off') {
    const isBrief = !head.die || (setting.isCrowded && !concerns(moment, setting, head.figure, head.target));
    if (!isBrief) return [onTheStage(moment, <Grapple moment={moment} event={head} />, TIMES.story)];
  }
  if (head.kind === 'roll' && isAnAttempt(head.purpose)) {
    const { purpose, works } = head;
    const names = { figure: nameById(after, head.figure), target: head.target ? nameById(after, head.target) : '' };
    const texts = {
      title: t('scene-attempt', { purpose, ...names }),
      verdict: t('verdict-of-attempt', { purpose, works }),
      text: resultText(moment),
    };
    return [onTheStage(moment, <Attempt picture={ATTEMPTS[purpose]} event={head} {...texts} />, TIMES.story)];
  }
  return plainScenes(moment, setting);
}

function scenesOfMoment(moment: Moment, setting: Setting): Scene[] {
  const { head, events } = moment;
  const roll = head.kind === 'roll' ? head : undefined;
  const stories = events.flatMap((event) => {
    const story = storyOfEvent(event);
    return story ? [{ story, event }] : [];
  });
  // A story that is the beat itself, or the fruit of its roll, needs no scene before it.
  const isAllStory = stories.length > 0 && (roll !== undefined || stories[0]?.event === head);
  const results = isAllStory && head.kind !== 'ambush' ? resultText(moment) : '';
  const told = stories.map(({ story, event }): Scene => {
    const scene = onTheStage(
      moment,
      <StoryScene {...{ story, event, roll, results }} />,
      story.isACard ? 'read' : TIMES.story,
    );
    return isAllStory ? scene : { ...scene, board: { ...moment.after, marks: scene.board?.marks } };
  });
  if (head.kind === 'ambush') return [...told, onTheStage(moment, <Grapple moment={moment} event={head} />, TIMES.hit)];
  return isAllStory ? told : [...mainScenes(moment, setting), ...told];
}

function momentsOf({ entries, before, after }: News<View>): Moment[] {
  const beats = beatsOf(entries);
  let board = before;
  return beats.map((beat, place) => {
    const earlier = board;
    if (place === beats.length - 1) board = after;
    else if (before !== after) board = beat.events.reduce((view, event) => followed(view, event, after), earlier);
    return { ...beat, before: earlier, after: board };
  });
}

export function scenesOf(news: News<View>): Scene[] {
  const moments = momentsOf(news);
  const isCrowded = news.before.figures.filter(isStanding).length > CROWD;
  const scenes: Scene[] = [];
  // From the last backwards, since a move needs a caption only if a scene follows it.
  for (const moment of moments.toReversed()) {
    const isFollowed = scenes.length > 0;
    const endsTheFight = !isFollowed && news.after.outcome !== null;
    scenes.unshift(...scenesOfMoment(moment, { mine: news.mine, isCrowded, isFollowed, endsTheFight }));
  }
  return scenes;
}
