// The frame around each editor: Undo and Redo, what is wrong, whether the work is stored, and its uses.
import './workshop.css';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Finding } from '../../engine/files/findings.ts';
import type { Game } from '../../engine/game.ts';
import type { Scenario } from '../../games/classics/file/format.ts';
import { withCatalogues } from '../language/catalogues.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/forms/fields.tsx';
import { FindingList, findingsCounted } from '../parts/forms/findings.tsx';
import { useLoaded } from '../parts/loading.ts';
import { onDemand } from '../parts/on-demand.tsx';
import { Alert, Header, ToolButton, Waiting } from '../parts/page.tsx';
import { goTo, type PageProps } from '../route.ts';
import { useStore } from '../store.ts';
import { loadTable } from '../tables/index.ts';
import { Builder } from './builder/builder.tsx';
import { CardGrid } from './card-grid.tsx';
import { editorOf, fileFrom, titleIn } from './drafts.ts';
import { t } from './messages/index.ts';
import { type OpenWork, openWork } from './open-work.ts';
import { type Validation, validateDraft } from './validation.ts';
import { WorkActions } from './work-actions.tsx';
import { followOtherTabs, type Version } from './works.ts';

interface Loaded {
  game: Game;
  open: OpenWork;
  LegendEditor?: typeof import('./legend/legend-editor.tsx').default;
}

const LegendHelp = onDemand(() => import('./legend/help.tsx'));

/** The text editor is large, so it is fetched only for a legend. */
async function loadWork(id: string): Promise<Loaded> {
  const open = await openWork(id);
  const { game } = await loadTable(open.work.game);
  if (editorOf(game) !== 'text') return { game, open };
  return { game, open, LegendEditor: (await withCatalogues(import('./legend/legend-editor.tsx'))).default };
}

function Storage({ open, validation }: { open: OpenWork; validation: Validation }): ReactNode {
  const { storage, hasClashed } = useStore(open.state);
  const counted = findingsCounted(validation);
  const found = counted ? t('findings', { counted }) : t('no-faults');
  return (
    <>
      {hasClashed && (
        <p className="alert warning" role="alert">
          {t('clashed')}
        </p>
      )}
      {storage === 'refused' && <Alert>{t('storage-refused')}</Alert>}
      {storage === 'deleted' && (
        <Alert>
          {t('deleted-elsewhere')} <Button onClick={() => open.keep()}>{t('keep-it')}</Button>
        </Alert>
      )}
      <small>
        {found} {storage === 'stored' && t('stored')}
        {storage === 'storing' && t('storing')}
      </small>
    </>
  );
}

function Editor({ game, open, LegendEditor }: Loaded): ReactNode {
  const { work, canUndo, canRedo } = useStore(open.state);
  const { id, name, draft } = work;
  /** The field that was last typed in. */
  const typedIn = useRef<Element | null>(null);
  const places = useRef<{ show(finding: Finding): void }>(null);
  const validation = useMemo(() => validateDraft(game, draft), [game, draft]);
  const editor = editorOf(game);
  useEffect(() => followOtherTabs(() => void open.refresh()), [open]);

  function change(fields: Partial<Version>, goesOn = false): void {
    const field = document.activeElement?.closest('textarea, input:not([type=checkbox])') ?? null;
    open.change(fields, goesOn || (field !== null && field === typedIn.current));
    typedIn.current = field;
  }
  /** A scenario or a legend takes its title for its name, whenever that changes. */
  function changeTitled(next: unknown, goesOn?: boolean): void {
    const title = titleIn(game, next);
    const isRetitled = title !== titleIn(game, open.work.draft) && (editor === 'builder' || Boolean(title));
    change({ draft: next, ...(isRetitled && { name: title ?? '' }) }, goesOn);
  }
  function step(direction: 'undo' | 'redo'): void {
    typedIn.current = null;
    open[direction]();
  }
  function exportFile(): void {
    const file = fileFrom(game, work);
    download(file.name, file.text, 'text/plain');
  }

  return (
    <div className={`editor with-${editor}`}>
      <Header title={name || t('untitled')}>
        <span className="steps" data-repeats>
          <ToolButton
            label={t('undo')}
            path={icon('anticlockwise-rotation')}
            disabled={!canUndo}
            onClick={() => step('undo')}
          />
          <ToolButton
            label={t('redo')}
            path={icon('clockwise-rotation')}
            disabled={!canRedo}
            onClick={() => step('redo')}
          />
        </span>
        {editor === 'text' && <LegendHelp />}
        <ToolButton label={t('export')} path={icon('save-arrow')} onClick={exportFile} />
        <ToolButton label={t('workshop')} path={icon('anvil')} onClick={() => goTo('workshop')} />
      </Header>
      {editor === 'grid' && (
        <CardGrid
          {...{ game, name, validation }}
          ref={places}
          rows={draft as string[][]}
          onRename={(next) => change({ name: next })}
          onChange={(rows) => change({ draft: rows })}
        />
      )}
      {editor === 'builder' && <Builder scenario={draft as Scenario} onChange={changeTitled} />}
      {LegendEditor && (
        <LegendEditor ref={places} text={String(draft)} validation={validation} onChange={changeTitled} onStep={step} />
      )}
      <footer className="uses panel row">
        <div>
          <div aria-live="polite">
            <FindingList {...validation} onShow={(finding) => places.current?.show(finding)} />
          </div>
          <Storage open={open} validation={validation} />
        </div>
        <div className="row">
          <WorkActions game={game} name={name} content={validation.content} work={id} />
        </div>
      </footer>
    </div>
  );
}

export default function EditPage({ id }: PageProps): ReactNode {
  const loaded = useLoaded(() => loadWork(id));
  return loaded ? <Editor {...loaded} /> : <Waiting />;
}
