// Puts what happens in a session on the stage, and tells it to a screen reader.

import { type ReactNode, useLayoutEffect, useState } from 'react';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import type { Session, Snapshot } from '../session/session.ts';
import { StoryCard } from '../stage/parts.tsx';
import type { Scene } from '../stage/scene.ts';
import { goOn } from '../stage/stage.tsx';
import { scenesFor, viewBefore } from '../stage/staging.ts';
import { useStore } from '../store.ts';
import { finishMotion } from '../tables/motion.tsx';
import type { TableModule } from '../tables/table.ts';

function farewell({ teaching }: Snapshot): Scene[] {
  if (!teaching || teaching.isScripted) return [];
  const content = (
    <StoryCard picture={icon('graduate-cap')} title={t('lesson-over')}>
      {words(teaching.say)}
    </StoryCard>
  );
  return [{ content, time: 'read' }];
}

/** The scene on the stage, and the last ones that had the whole stage, which can be shown again. */
export function useScenes(table: TableModule, session: Session): { scene: Scene | undefined; last: Scene[] } {
  const [last, setLast] = useState<Scene[]>([]);
  useLayoutEffect(() => {
    const { game, pace, snapshot } = session;
    let before: Snapshot | undefined;
    function stageTheNews(): void {
      const [now, then] = [snapshot.get(), before];
      before = now;
      const { news, log, view, options, mine } = now;
      if (news === then?.news) return;
      if (!news) {
        pace.queue.clear();
        setLast([]);
        return;
      }
      const earlier = viewBefore(game, options, then?.view ?? view, view);
      const scenes = scenesFor(table, { game, entries: news, log, before: earlier, after: view, mine });
      const large = scenes.filter(({ isOnBoard }) => !isOnBoard);
      if (large.length > 0) setLast(large.map(({ content }) => ({ content, time: 'read' })));
      // They may show secrets of the last person who held the device.
      else if (then?.view.seat !== view.seat && game.hasSecrets(options)) setLast([]);
      pace.stage([...scenes, ...(then?.teaching?.isScripted ? farewell(now) : [])]);
    }
    stageTheNews();
    return snapshot.subscribe(stageTheNews);
  }, [table, session]);
  return { scene: useStore(session.pace.queue.scenes)[0], last };
}

/** The dock's answers while a scene is shown, or the bots play. */
export function Skipping({ session: { pace }, scene }: { session: Session; scene: Scene | undefined }): ReactNode {
  function skipAhead(): void {
    pace.hurry();
    finishMotion();
  }
  return (
    <>
      <Button className="quiet skip" onClick={skipAhead}>
        {t('skip-ahead')}
      </Button>
      {scene && (
        <Button
          className={scene.time === 'read' ? 'go-on primary' : 'go-on'}
          data-repeats
          onClick={() => goOn(pace.queue)}
        >
          {t('go-on')}
        </Button>
      )}
    </>
  );
}
