// The library of one's own works, and the ways to begin another.
import './workshop.css';
import { type ReactNode, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { checkSize } from '../../engine/options.ts';
import { Confirming } from '../parts/dialog.tsx';
import { FilePicker } from '../parts/fields.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, Waiting } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import { loadTable } from '../tables/index.ts';
import { BEGINNINGS, type Start } from './beginnings.ts';
import { addWork, deleteWork, editorOf, keepContent, listWorks, type Work, withoutExtension } from './works.ts';

function Beginnings({ game }: { game: Game }): ReactNode {
  const [attempt, failure] = useAttempt();
  const [opened, setOpened] = useState<{ id: string; warnings: string[] }>();
  const file = sure(game.file);
  const { blurb, label, first, others } = sure(BEGINNINGS[game.id]);
  const begin = ({ name, draft }: Start): Promise<void> =>
    attempt(async () => goTo('edit', await addWork(game, name, draft(game))));
  async function open(picked: File): Promise<void> {
    const warnings: string[] = [];
    checkSize(file, picked.size);
    const [bytes, name] = [new Uint8Array(await picked.arrayBuffer()), withoutExtension(picked.name)];
    let id: string;
    try {
      id = await keepContent(
        game,
        name,
        file.read(bytes, (warning) => warnings.push(warning)),
        bytes,
      );
    } catch {
      // The editor shows the fault, unless the file is too far gone for that as well.
      id = await addWork(game, name, file.readDraft(bytes));
    }
    if (warnings.length > 0 && editorOf(game) !== 'text') setOpened({ id, warnings });
    else goTo('edit', id);
  }
  return (
    <section className="parchment panel column" aria-label={game.title}>
      <h2>{game.title}</h2>
      <span>{blurb}</span>
      <div className="row">
        <button type="button" className="primary" onClick={() => begin(first)}>
          {label}
        </button>
        <FilePicker label="Open a file" accept={file.extensions.join(',')} onPick={(one) => attempt(() => open(one))} />
      </div>
      {others && (
        <div className="row">
          <small>Or start from:</small>
          {others.map((start) => (
            <button key={start.name} type="button" onClick={() => begin(start)}>
              {start.name}
            </button>
          ))}
        </div>
      )}
      <Alert>{failure || opened?.warnings.slice(0, 5).join('\n')}</Alert>
      {opened && !failure && (
        <a className="button" href={href('edit', opened.id)}>
          Open it as it was read
        </a>
      )}
    </section>
  );
}

function copyWork(game: Game, name: string, draft: unknown): Promise<string> {
  const title = `${name.slice(0, 50)} (copy)`;
  return addWork(game, title, editorOf(game) === 'builder' ? { ...(draft as object), title } : draft);
}

function Library({ games, first }: { games: Game[]; first: Work[] }): ReactNode {
  const [works, setWorks] = useState(first);
  const [attempt, failure] = useAttempt();
  const change = (act: () => Promise<unknown>): Promise<void> => attempt(() => act().then(listWorks).then(setWorks));
  return (
    <section className="panel works" aria-label="Your works">
      <h2>Your works</h2>
      {works.length === 0 && <small>None yet. What you make is kept in this browser.</small>}
      <Alert>{failure}</Alert>
      <ul>
        {works.map(({ id, name, game: gameId, updated, draft }) => {
          const game = sure(games.find((one) => one.id === gameId));
          return (
            <li key={id} className="row">
              <span>
                <b>{name || 'Untitled'}</b>
                <small>
                  {game.title} · {new Date(updated).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })}
                </small>
              </span>
              <a className="button primary" href={href('edit', id)} aria-label={`Open ${name}`}>
                Open
              </a>
              <button type="button" onClick={() => change(() => copyWork(game, name, draft))}>
                Copy
              </button>
              <Confirming
                label="Delete"
                title="Delete it?"
                text={`${name || 'It'} will be gone from this browser. Links that you have shared keep working.`}
                yes="Delete"
                onYes={() => change(() => deleteWork(id))}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export default function WorkshopPage(): ReactNode {
  const games = useLoaded(() => Promise.all(Object.keys(BEGINNINGS).map(async (id) => (await loadTable(id)).game)));
  const works = useLoaded(listWorks);
  if (!games || !works) return <Waiting />;
  return (
    <>
      <Header title="Workshop" />
      <main className="workshop">
        <div className="beginnings">
          {games.map((game) => (
            <Beginnings key={game.id} game={game} />
          ))}
        </div>
        <Library games={games} first={works.filter((work) => games.some(({ id }) => id === work.game))} />
      </main>
    </>
  );
}
