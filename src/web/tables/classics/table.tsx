import './table.css';
import './field/field.css';
import './magic.css';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { powersIn } from '../../../games/classics/context.ts';
import { contextOf } from '../../../games/classics/scenarios/index.ts';
import type { View } from '../../../games/classics/view.ts';
import { useSeated } from '../table.ts';
import { Choices } from './choices.tsx';
import { Field } from './field/field.tsx';
import { shortCutsIn } from './field/targets.tsx';
import { Rosters } from './rosters.tsx';
import { SpellSheet } from './spell-book.tsx';
import { Standing } from './standing.tsx';

export function Table(): ReactNode {
  const { view, moves, question } = useSeated<View>();
  // The switch holds for one question only.
  const [switchedAt, setSwitchedAt] = useState<typeof question>();
  const showsShortCuts = switchedAt !== undefined && switchedAt === question && shortCutsIn(moves).length > 0;
  return (
    <div className={`fight ${view.place} ${powersIn(contextOf(view)).length > 0 ? 'with-powers' : ''}`}>
      <Standing />
      <Field showsShortCuts={showsShortCuts} />
      <Choices showsShortCuts={showsShortCuts} onSwitch={() => setSwitchedAt(showsShortCuts ? undefined : question)} />
      <Rosters />
      <SpellSheet />
    </div>
  );
}
