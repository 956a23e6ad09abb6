// A study's address holds all that was set and its seed, so it can be reloaded, sent, and gone back to.
import './lab.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { messageOf, sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { freshSeed } from '../../engine/random.ts';
import { t } from '../../lab/messages/index.ts';
import type { Found } from '../../lab/search.ts';
import { contentFor, numbersIn, withNumberSet } from '../../lab/sweeps.ts';
import { pack } from '../link-encoding.ts';
import { OptionsForm, tryRules } from '../lobby/options-form.tsx';
import type { Source } from '../lobby/own-file.tsx';
import { Button } from '../parts/button.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, ToolButton, Waiting } from '../parts/page.tsx';
import { Replay } from '../room/replay/replay.tsx';
import { goTo, moveTo, type PageProps } from '../route.ts';
import { loadTable } from '../tables/index.ts';
import type { TableModule } from '../tables/table.ts';
import { checkDraft, draftOf, titleIn, withNumber } from '../workshop/drafts.ts';
import { openWork } from '../workshop/open-work.ts';
import { keepWork } from '../workshop/works.ts';
import { type Address, readAddress, studyAt, wholeFrom, withKnownNames } from './address.ts';
import { rememberSettings, studyBegins, studyEnds, studyPlayed, withLastSettings } from './memory.ts';
import { Results } from './results.tsx';
import { StudyForm } from './study-form.tsx';
import { recordInWorker, studyInWorkers } from './workers.ts';

/** Into the work that the study is of, as it stands now. A study of no work, or of one that is gone, makes a new one. */
async function keepValue(game: Game, { given, name, work: id }: Address, found: Found): Promise<void> {
  const open = id ? await openWork(id).catch(() => undefined) : undefined;
  if (!open) {
    const draft = draftOf(game, contentFor(game, withNumberSet(game, given, found.name, found.value)));
    return goTo('edit', await keepWork(game, { name: name ?? titleIn(game, draft) ?? t('from-the-lab'), draft }));
  }
  const { draft, id: work } = open.work;
  const { content } = checkDraft(game, draft);
  if (content === undefined) throw new Error(`${open.work.name} has a fault now. Mend it under Edit, and come back.`);
  const number = numbersIn(game, { ...given, [sure(game.file).into]: content }).find((one) => one.name === found.name);
  if (!number) throw new Error(t('number-gone', { work: open.work.name, number: found.name }));
  open.change({ draft: withNumber(game, draft, content, number, found.value) });
  goTo('edit', work);
}

interface Props {
  table: TableModule;
  address: Address;
  packed: string;
}

function Lab({ table: { game }, address, packed }: Props): ReactNode {
  const [given, setGiven] = useState(address.given);
  const [source, setSource] = useState<Source>({ name: address.name, work: address.work });
  const [form, setForm] = useState(address.form);
  const [shown, setShown] = useState(() => {
    const study = studyPlayed(game, address, packed);
    return study && { study };
  });
  const [running, setRunning] = useState<AbortController>();
  const [trouble, setTrouble] = useState('');
  const [attempt, failure] = useAttempt();
  const results = useRef<HTMLDivElement>(null);
  const rules = tryRules(game, given);

  async function run(stop: AbortController): Promise<void> {
    try {
      const study = studyAt(game, address);
      studyBegins(packed, study);
      setRunning(stop);
      setShown({ study });
      await studyInWorkers(study, stop.signal, () => setShown({ study }));
      studyEnds(packed, study);
      setShown({ study });
    } catch (error) {
      setTrouble(messageOf(error));
    }
    setRunning(undefined);
  }
  useEffect(() => {
    if (address.seed === undefined) return;
    if (!shown) void run(new AbortController());
    if (results.current && results.current.offsetTop > innerHeight / 2) results.current.scrollIntoView();
    else scrollTo(0, 0);
  }, []);
  useEffect(() => rememberSettings(game, { work: source.work, given, form }), [game, source.work, given, form]);
  useEffect(() => () => running?.abort(), [running]);

  async function begin(): Promise<void> {
    if (source.refusal) throw new Error(t('mend-file-first'));
    const seed = form.seed.trim() ? wholeFrom(form.seed, 'seed') : freshSeed();
    const next = { name: source.name, work: source.work, given, form: withKnownNames(game, given, form), seed };
    studyAt(game, next);
    const nextPacked = await pack(next);
    if (nextPacked === packed) void run(new AbortController());
    else (address.seed === undefined ? moveTo : goTo)('lab', game.id, nextPacked);
  }

  return (
    <>
      <Header title={t('lab-of', { game: game.title })}>
        {source.work && (
          <ToolButton label={t('edit')} path={icon('anvil')} onClick={() => goTo('edit', sure(source.work))} />
        )}
      </Header>
      <main className="lab">
        <div className="parchment panel">
          <OptionsForm game={game} given={given} source={source} onSource={setSource} onChange={setGiven} />
          <StudyForm
            {...{ game, given, form }}
            rules={typeof rules === 'string' ? undefined : rules}
            onChange={setForm}
          />
          <Alert>{failure || trouble}</Alert>
          <Button className="primary" onClick={() => (running ? running.abort() : attempt(begin))}>
            {running ? t('stop') : t('run')}
          </Button>
        </div>
        <div className="column results" ref={results}>
          {shown ? (
            <Results
              study={shown.study}
              isRunning={running !== undefined}
              onOpen={(runNumber, number) => goTo('lab', game.id, packed, `${runNumber}-${number}`)}
              onKeep={(found) => attempt(() => keepValue(game, address, found))}
            />
          ) : (
            <p className="panel">{t('invitation')}</p>
          )}
        </div>
      </main>
    </>
  );
}

function SampleGame({ table, address, packed, sample }: Props & { sample: string }): ReactNode {
  const record = useLoaded(async () => {
    const [run = 0, number = 0] = sample.split('-').map(Number);
    const played = studyPlayed(table.game, address, packed);
    const study = played ?? studyAt(table.game, address);
    // A search must be played before its runs are known.
    if (study.search && !played) await studyInWorkers(study, new AbortController().signal, () => undefined);
    const plan = study.runs[run - 1]?.plan;
    if (!plan || !Number.isSafeInteger(number) || number < 1) throw new Error(t('no-such-game'));
    return recordInWorker(plan, number - 1);
  });
  return record ? (
    <Replay table={table} history={record} onBack={() => goTo('lab', table.game.id, packed)} />
  ) : (
    <Waiting />
  );
}

export default function LabPage({ id, more: [packed = '', sample] }: PageProps): ReactNode {
  const table = useLoaded(() => loadTable(id));
  const address = useLoaded(() => readAddress(packed).then(withLastSettings));
  if (!table || !address) return <Waiting />;
  const props = { table, address, packed };
  return sample ? <SampleGame {...props} sample={sample} /> : <Lab {...props} />;
}
