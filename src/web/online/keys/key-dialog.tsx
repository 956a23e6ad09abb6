import '../online.css';
import type { ReactNode } from 'react';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { download } from '../../parts/forms/fields.tsx';
import { href } from '../../route.ts';
import { useStore } from '../../store.ts';
import { addressOf, Link, QrCode } from '../link.tsx';
import { changeKeys, keys, playerKey } from './key.ts';

const markSaved = (): void => changeKeys({ isSaved: true });

export function KeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const { former, isSaved } = useStore(keys);
  const address = addressOf(href('key', playerKey()));
  function saveFile(): void {
    download('meadhall-key.txt', `${t('key-file')}\n${address}\n`, 'text/plain');
    markSaved();
  }
  return (
    <Dialog title={t('your-key')} onClose={onClose}>
      <div className="column key">
        <p>
          {t('key-text')} <b>{t('key-keep')}</b> {t('key-why')}
        </p>
        <QrCode address={address} />
        <Link label={t('key-link')} address={address} onCopied={markSaved} />
        <div className="row">
          <Button className="primary" onClick={saveFile}>
            {t('save-as-file')}
          </Button>
          {isSaved ? (
            <small role="status">{t('key-saved')}</small>
          ) : (
            <Button onClick={markSaved}>{t('have-a-copy')}</Button>
          )}
        </div>
        {former.map((key, index) => (
          <a key={key} className="button" href={href('key', key)}>
            {former.length > 1 ? t('earlier-key-numbered', { number: index + 1 }) : t('earlier-key')}
          </a>
        ))}
      </div>
    </Dialog>
  );
}
