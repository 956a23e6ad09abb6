import './room.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { branchAt } from '../../engine/branch.ts';
import { sure } from '../../engine/errors.ts';
import { rulesOf } from '../../engine/match.ts';
import { eventsFor, upgraded, waitedFor } from '../../engine/position.ts';
import { type History, toRecord } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { CardsButton } from '../parts/cards.tsx';
import { Choice, download } from '../parts/fields.tsx';
import { Alert, Header, ToolButton } from '../parts/page.tsx';
import type { Seating } from '../session/saves.ts';
import { pause } from '../settings.ts';
import { SeatedContext, type TableModule } from '../tables/table.ts';
import { Chances } from './chances.tsx';
import { Latest, Log } from './log.tsx';
import { PlayOn } from './play-on.tsx';
import { RulesButton } from './rules.tsx';

interface Props {
  table: TableModule;
  history: History;
  /** Who played it, where that is known. */
  bots?: Seating['bots'];
  /** The move to open at. Any that the game does not have is taken as its start. */
  start?: number;
  onBack?(): void;
}

export function Replay({ table, history, bots = {}, start = 0, onBack }: Props): ReactNode {
  const { game, Table } = table;
  const current = useMemo(() => upgraded(game, history), [game, history]);
  const { steps, setUp, state, outcome } = current;
  const rules = useMemo(() => rulesOf(game, history.options), [game, history]);
  const positions = useMemo(() => [...replay(rules, { setUp, steps, state })], [rules, setUp, steps, state]);
  const [at, setAt] = useState(steps[start - 1] ? start : 0);
  const firstPerson = rules.seats.find((one) => !bots[one]) ?? sure(rules.seats[0]);
  const [seat, setSeat] = useState(outcome ? firstPerson : '');
  const [running, setRunning] = useState(false);
  const [playingOn, setPlayingOn] = useState(false);
  const last = steps.length;
  useEffect(() => {
    let wanted = running && at < last;
    if (wanted) pause(steps[at - 1]?.events ? 0.7 : 0.05).then(() => wanted && setAt(at + 1));
    return () => {
      wanted = false;
    };
  }, [running, at, last, steps]);

  const position = (at < last && positions[at]) || { state, outcome, drawOffers: [] };
  const viewer = seat || undefined;
  const log = [setUp, ...steps.slice(0, at)].flatMap((step) => eventsFor(step, viewer));
  const seated = {
    game,
    view: game.view(position.state, viewer),
    moves: [],
    movesBySeat: {},
    toMove: waitedFor(rules, position),
    names: {},
    log,
    play: () => undefined,
  };
  const jump = (label: string, sign: string, to: number): ReactNode => (
    <button type="button" aria-label={label} onClick={() => setAt(Math.max(0, Math.min(last, to)))}>
      {sign}
    </button>
  );
  const offerToPlayOn = (): void => {
    setRunning(false);
    setPlayingOn(true);
  };
  return (
    <>
      <Header title={`Replay: ${game.title}`}>
        <ToolButton
          label="Export"
          path={icon('save-arrow')}
          onClick={() => download(`${game.id}.json`, JSON.stringify(toRecord(history)))}
        />
        {onBack && <ToolButton label="Back to the lab" path={icon('return-arrow')} onClick={onBack} />}
        <CardsButton game={game} view={seated.view} />
        <RulesButton table={table} />
      </Header>
      <main className="room">
        <div className="stage">
          <div className="status-bar">
            <div className="status row replay-controls">
              {jump('To the start', '«', 0)}
              {jump('Step back', '‹', at - 1)}
              <button type="button" onClick={() => setRunning(!running)}>
                {running ? 'Pause' : 'Play'}
              </button>
              {jump('Step forward', '›', at + 1)}
              {jump('To the end', '»', last)}
              <input
                type="range"
                aria-label="Move"
                min={0}
                max={last}
                value={at}
                onChange={(event) => setAt(Number(event.target.value))}
              />
              <span role="status">
                Move {at} of {last}. {position.outcome?.reason}
              </span>
              <button type="button" onClick={offerToPlayOn}>
                Play on from here
              </button>
            </div>
          </div>
          <Alert>
            {positions.length <= last &&
              `Today’s rules play this record differently after move ${Math.max(0, positions.length - 1)}. From there the log is as it was saved, and the table shows the last position.`}
          </Alert>
          <Latest log={log} />
          <div className={`table ${game.id}`}>
            <SeatedContext value={seated}>
              <Table />
            </SeatedContext>
          </div>
        </div>
        <div className="side">
          <div className="parchment panel">
            <Choice
              label="Seen by"
              value={seat}
              onChange={setSeat}
              choices={{
                '': 'A spectator',
                ...Object.fromEntries(rules.seats.map((one) => [one, game.seatName(one, rules.options)])),
              }}
            />
          </div>
          {outcome && (
            <Chances
              rules={rules}
              history={current}
              seat={viewer && !game.cooperative ? viewer : firstPerson}
              at={at}
              onJump={setAt}
            />
          )}
          <Log log={log} />
        </div>
      </main>
      {playingOn && (
        <PlayOn
          rules={rules}
          branch={branchAt(current, positions, at)}
          bots={bots}
          viewer={viewer ?? firstPerson}
          onClose={() => setPlayingOn(false)}
        />
      )}
    </>
  );
}
