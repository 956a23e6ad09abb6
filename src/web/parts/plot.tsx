import { type PlotOptions, plot } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef } from 'react';

/** A chart as wide as its place. Its figures must also stand in the page as text. */
export function Plot({ label, options }: { label: string; options: PlotOptions }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chart = plot({ width: ref.current?.clientWidth ?? 300, ...options });
    // The content security policy allows no inline style.
    chart.querySelector('style')?.remove();
    for (const part of [chart, ...chart.querySelectorAll('[aria-label]')]) part.removeAttribute('aria-label');
    chart.setAttribute('font-size', '12');
    ref.current?.replaceChildren(chart);
  });
  return <div ref={ref} role="img" aria-label={label} />;
}
