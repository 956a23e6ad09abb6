import { type ReactNode, useMemo, useState } from 'react';
import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import { branchAt } from '../../../engine/match/branch.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { outcomeOf, withMessage } from '../../../engine/match/log.ts';
import { rulesOf } from '../../../engine/match/match.ts';
import { eventsFor, type Position, upgraded, waitedFor } from '../../../engine/match/position.ts';
import { type History, toRecord } from '../../../engine/match/record.ts';
import { positionsOf } from '../../../engine/match/replay.ts';
import { t } from '../../messages/index.ts';
import { CardsButton } from '../../parts/cards.tsx';
import { Confirm, Dialog } from '../../parts/dialog.tsx';
import { Choice } from '../../parts/forms/fields.tsx';
import { SettingsButton, ToolButton } from '../../parts/page.tsx';
import { useLayout } from '../../parts/screen.ts';
import { timeToFollow } from '../../session/pace.ts';
import { exportRecord } from '../../session/record-file.ts';
import type { Seating } from '../../session/saves.ts';
import { Ending } from '../../stage/ending.tsx';
import { SceneQueue } from '../../stage/scene-queue.ts';
import { scenesFor } from '../../stage/staging.ts';
import { useStore } from '../../store.ts';
import { looksOf } from '../../tables/looks.ts';
import { Notice, RoomDock, Sheet } from '../../tables/places.tsx';
import type { Seated, TableModule } from '../../tables/table.ts';
import { Latest, LogSheet } from '../log.tsx';
import { PlayOn } from '../play-on.tsx';
import { RoomLayout, useSheet } from '../room-layout.tsx';
import { RulesButton } from '../rules.tsx';
import { Chances } from './chances.tsx';
import { ReplayControls } from './controls.tsx';
import { namedAt, withoutNames } from './names.ts';

interface Props {
  table: TableModule;
  history: History;
  /** Who played it, where that is known. */
  bots?: Seating['bots'];
  /** The move to open at. Any that the game does not have is taken as its start. */
  start?: number;
  onBack?(): void;
}

