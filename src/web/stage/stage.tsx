// Shows the present scene over the board, and ends it when its time is up or the player touches it.

import { useSoundsOfScene } from '../sound/sounds.ts';
import './stage.css';
import { Component, type ReactNode, useEffect, useRef } from 'react';
import { PACES, settings } from '../settings.ts';
import { useStore } from '../store.ts';
import { finishMotion } from '../tables/motion.tsx';
import type { Scene } from './scene.ts';
import type { SceneQueue } from './scene-queue.ts';

/** A card that waits to be read arrives as quickly as a scene of this length. */
const TIME_OF_A_CARD = 2;

const numbers = new WeakMap<Scene, number>();
let lastNumber = 0;

/** A key for React, so that each scene starts its animations afresh. */
function numberOf(scene: Scene): number {
  if (!numbers.has(scene)) numbers.set(scene, ++lastNumber);
  return numbers.get(scene) ?? 0;
}

/** The first touch shows the end of a scene that is still unfolding, so that its result is never missed. */
export function goOn(queue: SceneQueue): void {
  const animations = document.querySelector('.scene')?.getAnimations({ subtree: true }) ?? [];
  const isUnfolding = animations.some(
    (animation) =>
      animation instanceof CSSAnimation && animation.animationName === 'cue' && animation.playState === 'running',
  );
  if (isUnfolding) finishMotion();
  else queue.next();
}

/** Leaves out a scene that cannot be drawn, as from the facts of a damaged record. */
class Guard extends Component<{ onFailure(): void; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = (): { hasFailed: boolean } => ({ hasFailed: true });

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return !this.state.hasFailed && this.props.children;
  }
}

export function Stage({ queue, scene }: { queue: SceneQueue; scene: Scene }): ReactNode {
  const { pace } = useStore(settings);
  const millis = PACES[pace] * (scene.time === 'read' ? TIME_OF_A_CARD : scene.time);
  const waits = scene.time === 'read' || (pace === 'touch' && !scene.isOnBoard);
  const element = useRef<HTMLDivElement>(null);
  useSoundsOfScene(element, scene, millis);
  useEffect(() => {
    if (waits) return undefined;
    const timer = setTimeout(() => queue.next(), millis);
    return () => clearTimeout(timer);
  }, [queue, scene, waits, millis]);
  return (
    // The dock has a button that does the same.
    <div
      className={scene.isOnBoard ? 'stage on-board' : 'stage'}
      aria-hidden="true"
      data-repeats
      onClick={() => goOn(queue)}
    >
      <div key={numberOf(scene)} ref={element} className="scene" style={{ '--scene-time': `${millis}ms` }}>
        <Guard onFailure={() => queue.next()}>{scene.content}</Guard>
      </div>
    </div>
  );
}
