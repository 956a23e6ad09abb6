import { type MouseEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { t } from '../messages/index.ts';
import { useBackButton } from './back-button.ts';
import { Button } from './button.tsx';
import { useTimeToSee } from './input-guard.ts';

interface Props {
  title: string;
  /** Without it, the dialog needs an answer. */
  onClose?: () => void;
  wide?: boolean;
  children: ReactNode;
}

function isOnTheBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

export function Dialog({ title, onClose, wide, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const needsAnswer = !onClose;
  useTimeToSee(title);
  useBackButton(onClose);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    ref.current?.showModal();
    // The key that ended a turn must not answer for the next player.
    if (needsAnswer) ref.current?.focus();
    return () => opener?.focus({ preventScroll: true });
  }, [needsAnswer]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={ref}
      className={wide ? 'parchment wide' : 'parchment'}
      aria-labelledby={heading}
      tabIndex={-1}
      closedby={onClose ? 'closerequest' : 'none'}
      onClick={(event) => isOnTheBackdrop(event) && onClose?.()}
      onClose={onClose ?? (() => ref.current?.showModal())}
    >
      <div className="dialog-top">
        <h2 id={heading}>{title}</h2>
        {onClose && (
          <Button className="quiet" aria-label={t('close')} onClick={onClose}>
            ✕
          </Button>
        )}
      </div>
      {children}
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  yes: string;
  onYes(): void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, text, yes, onYes, onClose }: Question & { onClose(): void }): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div className="row">
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button
          className="danger"
          onClick={() => {
            onYes();
            onClose();
          }}
        >
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks first. */
export const Confirming = ({ label, ...question }: Question & { label: string }): ReactNode => (
  <Button opens={(close) => <Confirm {...question} onClose={close} />}>{label}</Button>
);
