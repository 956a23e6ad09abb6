// Paints on a canvas. All its chance comes from one seed, so a picture is the same each time.

import type { NoiseFunction2D } from 'simplex-noise';
import { type Random, seeded } from '../../engine/random.ts';
import type { Point } from '../parts/map/geometry.ts';
import { faded, inked, lit, shaded } from './colour.ts';
import { fractionFrom, noiseFrom } from './noise.ts';
import { oval } from './shapes.ts';

export type Paint = string | CanvasGradient;

/** Draws itself with its foot at the origin, and upwards from there. */
export type Thing = (brush: Brush) => void;

const SHADOW = '#141c22';

export class Brush {
  private readonly random: Random;
  readonly noise: NoiseFunction2D;

  constructor(
    readonly canvas: OffscreenCanvasRenderingContext2D,
    seed: number,
  ) {
    this.random = seeded(seed);
    this.noise = noiseFrom(this.random);
    canvas.lineCap = 'round';
    canvas.lineJoin = 'round';
  }

  between(least: number, most: number): number {
    return least + (most - least) * fractionFrom(this.random);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.random.pick(items);
  }

  /** A point that is moved by up to so much to each side. */
  near([x, y]: Point, across: number, down = across): Point {
    return [x + this.between(-across, across), y + this.between(-down, down)];
  }

  fill(path: string, paint: Paint): void {
    this.canvas.fillStyle = paint;
    this.canvas.fill(new Path2D(path));
  }

  stroke(path: string, paint: Paint, width: number): void {
    this.canvas.strokeStyle = paint;
    this.canvas.lineWidth = width;
    this.canvas.stroke(new Path2D(path));
  }

  /** One colour, with an outline. */
  flat(path: string, colour: string, outline = 0.5): void {
    this.fill(path, colour);
    this.stroke(path, inked(colour), outline);
  }

  /** A round body between two x, with a lit side, a dark side and an outline. */
  round(path: string, colour: string, left: number, right: number): void {
    this.fill(
      path,
      this.gradient(
        [left, 0],
        [right, 0],
        [colour, lit(colour, 0.35), colour, shaded(colour, 0.3), shaded(colour, 0.5)],
      ),
    );
    this.stroke(path, inked(colour), 0.5);
  }

  gradient(from: Point, to: Point, colours: readonly string[]): CanvasGradient {
    return withStops(this.canvas.createLinearGradient(...from, ...to), colours);
  }

  /** An oval of colour that fades towards its rim. */
  glow([x, y]: Point, across: number, down: number, colour: string, opacity: number): void {
    const colours = [1, 0.75, 0].map((share) => faded(colour, share * opacity));
    this.apart(() => {
      this.canvas.transform(across, 0, 0, down, x, y);
      this.fill(oval([0, 0], 1), withStops(this.canvas.createRadialGradient(0, 0, 0, 0, 0, 1), colours));
    });
  }

  /** What a thing of this width throws on the ground. */
  shadow(width: number): void {
    this.glow([width * 0.25, 0], width * 0.8, width * 0.3, SHADOW, 0.42);
  }

  within(path: string, paint: () => void): void {
    this.apart(() => {
      this.canvas.clip(new Path2D(path));
      paint();
    });
  }

  /** `turn` is in radians. */
  place(thing: Thing, at: Point, size = 1, turn = 0): void {
    this.apart(() => {
      this.canvas.translate(...at);
      this.canvas.scale(size, size);
      this.canvas.rotate(turn);
      thing(this);
    });
  }

  mirrored(thing: Thing): void {
    this.apart(() => {
      this.canvas.scale(-1, 1);
      thing(this);
    });
  }

  private apart(paint: () => void): void {
    this.canvas.save();
    paint();
    this.canvas.restore();
  }
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [place, colour] of colours.entries()) gradient.addColorStop(place / (colours.length - 1), colour);
  return gradient;
}
