// Everything around a table: the question, the scenes, the log, hints, the cover screen and the end.

import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { isDefeat } from '../../bots/win-chances.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { useTimeToSee } from '../parts/input-guard.ts';
import type { Session } from '../session/session.ts';
import { useSounds } from '../sound/sounds.ts';
import { Ending, verdictOf } from '../stage/ending.tsx';
import { useStore } from '../store.ts';
import { looksOf } from '../tables/looks.ts';
import { finishMotion } from '../tables/motion.tsx';
import { RoomDock } from '../tables/places.tsx';
import type { Seated, TableModule } from '../tables/table.ts';
import { Announcer } from './announcer.tsx';
import { useHighlight, useKeptFocus } from './highlight-and-focus.ts';
import { HintLine, useHints } from './hint.tsx';
import { Latest, LogSheet } from './log.tsx';
import { useParty } from './party.ts';
import { usePlayMoves } from './play-moves.ts';
import { Cover, DrawOffer, RealDie, Trouble } from './questions.tsx';
import { TurningPointOfSession } from './replay/turning-point.tsx';
import { RoomLayout, useSheet } from './room-layout.tsx';
import { Skipping, useScenes } from './scenes.tsx';
import { LessonLine, Status } from './status.tsx';
import { Tools } from './tools.tsx';

interface Props {
  table: TableModule;
  session: Session;
  /** What can be done once the game is over. */
  afterwards: ReactNode;
  /** Opens the replay of the finished game at a move. */
  onReplay(move: number): void;
  /** Ends the status line. */
  clock?: ReactNode;
  /** Further entries of the menu. */
  menu?: ReactNode;
  /** What takes the board's place before the game, such as a waiting room. */
  instead?: ReactNode;
  /** Further notices and sheets. */
  children?: ReactNode;
}

