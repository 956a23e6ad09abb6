// What spells do on the field: what lies on the ground, and what is being placed.

import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { spellOf } from '../../../../games/classics/magic/book/index.ts';
import { say } from '../../../../games/classics/messages/index.ts';
import { present } from '../../../../games/classics/state.ts';
import type { View } from '../../../../games/classics/view.ts';
import { spellName } from '../../../../games/classics/words/names.ts';
import { Spot } from '../../../parts/map/map.tsx';
import { colourClassOf, PATCH_PICTURES, pictureOf } from '../spell-pictures.ts';
import { Glyphs, outline, outlines } from './ground.tsx';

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
