// Decides when a sound is heard.

import { type RefObject, useEffect, useRef } from 'react';
import type { LogEntry } from '../../engine/match/log.ts';
import { settings } from '../settings.ts';
import { type Sound, voice } from './voices.ts';

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  if (!settings.get().sound || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  voice(context, sound);
}

/** Plays the `data-sound` of each part of a scene, at that part's `--at`. */
export function useSoundsOfScene(element: RefObject<HTMLElement | null>, scene: unknown, millis: number): void {
  useEffect(() => {
    const parts = [...(element.current?.querySelectorAll<HTMLElement>('[data-sound]') ?? [])];
    const cues = new Map(
      parts.map(({ dataset, style }) => [dataset.sound as Sound, Number(style.getPropertyValue('--at'))]),
    );
    const timers = [...cues].map(([sound, at]) => setTimeout(() => playSound(sound), at * millis));
    return () => timers.forEach(clearTimeout);
  }, [element, scene, millis]);
}

function soundOf(news: readonly LogEntry[], isMyMove: boolean): Sound | undefined {
  if (news.some(({ damage }) => damage)) return 'blow';
  if (news.some(({ die, dice }) => die ?? dice)) return 'dice';
  if (news.some(({ card, cards }) => card ?? cards)) return 'card';
  return isMyMove && news.some(({ heading }) => heading) ? 'turn' : undefined;
}

/** For what happens without a scene. */
export function useSounds(log: readonly LogEntry[], isMyMove: boolean, isStaged: () => boolean): void {
  const heard = useRef(log.length);
  useEffect(() => {
    const sound = soundOf(log.slice(heard.current), isMyMove);
    heard.current = log.length;
    if (sound && !isStaged()) playSound(sound);
  });
}
