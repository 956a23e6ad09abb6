import { type ReactNode, useEffect, useState } from 'react';
import { href } from '../route.ts';
import { Icon } from './icon.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function ToolButton({
  label,
  path,
  onClick,
  disabled,
  badge,
}: {
  label: string;
  path: string;
  onClick(): void;
  disabled?: boolean;
  badge?: boolean;
}): ReactNode {
  return (
    <button type="button" className="quiet tool" aria-label={label} disabled={disabled} onClick={onClick}>
      <Icon path={path} />
      <span>{label}</span>
      {badge && <b className="badge" />}
    </button>
  );
}

/** The bar across the top of every page. */
export function Header({ title, children }: { title?: string; children?: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    document.title = title ? `${title} · Meadhall` : 'Meadhall';
  }, [title]);
  return (
    <header className="header">
      <a href={href()} className="home" aria-label="Meadhall lobby">
        <Icon path={icon('triquetra')} />
      </a>
      <h1>{title ?? 'Meadhall'}</h1>
      {children}
      <ToolButton label="Settings" path={icon('cog')} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}

export const Waiting = (): ReactNode => (
  <p className="waiting" role="status">
    Laying the table…
  </p>
);

export const Alert = ({ children }: { children?: ReactNode }): ReactNode =>
  children && (
    <p className="alert" role="alert">
      {children}
    </p>
  );

export const ErrorPage = ({ message }: { message: string }): ReactNode => (
  <>
    <Header title="This cannot be opened" />
    <main className="sheet parchment">
      <Alert>{message}</Alert>
      <div className="row">
        <a className="button" href={href()}>
          Back to the lobby
        </a>
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </main>
  </>
);
