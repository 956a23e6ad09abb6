// A few quiet notes, made on the spot so that there is nothing to download.
import { useEffect, useRef } from 'react';
import type { LogEntry } from '../../engine/match/log.ts';
import { settings } from '../settings.ts';

const TUNES = { dice: [900, 620, 760], blow: [110, 70], turn: [392, 523] };

let context: AudioContext | undefined;

function sound(tune: keyof typeof TUNES): void {
  if (!settings.get().sound || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = context.currentTime + index * 0.07;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, start + 0.18);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.2);
  }
}

export function useSounds(log: readonly LogEntry[], myMove: boolean): void {
  const heard = useRef(log.length);
  useEffect(() => {
    const fresh = log.slice(heard.current);
    heard.current = log.length;
    if (fresh.some(({ damage }) => damage)) sound('blow');
    else if (fresh.some(({ die, dice }) => die ?? dice)) sound('dice');
    else if (myMove && fresh.some(({ heading }) => heading)) sound('turn');
  });
}
