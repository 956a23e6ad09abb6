// What spells do on the field: what lies on the ground, what is being placed, and the flash of the last casting.

import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { sentences } from '../../../engine/phrases.ts';
import type { Hex } from '../../../games/classics/board/hex.ts';
import type { EventOf } from '../../../games/classics/events.ts';
import { spellOf } from '../../../games/classics/magic/book/index.ts';
import { say } from '../../../games/classics/messages/index.ts';
import { present } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { spellName } from '../../../games/classics/words/names.ts';
import { Glyph } from '../../parts/icon.tsx';
import { Spot, Upright } from '../../parts/map/map.tsx';
import { Glyphs, outline, outlines, pointOf } from './ground.tsx';
import { colourClassOf, PATCH_PICTURES, pictureOf } from './spell-pictures.ts';

export function Patches({ view }: { view: View }): ReactNode {
  return view.patches?.map(({ kind, at, until, origin }) => (
    <Spot
      key={`${kind} ${at}`}
      className={`patch ${kind}-patch`}
      says={words(sentences(say('patch-until', { spell: spellName(origin.spell), until }), PATCH_RULES[kind]))}
    >
      <path d={outline(at, 0.96)} />
      <Glyphs hexes={[at]} path={PATCH_PICTURES[kind]} size={32} />
    </Spot>
  ));
}

const PATCH_RULES = {
  fire: spellOf('fire').says,
  wall: spellOf('create-wall').says,
  shadow: spellOf('shadow').says,
  slippery: spellOf('slippery-floor').says,
};

/** The hexes that are chosen for a spell that is not yet cast. */
export function Planned({ view }: { view: View }): ReactNode {
  const step = present(view);
  if (view.outcome || step.kind !== 'casting') return null;
  const { spell, hexes } = step.casting;
  return (
    <g className={`planned ${colourClassOf(spell)}`}>
      <path d={outlines(hexes, 0.92)} />
      <Glyphs hexes={hexes} className="portrait" path={pictureOf(spell)} size={28} />
    </g>
  );
}

/** It flies from the caster to each place, and bursts there if it works. */
export function Flash({
  event,
  from,
  to,
}: {
  event: EventOf<'cast' | 'missile-spell'>;
  from: Hex;
  to: Hex | undefined;
}): ReactNode {
  const { spell } = event;
  const hexes = to !== undefined ? [to] : event.kind === 'cast' ? event.hexes : [];
  const places = hexes.length > 0 ? hexes : [from];
  return (
    <g className={`flash ${colourClassOf(spell)}`}>
      <path className="stroke ray" pathLength={1} d={`M${pointOf(from)}L${pointOf(places[0] ?? from)}`} />
      {event.works &&
        places.map((hex) => (
          <Upright key={hex} at={pointOf(hex)}>
            <g className="burst">
              <circle r={hexes.length > 0 ? 30 : 75} />
              <Glyph className="portrait" path={pictureOf(spell)} size={38} />
            </g>
          </Upright>
        ))}
    </g>
  );
}
