import { areaY, dot, ruleX, ruleY } from '@observablehq/plot';
import { type ReactNode, useMemo } from 'react';
import { rewardOf } from '../../bots/search.ts';
import type { Seat } from '../../engine/game.ts';
import { eventsFor, type Position, type Rules } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import { percent } from '../../engine/words.ts';
import { Plot } from '../parts/plot.tsx';

interface Props {
  rules: Rules;
  positions: Position[];
  steps: Step[];
  seat: Seat;
  at: number;
  onJump(move: number): void;
}

/** The bots' judgement of each position of a finished game, and the three moves that changed it most. */
export function Chances({ rules: { game, options }, positions, steps, seat, at, onJump }: Props): ReactNode {
  const points = useMemo(() => {
    const chances = positions.map(({ state }) => rewardOf(game, state, seat));
    return chances.map((chance, move) => ({ move, chance, swing: chance - (chances[move - 1] ?? chance) }));
  }, [game, positions, seat]);
  const turns = points
    .slice(1, -1)
    .toSorted((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, 3)
    .sort((a, b) => a.move - b.move);
  const title = `${game.cooperative ? 'The party' : game.seatName(seat, options)}’s chances`;
  const marks = [
    areaY(points, { x: 'move', y: 'chance', fill: '#d9a441' }),
    ruleY([0.5], { strokeDasharray: '3' }),
    ruleX([at]),
    dot(turns, { x: 'move', y: 'chance', fill: '#a32b20', r: 4 }),
  ];
  return (
    <section className="parchment panel turns" aria-label="Turning points">
      <h2>{title}</h2>
      <small>A rough guess by the bots.</small>
      <Plot
        label={`${title}, move by move`}
        options={{
          height: 110,
          marginLeft: 46,
          marginTop: 8,
          marginBottom: 20,
          x: { label: null, ticks: 4 },
          y: { label: null, domain: [0, 1], ticks: 2, tickFormat: '%' },
          marks,
        }}
      />
      {turns.map(({ move, chance, swing }) => (
        <button key={move} type="button" className="quiet" onClick={() => onJump(move)}>
          <span>
            <b>
              {percent(chance - swing)} → {percent(chance)}
            </b>{' '}
            at move {move}. {eventsFor(steps[move - 1] ?? {}, undefined)[0]?.text.split('. ')[0]}
          </span>
        </button>
      ))}
    </section>
  );
}
