// The library of one's own works, and the ways to begin another.
import './workshop.css';
import { type ReactNode, useEffect, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Finding } from '../../engine/files/findings.ts';
import type { Game } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { labels } from '../../engine/phrases.ts';
import { dateAndTime } from '../language/dates.ts';
import { Button } from '../parts/button.tsx';
import { Confirming } from '../parts/dialog.tsx';
import { FindingList } from '../parts/forms/findings.tsx';
import { type TextFile, TextPicker } from '../parts/forms/text-picker.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, Waiting } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import { BackupOffer } from '../storage/backup-offer.tsx';
import { loadTable } from '../tables/index.ts';
import { freshName } from './builder/edits.ts';
import { checkDraft, renamed, versionFrom } from './drafts.ts';
import { say, t } from './messages/index.ts';
import { TEMPLATES, type Template } from './templates.ts';
import {
  addWork,
  canReadWorks,
  deleteWork,
  findWork,
  followOtherTabs,
  isUnsaved,
  listWorks,
  type Work,
} from './works.ts';

function GameTemplates({ game }: { game: Game }): ReactNode {
  const [attempt, failure, fail] = useAttempt();
  const [opened, setOpened] = useState<{ id: string; leftOut: Finding[] }>();
  const file = sure(game.file);
  const { blurb, label, first, others } = sure(TEMPLATES[game.id]);
  const begin = ({ name, draft }: Template): Promise<void> =>
    attempt(async () => goTo('edit', await addWork(game, { name: words(name), draft: draft(game) })));
  async function open(picked: TextFile): Promise<void> {
    setOpened(undefined);
    const version = versionFrom(game, picked);
    const id = await addWork(game, version);
    // The editor shows what is wrong with the draft. What the draft has left out of the file must be said here.
    const { warnings } = file.check(picked.text);
    const leftOut = warnings.length > checkDraft(game, version.draft).warnings.length ? warnings : [];
    if (leftOut.length > 0) setOpened({ id, leftOut });
    else goTo('edit', id);
  }
  return (
    <section className="parchment panel column" aria-label={words(game.title)}>
      <h2>{words(game.title)}</h2>
      <span>{words(blurb)}</span>
      <div className="row">
        <Button className="primary" onClick={() => begin(first)}>
          {words(label)}
        </Button>
        <TextPicker
          label={t('open-file')}
          accept={file.extensions.join(',')}
          limit={file}
          onPick={(one) => attempt(() => open(one))}
          onRefusal={fail}
        />
      </div>
      {others && (
        <div className="row">
          <small>{t('or-start-from')}</small>
          {others.map((start) => (
            <Button key={words(start.name)} onClick={() => begin(start)}>
              {words(start.name)}
            </Button>
          ))}
        </div>
      )}
      <Alert>{failure}</Alert>
      {opened && !failure && <FindingList faults={[]} warnings={opened.leftOut} />}
      {opened && !failure && (
        <a className="button" href={href('edit', opened.id)}>
          {t('open-as-read')}
        </a>
      )}
    </section>
  );
}

/** Of the work as it is stored now, which another tab may have changed. */
async function copyWork(game: Game, id: string): Promise<void> {
  const work = await findWork(id);
  if (!work) throw new Error(t('work-deleted'));
  const taken = (await listWorks()).map(({ name }) => name);
  await addWork(game, renamed(game, work.draft, freshName(t('copy-of', { name: work.name.slice(0, 50) }), taken)));
}

function Library({ games, first }: { games: Game[]; first: Work[] }): ReactNode {
  const [all, setWorks] = useState(first);
  const works = all.filter((work) => games.some(({ id }) => id === work.game));
  const isReadable = useLoaded(canReadWorks);
  useEffect(() => followOtherTabs(() => void listWorks().then(setWorks)), []);
  const [attempt, failure] = useAttempt();
  const change = (act: () => Promise<unknown>): Promise<void> => attempt(() => act().then(listWorks).then(setWorks));
  return (
    <section className="panel listing works" aria-label={t('your-works')}>
      <h2>{t('your-works')}</h2>
      <Alert>{isReadable === false && t('works-unreadable')}</Alert>
      {works.length === 0 && isReadable && <small>{t('no-works')}</small>}
      <Alert>{failure}</Alert>
      <ul>
        {works.map(({ id, name, game: gameId, updated }) => {
          const game = sure(games.find((one) => one.id === gameId));
          return (
            <li key={id} className="row">
              <span>
                <b>{name || t('untitled')}</b>
                <small>{words(labels(game.title, dateAndTime(updated), isUnsaved(id) && say('not-stored')))}</small>
              </span>
              <a className="button primary" href={href('edit', id)} aria-label={t('open-work', { name })}>
                {t('open')}
              </a>
              <Button onClick={() => change(() => copyWork(game, id))}>{t('copy')}</Button>
              <Confirming
                label={t('delete')}
                title={t('confirm-delete')}
                text={t('delete-text', { name: name || t('untitled') })}
                yes={t('delete')}
                onYes={() => change(() => deleteWork(id))}
              />
            </li>
          );
        })}
      </ul>
      <BackupOffer hasAnything={works.length > 0} />
    </section>
  );
}

export default function WorkshopPage(): ReactNode {
  const games = useLoaded(() => Promise.all(Object.keys(TEMPLATES).map(async (id) => (await loadTable(id)).game)));
  const works = useLoaded(listWorks);
  if (!games || !works) return <Waiting />;
  return (
    <>
      <Header title={t('workshop')} />
      <main className="workshop">
        <div className="beginnings">
          {games.map((game) => (
            <GameTemplates key={game.id} game={game} />
          ))}
        </div>
        <Library games={games} first={works} />
      </main>
    </>
  );
}
