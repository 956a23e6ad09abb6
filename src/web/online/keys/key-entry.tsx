// For a browser that has lost its key, or never had it. An app on the home screen has no address bar for the link.

import { type FormEvent, type ReactNode, useState } from 'react';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Alert } from '../../parts/page.tsx';
import { goTo } from '../../route.ts';
import { keyIn } from './key.ts';

interface Props {
  /** The match to come back to, if the key is entered at its table. */
  match?: string | undefined;
}

function KeyEntryDialog({ match, onClose }: Props & { onClose(): void }): ReactNode {
  const [text, setText] = useState('');
  const [failure, setFailure] = useState<string>();
  function submit(event: FormEvent): void {
    event.preventDefault();
    const key = keyIn(text);
    if (key) goTo('key', key, ...(match ? [match] : []));
    else setFailure(t('no-whole-key'));
  }
  return (
    <Dialog title={t('get-seats-back')} onClose={onClose}>
      <form className="column" onSubmit={submit}>
        <label className="field">
          {t('key-field')}
          <input autoComplete="off" value={text} onChange={(event) => setText(event.target.value)} />
        </label>
        <small>{t('key-field-help')}</small>
        <button type="submit" className="primary">
          {t('use-key')}
        </button>
        <Alert>{failure}</Alert>
      </form>
    </Dialog>
  );
}

export const KeyEntry = ({ match }: Props): ReactNode => (
  <Button opens={(close) => <KeyEntryDialog match={match} onClose={close} />}>{t('open-key-entry')}</Button>
);
