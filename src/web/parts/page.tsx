import { type ReactNode, useEffect } from 'react';
import { t } from '../messages/index.ts';
import { hasMissedAPart, lookForRelease, nextRelease } from '../release.ts';
import { href } from '../route.ts';
import { useStore } from '../store.ts';
import { Button, type ButtonProps } from './button.tsx';
import { Icon } from './icon.tsx';
import { ReleaseOffer } from './release-offer.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

interface ToolProps extends ButtonProps {
  label: string;
  path: string;
  badge?: boolean;
}

export const ToolButton = ({ label, path, badge, ...button }: ToolProps): ReactNode => (
  <Button className="quiet tool" aria-label={label} {...button}>
    <Icon path={path} />
    <span>{label}</span>
    {badge && <b className="badge" />}
  </Button>
);

export const SettingsButton = (): ReactNode => (
  <ToolButton label={t('settings')} path={icon('cog')} opens={(close) => <SettingsDialog onClose={close} />} />
);

interface HeaderProps {
  title?: string;
  /** False where a menu has the settings instead. */
  hasSettings?: boolean;
  children?: ReactNode;
}

/** The bar across the top of every page. */
export function Header({ title, hasSettings = true, children }: HeaderProps): ReactNode {
  useEffect(() => {
    document.title = title ? t('page-title', { title }) : t('meadhall');
  }, [title]);
  return (
    <header className="header">
      <a href={href()} className="home" aria-label={t('home')}>
        <Icon path={icon('triquetra')} />
      </a>
      <h1>{title ?? t('meadhall')}</h1>
      {children}
      {hasSettings && <SettingsButton />}
    </header>
  );
}

/** A page that is one sheet of parchment. */
export const SheetPage = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <>
    <Header title={title} />
    <main className="sheet parchment column">{children}</main>
  </>
);

export const Waiting = (): ReactNode => (
  <p className="waiting" role="status">
    {t('loading')}
  </p>
);

export const Alert = ({ children }: { children?: ReactNode }): ReactNode =>
  children && (
    <p className="alert" role="alert">
      {children}
    </p>
  );

/** After an upgrade the server no longer has the parts that an old tab asks for, so a failure looks for a new release. */
export function ErrorPage({ message }: { message: string }): ReactNode {
  const hasRelease = useStore(nextRelease) !== undefined;
  useEffect(() => void lookForRelease(), []);
  return (
    <>
      <Header title={hasRelease ? t('new-release') : t('cannot-open')} />
      <main className="sheet parchment">
        {hasRelease && <p>{t('upgraded')}</p>}
        <Alert>{!(hasRelease && hasMissedAPart()) && message}</Alert>
        <div className="row">
          <ReleaseOffer />
          <a className="button" href={href()}>
            {t('back-to-lobby')}
          </a>
          {!hasRelease && <Button onClick={() => location.reload()}>{t('try-again')}</Button>}
        </div>
      </main>
    </>
  );
}
