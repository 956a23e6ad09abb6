import type { ReactNode } from 'react';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { useStore } from '../../store.ts';
import { notifying, turnOff, turnOn } from './subscription.ts';

export function NotifyButton(): ReactNode {
  const state = useStore(notifying);
  const [attempt, failure] = useAttempt();
  return (
    <>
      {state === 'off' && <Button onClick={() => attempt(turnOn)}>{t('notify-me')}</Button>}
      {(state === 'by-page' || state === 'by-push') && (
        <Button onClick={() => attempt(turnOff)}>{t('stop-notifying')}</Button>
      )}
      <small role="status">{state !== 'off' && t(`notifying-${state}`)}</small>
      <Alert>{failure}</Alert>
    </>
  );
}
