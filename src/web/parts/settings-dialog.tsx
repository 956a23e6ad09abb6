import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { changeSettings, settings } from '../settings.ts';
import { useStore } from '../store.ts';
import { Dialog } from './dialog.tsx';
import { Choice, Flag } from './forms/fields.tsx';

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const now = useStore(settings);
  return (
    <Dialog title={t('settings')} onClose={onClose}>
      <Choice
        label={t('theme')}
        value={now.theme}
        onChange={(theme) => changeSettings({ theme })}
        choices={{ system: t('as-the-device'), dark: t('theme-dark'), light: t('theme-light') }}
      />
      <Choice
        label={t('others-pace')}
        value={now.pace}
        onChange={(pace) => changeSettings({ pace })}
        choices={{
          touch: t('pace-touch'),
          slow: t('pace-slow'),
          steady: t('pace-steady'),
          brisk: t('pace-brisk'),
          instant: t('pace-instant'),
        }}
      />
      <Choice
        label={t('motion')}
        value={now.motion}
        onChange={(motion) => changeSettings({ motion })}
        choices={{ system: t('as-the-device'), reduced: t('motion-reduced') }}
      />
      <Flag label={t('sounds')} value={now.sound} onChange={(sound) => changeSettings({ sound })} />
      <Flag
        label={t('auto-pass')}
        help={t('auto-pass-help')}
        value={now.autoPass}
        onChange={(autoPass) => changeSettings({ autoPass })}
      />
      {now.autoPass && (
        <Flag
          label={t('ask-less')}
          help={t('ask-less-help')}
          value={now.askLess}
          onChange={(askLess) => changeSettings({ askLess })}
        />
      )}
    </Dialog>
  );
}
