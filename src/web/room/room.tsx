// Everything around a table: the status line, the log, hints, the cover screen and the end.
import './room.css';
import { type ReactNode, useRef, useState } from 'react';
import type { Advice, Move, Seat } from '../../engine/game.ts';
import { Confirm } from '../parts/dialog.tsx';
import { Alert, Beam, ToolButton } from '../parts/page.tsx';
import type { Scene, Session } from '../session/session.ts';
import { thinker } from '../session/thinker.ts';
import { pause } from '../settings.ts';
import { useStore } from '../store.ts';
import { type Seated, SeatedContext, type TableModule } from '../tables/table.ts';
import { useKeptFocus, usePointing } from './attention.ts';
import { Latest, Log } from './log.tsx';
import { Menu } from './menu.tsx';
import { Cover, DrawOffer, RealDie } from './questions.tsx';
import { RulesButton } from './rules.tsx';
import { useSounds } from './sounds.ts';
import { Ending, Status } from './status.tsx';

interface Props {
  table: TableModule;
  session: Session;
  /** What can be done once the game is over. */
  afterwards: ReactNode;
  /** Shown above the table. */
  notices?: ReactNode;
  /** Shown beside the log. */
  company?: ReactNode;
}

export function Room({ table, session, afterwards, notices, company }: Props): ReactNode {
  const { game, Table } = table;
  const scene = useStore(session.scene);
  const { view, toMove, names, log, teaching } = scene;
  const [hinted, setHinted] = useState<{ at: Scene['view']; advice?: Advice }>();
  const [warned, setWarned] = useState<{ text: string; go(): void }>();
  const board = useRef<HTMLDivElement>(null);
  const moves = (view.seat !== null && scene.moves[view.seat]) || [];
  const advice = hinted?.at === view ? hinted.advice : undefined;
  usePointing(board, teaching?.move ?? advice?.move);
  useKeptFocus(board);
  useSounds(log, moves.length > 0);

  async function playAll([move, ...rest]: Move[], first: Seat, confirmed = false): Promise<void> {
    const now = session.scene.get();
    const seat = [first, ...now.toMove].find((one) => move && now.moves[one]?.includes(move));
    if (!move || !seat) return;
    const text = confirmed ? undefined : game.warning?.({ ...now.view, seat }, move);
    if (text) setWarned({ text, go: () => playAll([move, ...rest], seat, true) });
    else {
      await session.act({ seat, move });
      if (rest.length > 0) await pause(0.2).then(() => playAll(rest, seat));
    }
  }
  const play: Seated['play'] = (some, seat = view.seat ?? '') => void playAll([some].flat(), seat);

  async function askForHint(): Promise<void> {
    setHinted({ at: view });
    setHinted({ at: view, advice: await thinker().hint(game.id, view, moves) });
  }

  return (
    <>
      <Beam title={game.title}>
        <ToolButton
          label="Undo"
          path={icon('anticlockwise-rotation')}
          disabled={!scene.canUndo}
          onClick={() => session.undo()}
        />
        <ToolButton
          label="Hint"
          path={icon('light-bulb')}
          disabled={moves.length === 0 || !toMove.includes(view.seat ?? '')}
          onClick={askForHint}
        />
        <RulesButton manual={table.manual} />
        <Menu session={session} scene={scene} />
      </Beam>
      <main className="room">
        <div className="stage">
          <div className="herald">
            {scene.outcome ? (
              <Ending game={game} scene={scene}>
                {afterwards}
              </Ending>
            ) : (
              <Status game={game} scene={scene} />
            )}
            {teaching && (
              <p className="counsel parchment" role="status">
                {teaching.progress && <b>Step {teaching.progress}.</b>} {teaching.say}
              </p>
            )}
            {hinted?.at === view && (
              <p className="counsel parchment" role="status">
                {advice ? (
                  <>
                    <b>{game.describe(view, advice.move)}.</b> {advice.why}{' '}
                    <button type="button" onClick={() => play(advice.move)}>
                      Do it
                    </button>
                  </>
                ) : (
                  'Thinking…'
                )}
              </p>
            )}
          </div>
          <Alert>{scene.trouble}</Alert>
          {notices}
          <DrawOffer session={session} scene={scene} />
          <Latest log={log} />
          <div className={`table ${game.id}`} ref={board}>
            <SeatedContext value={{ game, view, moves, movesBySeat: scene.moves, toMove, names, log, play }}>
              <Table />
            </SeatedContext>
          </div>
        </div>
        <div className="side">
          {company}
          <Log log={log} />
        </div>
      </main>
      {scene.asking ? (
        <RealDie asking={scene.asking} onRolled={(face) => session.rolled?.(face)} />
      ) : (
        scene.cover && (
          <Cover name={game.seatName(scene.cover, scene.options)} log={log} onReady={() => session.uncover?.()} />
        )
      )}
      {warned && (
        <Confirm
          title="Take care"
          text={warned.text}
          yes="Do it anyway"
          onYes={warned.go}
          onClose={() => setWarned(undefined)}
        />
      )}
    </>
  );
}
