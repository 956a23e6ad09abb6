import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { pause } from '../../settings.ts';
import type { SceneQueue } from '../../stage/scene-queue.ts';

interface Props {
  at: number;
  last: number;
  /** Whether a move changed anything that can be seen. Stepping passes over those that did not. */
  shows(move: number): boolean;
  /** How long the present move takes to follow, where a roll takes 1. */
  time: number;
  queue: SceneQueue;
  onJump(move: number): void;
  /** Goes forward with the scenes of what happens. */
  onStep(move: number): void;
}

export function ReplayControls({ at, last, shows, time, queue, onJump, onStep }: Props): ReactNode {
  const [running, setRunning] = useState(false);
  if (running && at >= last) setRunning(false);

  function stepFrom(move: number, way: 1 | -1): number {
    let next = move + way;
    while (next > 0 && next < last && !shows(next)) next += way;
    return Math.max(0, Math.min(last, next));
  }

  const stepOn = (): void => onStep(stepFrom(at, 1));
  const goOn = useEffectEvent(stepOn);
  useEffect(() => {
    let wanted = running;
    if (wanted)
      void queue
        .played()
        .then(() => pause(time))
        .then(() => wanted && goOn());
    return () => {
      wanted = false;
    };
  }, [running, at, time, queue]);

  function playOrPause(): void {
    if (!running && at >= last) onJump(0);
    setRunning(!running);
  }

  const jump = (label: string, sign: string, to: () => number): ReactNode => (
    <Button aria-label={label} data-repeats onClick={() => onJump(to())}>
      {sign}
    </Button>
  );
  return (
    <>
      <div className="row replay-controls">
        <input
          type="range"
          aria-label={t('move')}
          data-repeats
          min={0}
          max={last}
          value={at}
          onChange={(event) => onJump(Number(event.target.value))}
        />
      </div>
      <div className="row replay-controls">
        {jump(t('to-start'), '«', () => 0)}
        {jump(t('step-back'), '‹', () => stepFrom(at, -1))}
        <Button onClick={playOrPause}>{running ? t('pause') : t('run-replay')}</Button>
        <Button aria-label={t('step-forward')} data-repeats onClick={stepOn}>
          ›
        </Button>
        {jump(t('to-end'), '»', () => last)}
      </div>
    </>
  );
}