export function Room({ table, session, afterwards, onReplay, clock, menu, instead, children }: Props): ReactNode {
  const { game } = session;
  const snapshot = useStore(session.snapshot);
  const { scene: nextScene, last } = useScenes(table, session);
  const scene = instead ? undefined : nextScene;
  const { position, view, toMove, names, log, teaching, mine } = snapshot;
  // The end and the next player wait until all scenes have been shown.
  const { outcome, cover } = scene || instead ? {} : snapshot;
  const [isLookingAtBoard, setLookingAtBoard] = useState(false);
  if (isLookingAtBoard && !snapshot.outcome) setLookingAtBoard(false);

  const { play, playOn, stop, isBusy, warning } = usePlayMoves(session, snapshot);

  const sheets = useSheet(table.firstSheet);
  const room = useRef<HTMLDivElement>(null);
  const movesBySeat = Object.fromEntries(
    mine.map((seat) => [seat, (!isBusy && !scene && !instead && snapshot.moves[seat]) || []]),
  );
  const moves = movesBySeat[view.seat ?? ''] ?? [];
  const isAsked = toMove.some((seat) => movesBySeat[seat]?.length);
  const hints = useHints(session, snapshot, isAsked, { play, playOn });
  const { hint, putAway } = hints;
  const isWaiting = !isAsked && (!isBusy || stop !== undefined) && !scene && !instead && !outcome && !cover;
  const isElsewhere = (seat: string): boolean => !mine.includes(seat) && !snapshot.companions.includes(seat);
  const question = isAsked ? position : undefined;
  const pointed = teaching?.move ?? hint?.advice?.move;
  useTimeToSee(`${question} ${Boolean(outcome)}`);
  useHighlight(room, pointed);
  useKeptFocus(room);
  useSounds(log, isAsked, () => !session.pace.queue.isEmpty);

  const showBoard = useEffectEvent(sheets.showBoard);
  useEffect(() => {
    if (pointed || outcome) showBoard();
  }, [pointed, outcome]);
  useEffect(() => {
    const isTyping = document.activeElement instanceof HTMLInputElement;
    if (scene && !scene.isOnBoard && !isTyping) showBoard();
  }, [scene]);

  function onPointerDown({ target }: PointerEvent): void {
    const touched = target as Element;
    if (!isWaiting || !touched.closest('.table, .dock') || touched.closest('button, .chart')) return;
    session.pace.skip();
    finishMotion();
  }

  const party = useParty(session, snapshot, hints, sheets.showBoard);
  const seated: Seated = {
    game,
    view: scene?.board ?? view,
    scene,
    looks: looksOf(table, snapshot.options, snapshot.seats, view),
    moves,
    movesBySeat,
    toMove,
    names,
    out: snapshot.out,
    log,
    question,
    isScripted: teaching?.isScripted === true,
    following: teaching?.following,
    isHinted: hint !== undefined && !teaching?.isScripted,
    play(orders, seat) {
      // What is played from a sheet leaves it open, since more may follow there.
      if (!document.activeElement?.closest('.sheets')) sheets.showBoard();
      putAway();
      play(orders, seat);
    },
    playOn(next) {
      sheets.showBoard();
      putAway();
      playOn(next);
    },
    ...(party && { party }),
  };
  const loser = outcome && mine.every((seat) => isDefeat(game, snapshot.seats, outcome, seat)) ? mine[0] : undefined;

  const tools = (
    <Tools
      {...{ table, session, snapshot, isBusy }}
      onHint={isAsked ? hints.ask : undefined}
      lastScenes={scene ? [] : last}
    >
      {menu}
    </Tools>
  );

  function status(): ReactNode {
    if (instead) return null;
    if (scene)
      return (
        <p className="status aside-note">
          {t('touch-to-go-on')} {clock}
        </p>
      );
    if (outcome)
      return (
        isLookingAtBoard && (
          <p className="status">
            <b>{verdictOf(game, snapshot).verdict}</b> {words(outcome.reason)}
          </p>
        )
      );
    if (teaching?.isScripted) return <LessonLine teaching={teaching} />;
    if (hint) return <HintLine hint={hint} hints={hints} />;
    return (
      <>
        <Status game={game} snapshot={snapshot} clock={clock} />
        {isWaiting && sheets.sheet !== 'log' && <Latest log={log} lines={1} />}
      </>
    );
  }

  const ending = outcome && !isLookingAtBoard && (
    <Ending table={table} finish={snapshot}>
      {loser && <TurningPointOfSession session={session} seat={loser} onJump={onReplay} />}
    </Ending>
  );
  const areBotsPlaying = isWaiting && snapshot.companions.length > 0 && !toMove.every(isElsewhere);
  return (
    <RoomLayout
      {...{ table, seated, position, sheets, tools, onPointerDown }}
      title={words(game.title)}
      queue={session.pace.queue}
      status={status()}
      instead={ending || instead}
      ref={room}
    >
      <Announcer session={session} />
      <LogSheet log={log} />
      {children}
      <RoomDock>
        {outcome && afterwards}
        {outcome && (
          <Button onClick={() => setLookingAtBoard(!isLookingAtBoard)}>
            {isLookingAtBoard ? t('see-result') : t('see-board')}
          </Button>
        )}
        {stop && !outcome && (
          <Button className="stop" onClick={stop}>
            {t('stop-playing-on')}
          </Button>
        )}
        {(scene || areBotsPlaying) && <Skipping session={session} scene={scene} />}
      </RoomDock>
      <Trouble session={session} snapshot={snapshot} />

      <DrawOffer session={session} snapshot={snapshot} />
      {snapshot.asking ? (
        <RealDie {...snapshot.asking} onRolled={(face) => session.rolled?.(face)} />
      ) : (
        cover && (
          <Cover name={game.seatName(cover, snapshot.options, view)} log={log} onReady={() => session.uncover()} />
        )
      )}
      {warning && (
        <Confirm
          title={t('take-care')}
          text={words(warning.text)}
          yes={t('do-it-anyway')}
          onYes={() => warning.answer(true)}
          onClose={() => warning.answer(false)}
        />
      )}
    </RoomLayout>
  );
}
