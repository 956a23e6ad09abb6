import './lab.css';
import { type ReactNode, useEffect, useState } from 'react';
import { BOT_NAMES } from '../../bots/bot.ts';
import { sure } from '../../engine/errors.ts';
import { optionFields } from '../../engine/options.ts';
import type { MatchRecord } from '../../engine/record.ts';
import { capital } from '../../engine/words.ts';
import { findingsOf } from '../../lab/findings.ts';
import { REPORTS } from '../../lab/reports.ts';
import { gamesDone, gamesPlanned, type Run, studyOf, valuesOf } from '../../lab/study.ts';
import { fieldsFor, type Given, OptionsForm, tryRules } from '../lobby/options-form.tsx';
import { Choice, download, Flag } from '../parts/fields.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, Waiting } from '../parts/page.tsx';
import { Replay } from '../room/replay.tsx';
import { loadTable } from '../tables/index.ts';
import { Finding } from './findings.tsx';
import { recordInWorker, studyInWorkers } from './workers.ts';

const BOTS = Object.fromEntries(BOT_NAMES.map((name) => [name, capital(name)]));
const SIZES = Object.fromEntries([20, 200, 2000, 100_000].map((games) => [games, games.toLocaleString('en')]));

export default function LabPage({ id }: { id: string }): ReactNode {
  const table = useLoaded(() => loadTable(id));
  const [given, setGiven] = useState<Given>({});
  const [form, setForm] = useState({
    first: 'casual',
    others: 'casual',
    games: '200',
    sweep: '',
    cross: '',
    swap: false,
  });
  const [runs, setRuns] = useState<Run[]>([]);
  const [running, setRunning] = useState<AbortController>();
  const [opened, setOpened] = useState<MatchRecord>();
  const [refusal, setRefusal] = useState('');
  const [attempt, failure] = useAttempt();
  const [attemptOpening, failureToOpen] = useAttempt();
  useEffect(() => () => running?.abort(), [running]);
  if (!table) return <Waiting />;
  if (opened) return <Replay table={table} history={opened} onBack={() => setOpened(undefined)} />;
  const { game } = table;
  const rules = tryRules(game, given);
  const fields = fieldsFor(game, optionFields(game), given);
  const sweepable = { '': 'Nothing', ...Object.fromEntries(fields.map(({ name, title }) => [name, title])) };
  const field = (key: Exclude<keyof typeof form, 'swap'>) => ({
    value: form[key],
    onChange: (value: string) => setForm({ ...form, [key]: value }),
  });

  async function begin(): Promise<void> {
    if (refusal) throw new Error('Mend or remove the file first.');
    if (typeof rules === 'string') throw new Error(rules);
    const sweeps = fields
      .filter(({ name }) => name === form.sweep || name === form.cross)
      .map((swept) => ({ option: swept.name, values: valuesOf(swept) }));
    const bots =
      form.first === form.others ? form.first : rules.seats.map((_, seat) => (seat === 0 ? form.first : form.others));
    const study = studyOf(game, { bots, games: Number(form.games), options: given }, sweeps, form.swap);
    const stop = new AbortController();
    setRunning(stop);
    setRuns(study);
    await studyInWorkers(study, stop.signal, () => setRuns([...study])).finally(() => setRunning(undefined));
  }
  const open = (run: number, number: number): Promise<void> =>
    attemptOpening(async () => setOpened(await recordInWorker(sure(runs[run - 1]).plan, number - 1)));

  return (
    <>
      <Header title={`Lab: ${game.title}`} />
      <main className="lab">
        <div className="parchment panel">
          <OptionsForm game={game} given={given} onChange={setGiven} refusal={refusal} onRefusal={setRefusal} />
          <fieldset>
            <legend>The study</legend>
            <Choice label="First seat" choices={BOTS} {...field('first')} />
            <Choice label="Other seats" choices={BOTS} {...field('others')} />
            <Flag
              label="Also with the sides swapped"
              value={form.swap}
              onChange={(swap) => setForm({ ...form, swap })}
            />
            <Choice label="Games a run" choices={SIZES} {...field('games')} />
            <Choice label="Sweep over" choices={sweepable} {...field('sweep')} />
            <Choice label="And over" choices={sweepable} {...field('cross')} />
          </fieldset>
          <Alert>{failure || failureToOpen}</Alert>
          <button type="button" className="primary" onClick={() => (running ? running.abort() : attempt(begin))}>
            {running ? 'Stop' : 'Run'}
          </button>
        </div>
        <div className="column">
          {runs.length === 0 ? (
            <p className="panel">
              Bots play many games, and the plots fill in as they go. Each black line is a 95% interval.
            </p>
          ) : (
            <div className="panel row">
              <span>
                {gamesDone(runs)} of {gamesPlanned(runs)} games, seed {runs[0]?.plan.seed}
              </span>
              {(['csv', 'json', 'html'] as const).map((format) => (
                <button
                  key={format}
                  type="button"
                  onClick={() => download(`${id}-lab.${format}`, REPORTS[format](runs), `text/${format}`)}
                >
                  {format.toUpperCase()}
                </button>
              ))}
              <form className="row" action={(data) => open(Number(data.get('run')), Number(data.get('game')))}>
                <select name="run" aria-label="Run">
                  {[...runs.entries()].map(([run, { setting, plan }]) => (
                    <option key={run} value={run + 1}>
                      {setting} {plan.bots.join(', ')}
                    </option>
                  ))}
                </select>
                <input
                  name="game"
                  type="number"
                  aria-label="Number of the game"
                  min={1}
                  max={runs[0]?.plan.games}
                  defaultValue={1}
                  required
                />
                <button type="submit">Replay</button>
              </form>
            </div>
          )}
          {findingsOf(runs).map((section) => (
            <Finding key={section.title} section={section} onOpen={open} />
          ))}
        </div>
      </main>
    </>
  );
}
