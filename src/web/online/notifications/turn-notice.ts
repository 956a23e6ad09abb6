import { useEffect } from 'react';
import { t } from '../../messages/index.ts';
import { clearNotifications, notify } from './subscription.ts';

/** When the turn comes to a hidden tab, its title says so, and a notification if they are allowed. */
export function useTurnNotice(match: string, title: string, isMyTurn: boolean): void {
  useEffect(() => {
    const clear = (): void => void (document.hidden || clearNotifications(match));
    clear();
    addEventListener('visibilitychange', clear);
    return () => removeEventListener('visibilitychange', clear);
  }, [match]);

  useEffect(() => {
    if (!isMyTurn || !document.hidden) return undefined;
    const usual = document.title;
    const restore = (): void => void Object.assign(document, { title: usual });
    document.title = t('your-move-title', { title });
    void notify({ match, title: t('your-move'), body: title });
    document.addEventListener('visibilitychange', restore, { once: true });
    return () => {
      document.removeEventListener('visibilitychange', restore);
      restore();
    };
  }, [isMyTurn, match, title]);
}
