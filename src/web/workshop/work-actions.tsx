// The buttons that use a work, such as playing, testing and sharing it. They need a work without faults.

import { type ReactNode, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { pack } from '../link-encoding.ts';
import { addressOf, Link } from '../online/link.tsx';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { goTo, href } from '../route.ts';
import { editorOf } from './drafts.ts';
import { t } from './messages/index.ts';

/** A legend is first tried with each size of party. Its games are long, so there are few. */
const FIRST_STUDY = { sweep: 'heroes', games: '20' };

interface Props {
  game: Game;
  name: string;
  /** Undefined while the work has a fault. */
  content: unknown;
  /** The work's id, so that the lab can write a value that it finds back into the work. */
  work?: string;
}

export function WorkActions({ game, name, content, work }: Props): ReactNode {
  const [link, setLink] = useState<string>();
  const { into, title } = sure(game.file);
  const disabled = content === undefined;
  const isALegend = editorOf(game) === 'text';
  const brought = { given: { [into]: content }, name, work, ...(isALegend && { form: FIRST_STUDY }) };
  const open = async (page: string): Promise<void> => goTo(page, game.id, await pack(brought));
  const share = async (): Promise<void> => setLink(addressOf(href('shared', game.id, await pack({ name, content }))));
  return (
    <>
      <Button className="primary" disabled={disabled} onClick={() => open('new')}>
        {t('play')}
      </Button>
      <Button disabled={disabled} onClick={() => open('lab')}>
        {t('test-in-lab')}
      </Button>
      <Button disabled={disabled} onClick={share}>
        {t('share')}
      </Button>
      {isALegend && (
        <Button disabled={disabled} onClick={async () => goTo('print', game.id, await pack({ content }))}>
          {t('print')}
        </Button>
      )}
      {link && (
        <Dialog title={t('share-by-link')} onClose={() => setLink(undefined)}>
          <p>{t('share-text', { file: title })}</p>
          <Link label={t('link-to-share')} address={link} />
        </Dialog>
      )}
    </>
  );
}
