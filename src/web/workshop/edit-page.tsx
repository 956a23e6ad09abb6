// The frame around the builder and the card grid: it keeps every change, says what is wrong, and offers the uses.
import { warningsOn } from '../../games/classics/scenario-warnings.ts';
import './workshop.css';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { messageOf, sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { slugWithMarks } from '../../engine/text.ts';
import type { Scenario } from '../../games/classics/scenario.ts';
import { download } from '../parts/fields.tsx';
import { useLoaded } from '../parts/loading.ts';
import { Alert, Header, ToolButton, Waiting } from '../parts/page.tsx';
import { goTo, type PageProps } from '../route.ts';
import { loadTable } from '../tables/index.ts';
import { Builder } from './builder/builder.tsx';
import { faultOf } from './builder/faults.ts';
import { CardGrid } from './card-grid.tsx';
import { Uses } from './uses.tsx';
import {
  contentOf,
  earlierOf,
  findWork,
  followOtherTabs,
  isUnsaved,
  saveWork,
  textOf,
  titleOf,
  type Work,
} from './works.ts';

const MOST_UNDOS = 200;

interface Verdict {
  content?: unknown;
  fault?: string;
  warnings: string[];
}

function verdictOn(game: Game, draft: unknown): Verdict {
  const warnings: string[] = [];
  try {
    const content = contentOf(game, draft, (warning) => warnings.push(warning));
    return { content, warnings: game.file?.grid ? warnings : warningsOn(content as Scenario) };
  } catch (error) {
    return { fault: (game.file?.grid ? undefined : faultOf(draft as Scenario)) ?? messageOf(error), warnings };
  }
}

function Editor({ game, first }: { game: Game; first: Work }): ReactNode {
  const [work, setWork] = useState(first);
  /** The field that was last typed in. */
  const typedIn = useRef<Element | null>(null);
  const [isLost, setLost] = useState(isUnsaved(first.id));
  const { id, name, draft } = work;
  const { content, fault, warnings } = useMemo(() => verdictOn(game, draft), [game, draft]);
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
  const fileName = `${slugWithMarks(name) || game.id}${file.extensions[0]}`;
  // With the mark, a spreadsheet knows the text for UTF-8.
  const save = (): void => download(fileName, `${file.grid ? '\ufeff' : ''}${textOf(game, draft)}`, 'text/plain');

  return (
    <div className="editor">
      <Header title={name || 'Untitled'}>
        <span data-repeats>
          <ToolButton
            label="Undo"
            path={icon('anticlockwise-rotation')}
            disabled={earlier.length === 0}
            onClick={undo}
          />
        </span>
        <ToolButton label="Export" path={icon('save-arrow')} onClick={save} />
        <ToolButton label="Workshop" path={icon('anvil')} onClick={() => goTo('workshop')} />
      </Header>
      {file.grid ? (
        <CardGrid
          game={game}
          name={name}
          rows={draft as string[][]}
          fault={fault}
          onRename={(next) => change({ name: next })}
          onChange={(rows) => change({ draft: rows })}
        />
      ) : (
        <Builder scenario={draft as Scenario} onChange={changeScenario} />
      )}
      <footer className="uses panel">
        <div aria-live="polite">
          <Alert>{isLost && 'This browser will not store your work. Export it before you close the page.'}</Alert>
          {fault || warnings[0] ? (
            <p className={fault ? 'alert' : 'alert warning'}>{fault ?? warnings[0]}</p>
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
    if (!first) throw new Error('No such scenario or card list is kept in this browser. To pass one on, use Share.');
    return { first, game: (await loadTable(first.game)).game };
  });
  return loaded ? <Editor {...loaded} /> : <Waiting />;
}
