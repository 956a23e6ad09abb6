// What a shared link opens.
import './workshop.css';
import type { ReactNode } from 'react';
import { soundContent } from '../../engine/files/findings.ts';
import { words } from '../../engine/language/words.ts';
import { plainText } from '../../engine/text.ts';
import type { LegendFile } from '../../games/andor/written-legends/file/format.ts';
import type { Scenario } from '../../games/classics/file/format.ts';
import { unpack } from '../link-encoding.ts';
import { Button } from '../parts/button.tsx';
import { useLoaded } from '../parts/loading.ts';
import { Header, Waiting } from '../parts/page.tsx';
import { goTo, type PageProps } from '../route.ts';
import { loadTable } from '../tables/index.ts';
import { Preview } from './builder/preview.tsx';
import { Changes } from './changes.tsx';
import { draftOf, editorOf, titleOf } from './drafts.ts';
import { Summary } from './legend/summary.tsx';
import { t } from './messages/index.ts';
import { WorkActions } from './work-actions.tsx';
import { keepWork } from './works.ts';

export default function SharedPage({ id, more: [packed = ''] }: PageProps): ReactNode {
  const shared = useLoaded(async () => {
    const [{ game }, { name, content: given }] = await Promise.all([loadTable(id), unpack(packed)]);
    if (!game.file) throw new Error(t('nothing-to-share', { game: game.title }));
    const content = soundContent(game.file.checkContent(given ?? null));
    const named = typeof name === 'string' ? plainText(name).slice(0, 120) : '';
    return { game, content, name: titleOf(content) ?? (named || t('a-file', { file: game.file.title })) };
  });
  if (!shared) return <Waiting />;
  const { game, name, content } = shared;
  return (
    <>
      <Header title={words(game.title)} />
      <main className="sheet parchment shared">
        <h2>{name}</h2>
        {editorOf(game) === 'grid' && <Changes game={game} content={content} />}
        {editorOf(game) === 'builder' && <Preview scenario={content as Scenario} />}
        {editorOf(game) === 'text' && <Summary legend={content as LegendFile} />}
        <p className="row">
          <WorkActions {...shared} />
          <Button onClick={async () => goTo('edit', await keepWork(game, { name, draft: draftOf(game, content) }))}>
            {t('keep-a-copy')}
          </Button>
        </p>
      </main>
    </>
  );
}
