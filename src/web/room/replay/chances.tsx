import { areaY, dot, ruleX, ruleY } from '@observablehq/plot';
import { type ReactNode, useMemo } from 'react';
import { isDefeat, type Swing, swingsIn } from '../../../bots/win-chances.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/match/position.ts';
import type { History } from '../../../engine/match/record.ts';
import { rich } from '../../language/rich.tsx';
import { say, t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Plot } from '../../parts/plot.tsx';
import { useEstimates } from './estimates.ts';
import { happenedIn, TurningPoint } from './turning-point.tsx';

interface Props {
  rules: Rules;
  history: History;
  seat: Seat;
  at: number;
  onJump(move: number): void;
}

const sizeOf = ({ from, to }: Swing): number => Math.abs(to.chance - from.chance);

/** The bots' judgement of a finished game as it went, the three moves that changed it most, and where it was lost. */
export function Chances({ rules: { game, options, seats }, history, seat, at, onJump }: Props): ReactNode {
  const { steps, outcome } = history;
  const estimates = useEstimates(history, seat);
  const { points, done } = estimates;
  const turns = useMemo(
    () =>
      swingsIn(done ? points.slice(0, -1) : [])
        .sort((a, b) => sizeOf(b) - sizeOf(a))
        .slice(0, 3)
        .sort((a, b) => a.to.move - b.to.move),
    [points, done],
  );
  const title = game.cooperative ? t('party-chances') : t('seat-chances', { name: game.seatName(seat, options) });
  const marks = [
    areaY(points, { x: 'move', y: 'chance', fill: '#d9a441' }),
    ruleY([0.5], { strokeDasharray: '3' }),
    ruleX([at]),
    dot(
      turns.map(({ to }) => to),
      { x: 'move', y: 'chance', fill: '#a32b20', r: 4 },
    ),
  ];
  return (
    <section className="turns" aria-label={t('turning-points')} aria-busy={!done}>
      <h2>{title}</h2>
      <small>{game.bot.plans ? t('estimated-by-companions') : t('guessed-by-bots')}</small>
      <Plot
        label={t('chart-of-chances', { title })}
        options={{
          height: 110,
          marginLeft: 46,
          marginTop: 8,
          marginBottom: 20,
          x: { label: null, domain: [0, steps.length], ticks: 4 },
          y: { label: null, domain: [0, 1], ticks: 2, tickFormat: '%' },
          marks,
        }}
      />
      {outcome && isDefeat(game, seats, outcome, seat) && (
        <div className="slip">
          <TurningPoint {...estimates} game={game} history={history} seat={seat} onJump={onJump} />
        </div>
      )}
      {turns.map((swing) => (
        <Button key={swing.to.move} className="quiet" onClick={() => onJump(swing.to.move)}>
          <span>
            {rich((slot) =>
              say('swing', {
                change: slot(<b>{t('from-to', { from: swing.from.chance, to: swing.to.chance })}</b>),
                move: swing.to.move,
                event: happenedIn(game, history, swing)[0] ?? '',
              }),
            )}
          </span>
        </Button>
      ))}
    </section>
  );
}
