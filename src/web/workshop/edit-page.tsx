// The frame around each editor: it keeps every change, says what is wrong, and offers the uses.
import './workshop.css';
import { lazy, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { slugWithMarks } from '../../engine/text.ts';
import type { Scenario } from '../../games/classics/scenario.ts';
import { download } from '../parts/fields.tsx';
import { useLoaded } from '../parts/loading.ts';
import { Alert, Header, ToolButton, Waiting } from '../parts/page.tsx';
import { goTo, type PageProps } from '../route.ts';
import { loadTable } from '../tables/index.ts';
import { Builder } from './builder/builder.tsx';
import { CardGrid } from './card-grid.tsx';
import type { Lines } from './legend/legend-editor.tsx';
import { Uses } from './uses.tsx';
import { verdictOn } from './verdict.ts';
import {
  earlierOf,
  editorOf,
  findWork,
  followOtherTabs,
  isUnsaved,
  saveWork,
  textOf,
  titleOf,
  type Work,
} from './works.ts';

const MOST_UNDOS = 200;

const LegendEditor = lazy(() => import('./legend/legend-editor.tsx'));
const LegendHelp = lazy(() => import('./legend/help.tsx'));

function Editor({ game, first }: { game: Game; first: Work }): ReactNode {
  const [work, setWork] = useState(first);
  /** The field that was last typed in. */
  const typedIn = useRef<Element | null>(null);
  const [isLost, setLost] = useState(isUnsaved(first.id));
  const { id, name, draft } = work;
  const verdict = useMemo(() => verdictOn(game, draft), [game, draft]);
  const { content, findings } = verdict;
  const [finding] = findings;
  const lines = useRef<Lines>(null);
  const file = sure(game.file);
  const earlier = earlierOf.get(id) ?? [];
  useEffect(() => followOtherTabs((saved) => saved.id === id && setWork(saved)), [id]);

  function keep(next: Work): void {
    setWork(next);
    void saveWork(next).then(() => setLost(isUnsaved(id)));
  }
  /** A change that goes on from the last, as in a stroke of paint or a word being typed, is taken back with it. */
  function change(fields: Partial<Work>, goesOn = false): void {
    const field = document.activeElement?.closest('textarea, input:not([type=checkbox])') ?? null;
    if (!goesOn && !(field && field === typedIn.current)) earlierOf.set(id, [...earlier.slice(-MOST_UNDOS), work]);
    typedIn.current = field;
    keep({ ...work, ...fields });
  }
  function undo(): void {
    keep(sure(earlier.at(-1)));
    earlierOf.set(id, earlier.slice(0, -1));
    typedIn.current = null;
  }
  function changeScenario(next: Scenario, goesOn?: boolean): void {
    const isRetitled = next.title !== titleOf(draft);
    change({ draft: next, ...(isRetitled && { name: next.title ?? '' }) }, goesOn);
  }
  // A legend takes its title for its name, whenever that changes.
  const title = editorOf(game) === 'text' ? titleOf(content ?? {}) : undefined;
  const lastTitle = useRef(title);
  useEffect(() => {
    if (!title || title === lastTitle.current) return;
    lastTitle.current = title;
    keep({ ...work, name: title });
  }, [title]);
  const fileName = `${slugWithMarks(name) || game.id}${file.extensions[0]}`;
  // With the mark, a spreadsheet knows the text for UTF-8.
  const save = (): void => download(fileName, `${file.grid ? '\ufeff' : ''}${textOf(game, draft)}`, 'text/plain');

  return (
    <div className={`editor with-${editorOf(game)}`}>
      <Header title={name || 'Untitled'}>
        <span data-repeats>
          <ToolButton
            label="Undo"
            path={icon('anticlockwise-rotation')}
            disabled={earlier.length === 0}
            onClick={undo}
          />
        </span>
        {editorOf(game) === 'text' && <LegendHelp />}
        <ToolButton label="Export" path={icon('save-arrow')} onClick={save} />
        <ToolButton label="Workshop" path={icon('anvil')} onClick={() => goTo('workshop')} />
      </Header>
      {editorOf(game) === 'grid' && (
        <CardGrid
          game={game}
          name={name}
          rows={draft as string[][]}
          fault={finding?.severity === 'error' ? finding.message : undefined}
          onRename={(next) => change({ name: next })}
          onChange={(rows) => change({ draft: rows })}
        />
      )}
      {editorOf(game) === 'builder' && <Builder scenario={draft as Scenario} onChange={changeScenario} />}
      {editorOf(game) === 'text' && (
        <LegendEditor
          ref={lines}
          text={String(draft)}
          verdict={verdict}
          onChange={(text, goesOn) => change({ draft: text }, goesOn)}
        />
      )}
      <footer className="uses panel">
        <div aria-live="polite">
          <Alert>{isLost && 'This browser will not store your work. Export it before you close the page.'}</Alert>
          {finding ? (
            <p className={`alert ${finding.severity}`}>
              {finding.line !== undefined && (
                <button type="button" onClick={() => lines.current?.goToLine(sure(finding.line))}>
                  Show
                </button>
              )}
              {finding.message}
              {findings.length > 1 && ` (And ${findings.length - 1} more.)`}
            </p>
          ) : (
            <small>No faults. Every change is kept.</small>
          )}
        </div>
        <div className="row">
          <Uses game={game} name={name} content={content} work={id} />
        </div>
      </footer>
    </div>
  );
}

export default function EditPage({ id }: PageProps): ReactNode {
  const loaded = useLoaded(async () => {
    const first = await findWork(id);
    if (!first) throw new Error('No such work is kept in this browser. To pass one on, use Share.');
    return { first, game: (await loadTable(first.game)).game };
  });
  return loaded ? <Editor {...loaded} /> : <Waiting />;
}
