import { sure } from '../../../engine/errors.ts';
import { bodyOf, gapBetween, placeOf, roomAt, stepsOpen, stepTo } from '../board/bodies.ts';
import { enterHex } from '../board/hazards.ts';
import { distance, labelOf } from '../board/hex.ts';
import { isVisible } from '../board/hiding.ts';
import { keepFeet, takeOut } from '../combat/injury.ts';
import { type Figure, fights } from '../figure.ts';
import { figureAt, findFigure, type Step } from '../state.ts';
import { finish, type Handlers, takesOrders } from './steps.ts';

const mayPush = (figure: Figure, victim: Figure): boolean =>
  isVisible(figure) &&
  figure.posture === 'standing' &&
  figure.turn.taken === 0 &&
  isVisible(victim) &&
  (victim.posture === 'standing' || victim.posture === 'prone') &&
  gapBetween(figure, victim) === 1;

export const RETREATS: Handlers<'retreats' | 'push' | 'follow'> = {
  retreats: {
    settle(fight) {
      const { state } = fight;
      const pushes: Step[] = [];
      for (const figure of state.figures) {
        if (fights(figure) && takesOrders(state, figure))
          for (const victim of figure.turn.wounded)
            if (findFigure(state, victim)) pushes.push({ kind: 'push', figure: figure.index, victim });
      }
      return finish(fight, ...pushes);
    },
  },
  push: {
    settle: (fight, step) =>
      mayPush(figureAt(fight.state, step.figure), figureAt(fight.state, step.victim)) || finish(fight),
    moves(context, step) {
      const victim = figureAt(context.state, step.victim);
      const ways = [
        ...stepsOpen(context.state, victim).map(labelOf),
        ...(context.rules.some((rule) => rule.mayBeDrivenOff?.(context.state, victim)) ? ['off'] : []),
      ];
      return ['pass', ...(ways.length > 0 ? ways : ['down']).map((way) => `push:${way}`)];
    },
    answer(fight, step, move) {
      const { state } = fight;
      const [figure, victim] = [figureAt(state, step.figure), figureAt(state, step.victim)];
      const filled = bodyOf(victim);
      finish(fight);
      if (move.verb !== 'push') return;
      const { way, hex: retreat } = move;
      if (!way) stepTo(state, victim, sure(retreat));
      fight.table.tell?.({
        kind: 'retreat',
        figure: victim.id,
        by: figure.id,
        ...(way ? { to: way } : placeOf(victim)),
      });
      if (way === 'down') keepFeet(fight, victim);
      else if (way === 'off') takeOut(fight, victim, 'fled', 'driven-off');
      else enterHex(fight, victim);
      const [to, ...others] = filled.filter(
        (hex) => distance(figure.at, hex) === 1 && roomAt(state, figure, hex) !== undefined,
      );
      if (to !== undefined)
        state.agenda.push({ kind: 'follow', figure: figure.index, to, ...(others.length > 0 && { others }) });
    },
  },
  follow: {
    settle: () => true,
    // A large figure may leave more than one hex open.
    moves: (_, { others = [] }) => ['pass', 'follow', ...others.map((hex) => `follow:${labelOf(hex)}`)],
    answer(fight, step, move) {
      const figure = figureAt(fight.state, step.figure);
      finish(fight);
      if (move.verb !== 'follow') return;
      stepTo(fight.state, figure, move.hex ?? step.to);
      fight.table.tell?.({ kind: 'follow', figure: figure.id, ...placeOf(figure) });
      enterHex(fight, figure);
    },
  },
};