export function Replay({ table, history, bots, start = 0, onBack }: Props): ReactNode {
  const { game } = table;
  const current = useMemo(() => upgraded(game, history), [game, history]);
  const { steps, setUp, state, outcome } = current;
  const rules = useMemo(() => rulesOf(game, history.options), [game, history]);
  const [positions, reached] = useMemo(() => positionsOf(rules, { setUp, steps, state }), [rules, setUp, steps, state]);
  const [at, setAt] = useState(steps[start - 1] ? start : 0);
  const firstPerson = rules.seats.find((one) => !bots?.[one]) ?? sure(rules.seats[0]);
  const [seat, setSeat] = useState(outcome ? firstPerson : '');
  const [peekingAt, setPeekingAt] = useState<string>();
  const [playingOnFrom, setPlayingOnFrom] = useState<number>();
  const [queue] = useState(() => new SceneQueue());
  const [scene] = useStore(queue.scenes);
  const [showsEnding, setShowsEnding] = useState(false);
  const isNarrow = useLayout() === 'upright';
  const sheets = useSheet('review');
  const last = steps.length;
  const viewer = seat || undefined;
  const positionAt = (move: number): Position => positions.at(move) ?? { state, outcome, drawOffers: [] };
  const entriesByMove = useMemo(
    () => [setUp, ...steps].map((step) => eventsFor(step, viewer).map((entry) => withMessage(game, state, entry))),
    [game, setUp, steps, state, viewer],
  );
  const toldAt = (move: number): LogEntry[] => entriesByMove[move] ?? [];
  const pictureAt = (move: number): string => JSON.stringify(game.picture(game.view(positionAt(move).state, viewer)));
  const shows = (move: number): boolean => toldAt(move).length > 0 || pictureAt(move) !== pictureAt(move - 1);
  const chooseSeat = (one: string): void =>
    one && !outcome && game.hasSecrets(rules.options) ? setPeekingAt(one) : setSeat(one);

  const position = positionAt(at);
  const logAt = (move: number) => namedAt(rules, setUp.names, entriesByMove.slice(0, move + 1).flat());
  const { log, inPhrase, ...named } = logAt(at);
  const viewAt = (move: number) => game.view(positionAt(move).state, viewer);

  function jumpTo(move: number): void {
    queue.clear();
    setShowsEnding(false);
    setAt(move);
  }

  function stepTo(move: number): void {
    jumpTo(move);
    setShowsEnding(move === last);
    const later = logAt(move);
    const entries = later.log.slice(log.length);
    const mine = viewer ? [viewer] : [];
    queue.add(
      scenesFor(table, { game: later.game, log: later.log, entries, before: viewAt(at), after: viewAt(move), mine }),
    );
  }

  const nameOf = (one: string): Phrase => named.game.seatName(one, rules.options);
  const seated: Seated = {
    ...named,
    view: scene?.board ?? viewAt(at),
    scene,
    looks: looksOf(table, rules.options, rules.seats, viewAt(at)),
    moves: [],
    movesBySeat: {},
    toMove: waitedFor(rules, position),
    log,
    question: undefined,
    isScripted: false,
    play: () => undefined,
    playOn: () => undefined,
  };
  const moreTools = (
    <>
      <ToolButton label={t('export')} path={icon('save-arrow')} onClick={() => exportRecord(toRecord(history), bots)} />

      <CardsButton game={game} view={seated.view} />
      <RulesButton table={table} />
    </>
  );
  const menu = (close: () => void): ReactNode => (
    <Dialog title={t('this-game')} onClose={close}>
      <div className="row menu-tools">
        {moreTools}
        <SettingsButton />
      </div>
    </Dialog>
  );
  const tools = (
    <>
      <ToolButton label={t('play-on-from-here')} path={icon('split-arrows')} onClick={() => setPlayingOnFrom(at)} />
      {onBack && <ToolButton label={t('back-to-lab')} path={icon('return-arrow')} onClick={onBack} />}
      {isNarrow ? <ToolButton label={t('menu')} path={icon('hamburger-menu')} opens={menu} /> : moreTools}
    </>
  );
  const result = outcomeOf(position.outcome);
  const finish = {
    ...rules,
    view: seated.view,
    mine: [],
    outcome: result && { ...result, reason: inPhrase(result.reason) },
  };
  const status = (
    <>
      <p className="status" role="status">
        {t('move-of', { at, last })} {!showsEnding && words(finish.outcome?.reason ?? '')}
      </p>
      {!scene && sheets.sheet !== 'log' && <Latest log={log} lines={1} />}
    </>
  );
  return (
    <RoomLayout
      {...{ table, seated, queue, sheets, tools, status }}
      title={t('replay-of', { title: game.title })}
      position={at}
      instead={showsEnding && result && !scene && <Ending table={table} finish={finish} />}
    >
      <RoomDock>
        <ReplayControls
          at={at}
          last={last}
          shows={shows}
          time={Math.max(0.4, timeToFollow(toldAt(at)))}
          queue={queue}
          onJump={jumpTo}
          onStep={stepTo}
        />
      </RoomDock>
      <LogSheet log={log} />
      <Sheet id="review" label={t('review')} picture={icon('spyglass')} className="parchment">
        <Choice
          label={t('seen-by')}
          value={seat}
          onChange={chooseSeat}
          choices={{
            '': t('a-spectator'),
            ...Object.fromEntries(rules.seats.map((one) => [one, words(nameOf(one))])),
          }}
        />
        {outcome && (
          <Chances
            rules={rules}
            history={current}
            seat={viewer && !game.cooperative ? viewer : firstPerson}
            at={at}
            onJump={jumpTo}
          />
        )}
      </Sheet>
      {reached <= last && (
        <Notice label={t('other-rules')} role="status">
          {t('other-rules-text', { move: Math.max(0, reached - 1) })}
        </Notice>
      )}
      {peekingAt && (
        <Confirm
          title={t('not-over')}
          text={t('would-see-secrets', { name: nameOf(peekingAt) })}
          yes={t('show-secrets')}
          onYes={() => setSeat(peekingAt)}
          onClose={() => setPeekingAt(undefined)}
        />
      )}
      {playingOnFrom !== undefined && (
        <PlayOn
          rules={rules}
          branch={branchAt(withoutNames(current), positions, playingOnFrom)}
          bots={bots}
          viewer={viewer ?? firstPerson}
          onClose={() => setPlayingOnFrom(undefined)}
        />
      )}
    </RoomLayout>
  );
}
