import { expect, test } from 'vitest';
import { words } from '../../../../engine/language/words.ts';
import { RunningMatch } from '../../../../engine/match/match.ts';
import { journeyTo } from '../../../../games/andor/base/board/journeys.ts';
import { battleOdds } from '../../../../games/andor/planner/battle-odds.ts';
import { tavernTurmoil } from '../../../../games/andor/tavern-turmoil/index.ts';
import { andor } from '../../../../games/andor/written-legends/index.ts';
import { scriptedDice } from '../../../session/dice.ts';
import { lesson as inTheTavern } from '../tavern-turmoil/lesson.ts';
import { lesson as firstWatch } from '../written-legends/lesson.ts';
import { contextFor } from './legend.ts';
import { spacesOf } from './map/move-spaces.ts';

function played(game, { options, beats }) {
  const match = RunningMatch.start(game, options, scriptedDice());
  for (const { move, chance } of beats) match.act({ seat: match.toMove[0], move }, scriptedDice(chance));
  return { state: match.position.state, kinds: match.log().map(({ kind }) => kind) };
}

test.each([
  ['tavern-turmoil', tavernTurmoil, inTheTavern],
  ['andor', andor, firstWatch],
])('the lesson of %s shows a well, the fog and a victory, in short steps', (_, game, lesson) => {
  const { kinds } = played(game, lesson);
  expect(kinds).toEqual(expect.arrayContaining(['well-emptied', 'fog-lifted', 'battle-won']));
  expect(lesson.beats.map(({ say = '' }) => words(say)).filter((text) => text.length > 200)).toEqual([]);
});

test.each([
  ['tavern-turmoil', tavernTurmoil, inTheTavern],
  ['andor', andor, firstWatch],
])('each walk in the lesson of %s takes the way that the table proposes', (_, game, { options, beats }) => {
  for (const [place, { move, say }] of beats.entries()) {
    if (!say || !move.startsWith('go:')) continue;
    const end = beats.findIndex((beat, later) => later > place && (beat.say || beat.move === 'stop'));
    const way = spacesOf(
      beats.slice(place, end).map((beat) => beat.move),
      'go',
    );
    const { state } = played(game, { options, beats: beats.slice(0, place) });
    expect(way).toEqual(journeyTo(contextFor(game, state), state.heroes[state.active], way.at(-1)).way);
  }
});

test('the first watch leaves the learner with a good chance against Old Splittooth', () => {
  const { state } = played(andor, firstWatch);
  const plan = { fight: 'fight:splittooth', helpers: ['warrior'] };
  expect(battleOdds(andor.knowledgeOf(state), state, plan, 200)).toBeGreaterThan(0.75);
});
