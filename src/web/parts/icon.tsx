import type { ReactNode } from 'react';

export const Icon = ({ path, className = '' }: { path: string; className?: string }): ReactNode => (
  <svg className={`icon ${className}`} viewBox="0 0 512 512" aria-hidden="true">
    <path d={path} />
  </svg>
);

/** A picture inside a drawing, centred on a point. */
export const Glyph = ({
  path,
  size,
  x = 0,
  y = 0,
  className,
}: {
  path: string;
  size: number;
  x?: number;
  y?: number;
  className?: string;
}): ReactNode => (
  <path className={className} d={path} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`} />
);
