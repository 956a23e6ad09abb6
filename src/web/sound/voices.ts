// Each sound is made on the spot from tones and noise, so there is nothing to download.

import { range } from '../../engine/lists.ts';

/** Times are in seconds, pitches in hertz, and the volume goes up to 1. */
interface Note {
  after?: number;
  /** It glides through these. */
  pitches: number[];
  length: number;
  volume: number;
  /** How long it takes to swell. Without it, the note is struck. */
  swell?: number;
  /** Noise is filtered around the pitch. */
  wave?: 'sine' | 'triangle' | 'sawtooth' | 'noise';
}

const knock = (after: number, volume: number): Note[] => [
  { after, pitches: [1900 + 700 * Math.random()], length: 0.03, volume, wave: 'noise' },
  { after, pitches: [330 + 90 * Math.random(), 240], length: 0.06, volume: volume / 2 },
];

const horn = (after: number, pitch: number, length: number): Note[] => [
  { after, pitches: [pitch * 0.97, pitch, pitch, pitch], length, volume: 0.4, swell: 0.05, wave: 'triangle' },
  { after, pitches: [pitch], length, volume: 0.05, swell: 0.08, wave: 'sawtooth' },
];

const chimes = (pitches: number[], gap: number): Note[] =>
  pitches.map((pitch, place) => ({ after: place * gap, pitches: [pitch], length: 0.9, volume: 0.25 }));

export const VOICES = {
  /** They bounce on wood, ever sooner and more softly. */
  dice: () => range(0, 5).flatMap((bounce) => knock(0.42 * (1 - 0.68 ** bounce), 0.9 * 0.8 ** bounce)),
  card: () => [{ pitches: [1500, 4200], length: 0.14, volume: 0.4, swell: 0.06, wave: 'noise' }],
  /** A thud, and the ring of steel, whose overtones are in no harmony. */
  blow: () => [
    { pitches: [150, 50], length: 0.2, volume: 0.7 },
    { pitches: [3200, 1200], length: 0.09, volume: 0.5, wave: 'noise' },
    ...[1130, 1790, 2710, 3980].map((pitch) => ({ pitches: [pitch], length: 0.45, volume: 0.06 })),
  ],
  miss: () => [{ pitches: [500, 1700, 600], length: 0.26, volume: 0.5, swell: 0.11, wave: 'noise' }],
  sunrise: () => chimes([392, 494, 587, 784], 0.16),
  howl: () => [
    { pitches: [250, 430, 470, 465, 440, 400, 290], length: 1.9, volume: 0.4, swell: 0.5 },
    { pitches: [500, 860, 940, 930, 880, 800, 580], length: 1.7, volume: 0.08, swell: 0.6, wave: 'triangle' },
    { pitches: [130, 90], length: 0.7, volume: 0.9, swell: 0.2, wave: 'noise' },
  ],
  triumph: () => [...horn(0, 262, 0.2), ...horn(0.18, 392, 0.2), ...horn(0.36, 523, 1)],
  defeat: () => [...horn(0, 220, 0.5), ...horn(0.45, 196, 0.5), ...horn(0.9, 147, 1.2)],
  turn: () => chimes([392, 523], 0.08),
} satisfies Record<string, () => Note[]>;

export type Sound = keyof typeof VOICES;

const LOUDNESS = 0.2;
const SILENT = 0.0005;

function sourceOf(
  context: BaseAudioContext,
  { wave = 'sine', length }: Note,
): { source: AudioScheduledSourceNode; pitch: AudioParam; out: AudioNode } {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, pitch: source.frequency, out: source };
  }
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(length * sampleRate) });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
    0,
  );
  const [source, filter] = [
    new AudioBufferSourceNode(context, { buffer }),
    new BiquadFilterNode(context, { type: 'bandpass' }),
  ];
  return { source, pitch: filter.frequency, out: source.connect(filter) };
}

export function voice(context: BaseAudioContext, sound: Sound): void {
  for (const note of VOICES[sound]() as Note[]) {
    const { after = 0, pitches, length, volume, swell = 0.004 } = note;
    const start = context.currentTime + after;
    const { source, pitch, out } = sourceOf(context, note);
    pitch.setValueCurveAtTime([...pitches, ...pitches.slice(-1)], start, length);
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS * volume, start + swell)
      .exponentialRampToValueAtTime(SILENT, start + length);
    out.connect(loudness).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}
