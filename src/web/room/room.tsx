// Everything around a table: the status line, the log, hints, the cover screen and the end.

import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { isDefeat } from '../../bots/win-chances.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { CardsButton } from '../parts/cards.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { useTimeToSee } from '../parts/input-guard.ts';
import { Header, ToolButton } from '../parts/page.tsx';
import type { Session } from '../session/session.ts';
import { useStore } from '../store.ts';
import { finishMotion } from '../tables/motion.tsx';
import { Dock, Notice } from '../tables/places.tsx';
import type { Party, Seated, TableModule } from '../tables/table.ts';
import { useBriefing } from './briefing.ts';
import { useHighlight, useKeptFocus } from './highlight-and-focus.ts';
import { HintNotice, useHint } from './hint.tsx';
import { Latest, LogSheet } from './log.tsx';
import { Menu } from './menu.tsx';
import { usePlayMoves } from './play-moves.ts';
import { Cover, DrawOffer, RealDie, Trouble } from './questions.tsx';
import { TurningPointNotice } from './replay/turning-point.tsx';
import { RoomLayout, useSheet } from './room-layout.tsx';
import { RulesButton } from './rules.tsx';
import { useSounds } from './sounds.ts';
import { Ending, Status } from './status.tsx';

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
  /** Further notices and sheets. */
  children?: ReactNode;
}

export function Room({ table, session, afterwards, onReplay, clock, menu, children }: Props): ReactNode {
  const { game } = session;
  const snapshot = useStore(session.snapshot);
  const { position, view, toMove, names, log, teaching, mine, outcome, cover } = snapshot;
  const { play, isBusy, warning } = usePlayMoves(session, snapshot);
  const { hint, ask, putAway } = useHint(session, snapshot);
  const sheets = useSheet(table.firstSheet);
  const room = useRef<HTMLDivElement>(null);
  const movesBySeat = Object.fromEntries(mine.map((seat) => [seat, (!isBusy && snapshot.moves[seat]) || []]));
  const moves = movesBySeat[view.seat ?? ''] ?? [];
  const isAsked = toMove.some((seat) => movesBySeat[seat]?.length);
  const isWaiting = !isAsked && !isBusy && !outcome && !cover;
  const isElsewhere = (seat: string): boolean => !mine.includes(seat) && !snapshot.companions.includes(seat);
  const question = isAsked ? position : undefined;
  const pointed = teaching?.move ?? hint?.advice?.move;
  useTimeToSee(`${question} ${Boolean(outcome)}`);
  useHighlight(room, pointed);
  useKeptFocus(room);
  useSounds(log, isAsked);

  const showTheBoard = useEffectEvent(() => sheets.openSheet(undefined));
  useEffect(() => {
    if (pointed || outcome) showTheBoard();
  }, [pointed, outcome]);

  function skipAhead(): void {
    session.hurry();
    finishMotion();
  }

  function onPointerDown({ target }: PointerEvent): void {
    const touched = target as Element;
    if (isWaiting && touched.closest('.table, .dock') && !touched.closest('button, .chart')) skipAhead();
  }

  // A lesson's own steps are not the plan's.
  const isPlanned = game.bot.plans !== undefined && !outcome && !teaching?.isScripted;
  const party: Party = {
    ...useBriefing(session, snapshot, isPlanned),
    mine,
    companions: snapshot.companions,
    wishes: snapshot.wishes,
    // A hint from before a wish is no longer the plan's.
    wish(wish) {
      putAway();
      session.wish(wish);
    },
    withdrawWish(seat) {
      putAway();
      session.withdrawWish(seat);
    },
  };
  const seated: Seated = {
    game,
    view,
    moves,
    movesBySeat,
    toMove,
    names,
    out: snapshot.out,
    log,
    question,
    isScripted: teaching?.isScripted === true,
    play(orders, seat) {
      // What is played from a sheet leaves it open, since more may follow there.
      if (!document.activeElement?.closest('.sheets')) sheets.openSheet(undefined);
      play(orders, seat);
    },
    ...(isPlanned && { party }),
  };
  const loser = outcome && mine.every((seat) => isDefeat(game, snapshot.seats, outcome, seat)) ? mine[0] : undefined;

  const header = (
    <Header title={words(game.title)}>
      <ToolButton
        label={t('undo')}
        path={icon('anticlockwise-rotation')}
        disabled={!snapshot.canUndo || isBusy}
        onClick={() => session.undo()}
      />
      <ToolButton label={t('hint')} path={icon('light-bulb')} disabled={!isAsked} onClick={() => ask(moves)} />
      <CardsButton game={game} view={view} />
      <RulesButton table={table} />
      <Menu session={session} snapshot={snapshot}>
        {menu}
      </Menu>
    </Header>
  );
  const status = outcome ? (
    <Ending game={game} snapshot={snapshot} />
  ) : (
    <>
      <Status game={game} snapshot={snapshot} clock={clock} />
      <Latest log={log} isLive />
    </>
  );

  return (
    <RoomLayout {...{ table, seated, position, sheets, header, status, onPointerDown }} ref={room}>
      <LogSheet log={log} />
      {children}
      <Dock>
        {outcome && afterwards}
        {isWaiting && snapshot.companions.length > 0 && !toMove.every(isElsewhere) && (
          <Button className="quiet skip" onClick={skipAhead}>
            {t('skip-ahead')}
          </Button>
        )}
      </Dock>
      {teaching && (
        <Notice label={t('the-lesson')} className="pointing lesson" role="status">
          {teaching.progress && <b>{t('lesson-step', teaching.progress)}</b>} {words(teaching.say)}
        </Notice>
      )}
      {hint && <HintNotice hint={hint} onClose={putAway} />}
      <Trouble session={session} snapshot={snapshot} />
      {loser && <TurningPointNotice session={session} seat={loser} onJump={onReplay} />}
      <DrawOffer session={session} snapshot={snapshot} />
      {snapshot.asking ? (
        <RealDie {...snapshot.asking} onRolled={(face) => session.rolled?.(face)} />
      ) : (
        cover && <Cover name={game.seatName(cover, snapshot.options)} log={log} onReady={() => session.uncover()} />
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
