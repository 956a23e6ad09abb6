import type { ReactNode } from 'react';
import type { Point } from './map/geometry.ts';

export const Icon = ({ path, className = '' }: { path: string; className?: string }): ReactNode => (
  <svg className={`icon ${className}`} viewBox="0 0 512 512" aria-hidden="true">
    <path d={path} />
  </svg>
);

export interface GlyphProps {
  path: string;
  size: number;
  at?: Point;
  className?: string;
}

/** A picture inside a drawing, centred on a point. */
export const Glyph = ({ path, size, at: [x, y] = [0, 0], className }: GlyphProps): ReactNode => (
  <path className={className} d={path} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`} />
);
