// What a scene draws on the field: the line of a blow, the flash of a spell, and the hits.

import type { ReactNode } from 'react';
import type { Hex } from '../../../../games/classics/board/hex.ts';
import type { SpellId } from '../../../../games/classics/figure.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import type { View } from '../../../../games/classics/view.ts';
import { Glyph } from '../../../parts/icon.tsx';
import { Upright } from '../../../parts/map/map.tsx';
import { colourClassOf, pictureOf } from '../spell-pictures.ts';
import { pointOf } from './ground.tsx';

export interface Marks {
  /** The figure that acts. */
  actor: string | undefined;
  inSight: Hex[];
  stroke?: { from: Hex; to: Hex } | undefined;
  /** A spell that has worked. `spell` is missing for one that makes a being. */
  flash?: { spell: SpellId | undefined; hexes: Hex[] } | undefined;
  /** The hits that a figure took, or none for a miss. */
  blow?: { at: Hex; hits: number | undefined } | undefined;
}

/** The board of a scene. */
export interface StagedView extends View {
  marks?: Marks | undefined;
}

/** It lies under the counters. */
export function Stroke({ marks: { stroke, flash } }: { marks: Marks }): ReactNode {
  if (!stroke) return null;
  const line = `M${pointOf(stroke.from)}L${pointOf(stroke.to)}`;
  return (
    <g key={line} className={`marks ${flash ? colourClassOf(flash.spell) : ''}`}>
      <path className={flash ? 'stroke ray' : 'stroke'} pathLength={1} d={line} />
    </g>
  );
}

export function Impact({ marks }: { marks: Marks }): ReactNode {
  const { flash, blow } = marks;
  return (
    <g key={JSON.stringify(marks)} className={`marks ${flash ? colourClassOf(flash.spell) : ''}`}>
      {flash?.hexes.map((hex) => (
        <Upright key={hex} at={pointOf(hex)}>
          <g className="burst">
            <circle r={28} />
            <Glyph className="portrait" path={pictureOf(flash.spell)} size={36} />
          </g>
        </Upright>
      ))}
      {blow && (
        <Upright at={pointOf(blow.at)}>
          <text className={blow.hits ? 'hits' : 'no-hits'} y={4} fontSize={blow.hits ? 28 : 19}>
            {t('blow-mark', { hits: blow.hits ?? 0, isAMiss: blow.hits === undefined })}
          </text>
        </Upright>
      )}
    </g>
  );
}
