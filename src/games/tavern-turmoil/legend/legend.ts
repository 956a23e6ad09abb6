// The lettered cards A, D, H and N.
import { listed } from '../../../engine/words.ts';
import { TAVERN, TOWER } from '../andor/board.ts';
import { bringIn, card } from '../andor/cards.ts';
import { spawn } from '../andor/creatures.ts';
import { byRank } from '../andor/heroes.ts';
import { fromSupply, lay } from '../andor/items.ts';
import { share } from '../andor/sharing.ts';
import { type CreatureKind, figureOf, lose, type State, story, type Tale } from '../andor/state.ts';
import { GATE } from '../tasks/curative-waters.ts';
import type { Task } from '../tasks/task.ts';
import { anySpace, TROLL } from './places.ts';
import { drunkenTroll } from './troll.ts';

const HORDE: [CreatureKind, number][] = [
  ['gor', 34],
  ['gor', 53],
  ['skral', 32],
  ['skral', 37],
  ['skral', 42],
  ['troll', 45],
  ['troll', 63],
];

function horde(tale: Tale): void {
  story(
    tale,
    'The horde',
    'While the heroes tended Gilda, creatures crept into the land. Rune stones and a herb lie scattered in their wake.',
  );
  for (const [kind, space] of HORDE) spawn(tale, kind, space);
  for (let stone = 0; stone < 5; stone++)
    lay(tale, anySpace(tale, 'a rune stone', true), { kind: 'rune-stone', faceDown: true });
  lay(tale, anySpace(tale, 'the herb', true), fromSupply(tale, 'herb'));
}

/** What would lose the legend if the narrator reached N now. */
const shortcomings = (state: State): string[] => [
  ...(state.marks.repaired ? [] : ['the tavern is not repaired']),
  ...(figureOf(state, TROLL)?.space === TAVERN ? [] : ['the Drunken Troll is not at the tavern']),
  ...(state.marks.vanquished ? [] : ['the final enemy is not defeated']),
];

function judge(tale: Tale): void {
  const { state } = tale;
  const lacking = shortcomings(state);
  if (lacking.length > 0) lose(tale, `The narrator has reached N, and ${listed(lacking)}.`);
  else
    state.outcome ??= {
      winners: [...state.order],
      reason: 'Gilda is cured, her tavern stands, the Troll is home, the enemy is beaten and the castle has held.',
    };
}

const legend = card({
  id: 'legend',
  narratorMoved(tale, letter) {
    const { marks } = tale.state;
    if (letter === 'N') judge(tale);
    else if (letter === 'D' && !marks.cured) lose(tale, 'The narrator has reached D, and Gilda is not cured.');
    else if (letter === 'D') horde(tale);
    else if (letter === 'H' && !marks.wolves)
      lose(tale, 'The narrator has reached H, and the alpha wolf is not tamed.');
  },
  // The ancient Gor gets up after the others have marched, whether or not the task is still open.
  wellsRefill({ state }) {
    state.creatures = state.creatures.map((creature) =>
      creature.mark === 'tipped' ? { kind: creature.kind, space: creature.space } : creature,
    );
  },
  opens: (state, _, from) => (from === TOWER && state.marks.cured ? GATE : undefined),
  goals: ({ shields }) => [
    { text: 'Defend the castle', progress: `Free shields: ${shields}.`, deadline: 'N', done: false, spaces: [] },
  ],
});

export function beginLegend(tale: Tale, task: Task): void {
  const { state } = tale;
  story(
    tale,
    'Turmoil in the tavern',
    'The Drunken Troll has wrecked Gilda’s tavern, and sleeps off her mead on 25. Under a broken table the heroes find Gilda, who no longer knows her own name.',
  );
  for (const [kind, space] of [
    ['gor', 17],
    ['gor', 20],
    ['skral', 33],
  ] as const)
    spawn(tale, kind, space);
  state.figures.push({ id: TROLL, name: 'the Drunken Troll', space: 25 });
  for (const one of [legend, drunkenTroll, task]) bringIn(state, one);
  story(tale, `The task: ${task.title}`, `${task.story} It must be done before the narrator reaches D.`);
  task.begin(tale);
  state.active = task.first(byRank(state))?.id ?? state.active;
  share(tale, 'The party’s purse', 3, ['gold']);
  share(tale, 'The party’s training', 2, ['strength']);
}
