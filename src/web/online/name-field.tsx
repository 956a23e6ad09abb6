import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { changeSettings, settings } from '../settings.ts';
import { useStore } from '../store.ts';

export function NameField(): ReactNode {
  const { name } = useStore(settings);
  return (
    <label className="field">
      {t('your-name')}
      <input
        maxLength={30}
        autoComplete="nickname"
        value={name}
        onChange={(event) => changeSettings({ name: event.target.value })}
      />
    </label>
  );
}
