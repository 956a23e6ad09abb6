import { sure } from '../../../engine/errors.ts';
import { remove } from '../../../engine/lists.ts';
import { foeLoses } from '../andor/battle.ts';
import { TAVERN } from '../andor/board.ts';
import { addFigure, moveFigure } from '../andor/creatures.ts';
import { lay, turnUp } from '../andor/items.ts';
import { byHeroCount, type Figure, figureOf, lose, type State, type Token } from '../andor/state.ts';
import { champion, enemy, vanquish } from './enemy.ts';

const WAYS: Record<string, number[]> = { 'west-herald': [26, 25, 23, TAVERN], 'east-herald': [38, 36, 18, TAVERN] };

const heraldsIn = (state: State): Figure[] => state.figures.filter(({ id }) => id in WAYS);
const parchmentOn = (state: State, at: number): Token | undefined =>
  state.tokens.find(({ kind, space }) => kind === 'parchment' && space === at);

const herald = champion('the Black Herald', {
  id: 'black-herald',
  oneRound: true,
  strength: (state, { space }) => [
    [byHeroCount(state, 20, 30, 40, 45, 50), 'strength'],
    [parchmentOn(state, space)?.value ?? 0, 'parchment'],
  ],
  willpower: () => 11,
  roundBegins(tale, battle) {
    const parchment = sure(parchmentOn(tale.state, battle.space));
    turnUp(tale, parchment);
    battle.willpower = sure(parchment.value);
  },
  roll: () => [[], 0],
  usual: 11,
  settles: (tale, _, lead) => (lead > 0 ? foeLoses(tale, lead) : undefined),
  defeated(tale, { figure }) {
    remove(tale.state.figures, figureOf(tale.state, figure));
    if (heraldsIn(tale.state).length === 0) vanquish(tale);
  },
  survived(tale, { figure, space, round }) {
    if (round === 0) return;
    const way = sure(WAYS[figure]);
    const next = sure(way[way.indexOf(space) + 1]);
    remove(tale.state.tokens, parchmentOn(tale.state, space));
    moveFigure(tale, sure(figureOf(tale.state, figure)), next);
    if (next === TAVERN) lose(tale, 'A Black Herald has reached the tavern.');
  },
});

export const blackHeralds = enemy({
  id: 'black-heralds',
  title: 'the two Black Heralds',
  story:
    'Two Heralds are after the gems in Gilda’s cellar. Each must fall in a single round. The parchment under him is his willpower, and adds to his strength; if he survives, he comes a space nearer.',
  begin(tale) {
    const { state } = tale;
    for (let gem = 0; gem < 3; gem++) lay(tale, TAVERN, { kind: 'gem', name: 'Gilda’s gem', fixed: true });
    for (const [id, way] of Object.entries(WAYS)) {
      state.creatures = state.creatures.filter(({ space }) => space !== way[0]);
      addFigure(tale, { id, name: `the ${id.replace('-h', ' H')}`, space: sure(way[0]), solid: true, foe: herald.id });
      for (const space of way.slice(0, -1)) lay(tale, space, { kind: 'parchment', faceDown: true, fixed: true });
    }
  },
  next: (state) => [
    `On ${
      heraldsIn(state)
        .map(({ space }) => space)
        .join(' and ') || 'no space'
    }. Each must fall in one round.`,
    heraldsIn(state).map(({ space }) => space),
  ],
});
