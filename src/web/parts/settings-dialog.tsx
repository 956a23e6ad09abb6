import type { ReactNode } from 'react';
import { changeSettings, settings } from '../settings.ts';
import { useStore } from '../store.ts';
import { Dialog } from './dialog.tsx';
import { Choice, Flag } from './forms/fields.tsx';

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const now = useStore(settings);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        label="Theme"
        value={now.theme}
        onChange={(theme) => changeSettings({ theme })}
        choices={{ system: 'As the device', dark: 'Firelight (dark)', light: 'Daylight (light)' }}
      />
      <Choice
        label="Pace of the other players"
        value={now.pace}
        onChange={(pace) => changeSettings({ pace })}
        choices={{ slow: 'Slow', steady: 'Steady', brisk: 'Brisk', instant: 'Instant' }}
      />
      <Choice
        label="Motion"
        value={now.motion}
        onChange={(motion) => changeSettings({ motion })}
        choices={{ system: 'As the device', reduced: 'Reduced' }}
      />
      <Flag label="Sounds" value={now.sound} onChange={(sound) => changeSettings({ sound })} />
      <Flag
        label="Answer for me when there is one sensible answer"
        help="A quick pass may tell a watchful foe that your hand is no help."
        value={now.autoPass}
        onChange={(autoPass) => changeSettings({ autoPass })}
      />
      {now.autoPass && (
        <Flag
          label="Also when a card would change nothing"
          help="In Grendel, you are then not asked about a hindrance that leaves the foe the same spaces, nor about healing at full hits."
          value={now.askLess}
          onChange={(askLess) => changeSettings({ askLess })}
        />
      )}
    </Dialog>
  );
}
