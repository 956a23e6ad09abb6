// A player who knows nothing of this legend, and reads only the aims of the goals, can win it.
// Its warrior is very strong, and gets to any space at once: the way there is not in question here.
import { expect, test } from 'vitest';
import { Legend } from '../../../../test/support/games/legend.ts';
import { seeded } from '../../../engine/random.ts';
import { fightMove } from '../base/battle/targets.ts';
import { neighbours } from '../base/board/graph.ts';
import { isWanted } from '../base/goals.ts';
import { spellItem } from '../base/items/item-rules.ts';
import { ENEMY_NUMBERS, TASK_NUMBERS } from './ids.ts';

const TASKS = Object.keys(TASK_NUMBERS);

/** Gives the first answer to each question, but never leaves a battle. */
function settle(legend) {
  while (!legend.outcome && legend.asking !== 'turn') legend.play(legend.moves[0]);
}

function standOn(legend, space) {
  settle(legend);
  legend.where({ markers: legend.state.markers.map(() => 0), muddied: [] });
  return legend.set('warrior', { space, strength: 99, willpower: 20, asleep: false }).turnOf('warrior');
}

function enter(legend, space) {
  const ways = [...neighbours(space), 65];
  const from = ways.find((one) => standOn(legend, one).moves.includes(`go:${space}`));
  legend.set('warrior', { space: from }).play(`go:${space}`);
  settle(legend);
}

function fetch(legend, wanted, but) {
  const token = wanted && legend.state.tokens.find((one) => isWanted(wanted, one) && one.space !== but);
  legend.set('warrior', { items: legend.hero().items.filter(({ owner, kind }) => owner || kind === wanted?.kind) });
  if (token) standOn(legend, token.space).play(`take:${spellItem(legend.context, token)}`);
}

const PURSUITS = {
  deliver(legend, { item, to }) {
    fetch(legend, item, to);
    enter(legend, to);
    for (const held of legend.hero().items.filter((one) => isWanted(item, one)))
      if (!legend.outcome) standOn(legend, to).play(`drop:${spellItem(legend.context, held)}`);
  },
  defeat(legend, { targets: [target], carrying }) {
    fetch(legend, carrying);
    standOn(legend, target.space);
    // The wolf matches its tamer's strength.
    if (legend.context.rules.foes.get(target.foe).duel) legend.set('warrior', { strength: 1 });
    legend.play(fightMove(target));
  },
  visit(legend, { spaces: [space], carrying }) {
    fetch(legend, carrying);
    enter(legend, space);
  },
  pay: (legend, { gold, space, move }) => standOn(legend, space).set('warrior', { gold }).play(move),
  escort(legend, { figure, to }) {
    legend.state.figures.find(({ id }) => id === figure).space = neighbours(to)[0];
    standOn(legend, neighbours(to)[0]).play(`go:${to}`);
  },
  lead(legend, { figure, move, to }) {
    legend.state.figures.find(({ id }) => id === figure).space = neighbours(to)[0];
    standOn(legend, 0).plays(move, `to:${to}`);
  },
};

test.each(Object.keys(ENEMY_NUMBERS).map((enemy, index) => [TASKS[index % TASKS.length], enemy]))(
  'the aims alone lead through %s to a victory over %s',
  (task, enemy) => {
    const legend = new Legend({ task, enemy, heroes: 2 }).set('archer', { space: 83 }).where({ shields: 99 });
    const random = seeded(5);
    Object.assign(legend.table, { roll: (sides) => random.roll(sides), draw: (bag) => random.draw(bag) });
    for (let pursued = 0; pursued < 100 && !legend.outcome; pursued++) {
      const goals = legend.view().goals.toSorted((a, b) => Number(a.last ?? 0) - Number(b.last ?? 0));
      const aim = goals.flatMap(({ aims }) => aims).find(({ kind }) => kind !== 'defend');
      if (aim) PURSUITS[aim.kind](legend, aim);
      else legend.narrates('H');
      settle(legend);
    }
    expect(legend.outcome).toMatchObject({ winners: ['warrior', 'archer'] });
  },
);
