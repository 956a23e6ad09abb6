// Everything around a table: the status line, the log, hints, the cover screen and the end.
import './room.css';
import { type ReactNode, useRef, useState } from 'react';
import { isDefeat } from '../../bots/chances.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Advice, Move, Seat } from '../../engine/game.ts';
import { CardsButton } from '../parts/cards.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { Alert, Header, ToolButton } from '../parts/page.tsx';
import type { Session, Snapshot } from '../session/session.ts';
import { pause } from '../settings.ts';
import { useStore } from '../store.ts';
import { type Party, type Seated, SeatedContext, type TableModule } from '../tables/table.ts';
import { useBriefing } from './briefing.ts';
import { useHighlight, useKeptFocus } from './highlight-and-focus.ts';
import { Latest, Log } from './log.tsx';
import { Menu } from './menu.tsx';
import { Cover, DrawOffer, RealDie } from './questions.tsx';
import { RulesButton } from './rules.tsx';
import { SlipNotice } from './slip.tsx';
import { useSounds } from './sounds.ts';
import { Ending, Status } from './status.tsx';

interface Props {
  table: TableModule;
  session: Session;
  /** What can be done once the game is over. */
  afterwards: ReactNode;
  /** Opens the replay of the finished game at a move. */
  onReplay(move: number): void;
  /** Shown above the table. */
  notices?: ReactNode;
  /** Shown beside the log. */
  sidebar?: ReactNode;
}

export function Room({ table, session, afterwards, onReplay, notices, sidebar }: Props): ReactNode {
  const { game, Table } = table;
  const snapshot = useStore(session.snapshot);
  const { view, toMove, names, log, teaching, mine, outcome } = snapshot;
  const [hinted, setHinted] = useState<{ at: Snapshot['view']; advice?: Advice; failure?: string }>();
  const [warned, setWarned] = useState<{ text: string; go(): void }>();
  const board = useRef<HTMLDivElement>(null);
  const moves = (view.seat !== null && snapshot.moves[view.seat]) || [];
  const advice = hinted?.at === view ? hinted.advice : undefined;
  useHighlight(board, teaching?.move ?? advice?.move);
  useKeptFocus(board);
  useSounds(log, moves.length > 0);

  async function playAll([move, ...rest]: Move[], first: Seat, confirmed = false): Promise<void> {
    const now = session.snapshot.get();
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
    try {
      setHinted({ at: view, advice: await session.hint(view, moves) });
    } catch (error) {
      setHinted({ at: view, failure: messageOf(error) });
    }
  }

  // A lesson's own steps are not the plan's.
  const isPlanned = game.bot.plans !== undefined && !outcome && !teaching?.move;
  const party: Party = {
    ...useBriefing(session, snapshot, isPlanned),
    mine,
    companions: snapshot.companions,
    wishes: snapshot.wishes,
    // A hint from before a wish is no longer the plan's.
    wish(wish) {
      setHinted(undefined);
      session.wish(wish);
    },
    withdrawWish(seat) {
      setHinted(undefined);
      session.withdrawWish(seat);
    },
  };
  const seated: Seated = {
    game,
    view,
    moves,
    movesBySeat: snapshot.moves,
    toMove,
    names,
    log,
    play,
    ...(isPlanned && { party }),
  };
  const loser = outcome && mine.every((seat) => isDefeat(game, snapshot.seats, outcome, seat)) ? mine[0] : undefined;

  return (
    <>
      <Header title={game.title}>
        <ToolButton
          label="Undo"
          path={icon('anticlockwise-rotation')}
          disabled={!snapshot.canUndo}
          onClick={() => session.undo()}
        />
        <ToolButton
          label="Hint"
          path={icon('light-bulb')}
          disabled={moves.length === 0 || !toMove.includes(view.seat ?? '')}
          onClick={askForHint}
        />
        <CardsButton game={game} view={view} />
        <RulesButton table={table} />
        <Menu session={session} snapshot={snapshot} />
      </Header>
      <main className="room">
        <div className="stage">
          <div className="status-bar">
            {outcome ? (
              <Ending game={game} snapshot={snapshot}>
                {afterwards}
              </Ending>
            ) : (
              <Status game={game} snapshot={snapshot} />
            )}
            {teaching && (
              <p className="notice parchment" role="status">
                {teaching.progress && <b>Step {teaching.progress}.</b>} {teaching.say}
              </p>
            )}
            {hinted?.at === view && (
              <p className="notice parchment" role="status">
                {advice ? (
                  <>
                    <b>{game.describe(view, advice.move)}.</b> {advice.why}{' '}
                    <button type="button" onClick={() => play(advice.move)}>
                      Do it
                    </button>
                  </>
                ) : (
                  (hinted.failure ?? 'Thinking…')
                )}
              </p>
            )}
          </div>
          <Alert>{snapshot.errorMessage}</Alert>
          {loser && <SlipNotice session={session} seat={loser} onJump={onReplay} />}
          {notices}
          <DrawOffer session={session} snapshot={snapshot} />
          <Latest log={log} />
          <div className={`table ${game.id}`} ref={board}>
            <SeatedContext value={seated}>
              <Table />
            </SeatedContext>
          </div>
        </div>
        <div className="side">
          {sidebar}
          <Log log={log} />
        </div>
      </main>
      {snapshot.asking ? (
        <RealDie asking={snapshot.asking} onRolled={(face) => session.rolled?.(face)} />
      ) : (
        snapshot.cover && (
          <Cover name={game.seatName(snapshot.cover, snapshot.options)} log={log} onReady={() => session.uncover?.()} />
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
