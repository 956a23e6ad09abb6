// A scenario as it begins, drawn with the table's own pieces.
import { Tag } from '../../tables/classics/field/counter.tsx';
import { t } from './messages/index.ts';
import '../../tables/classics/field/field.css';
import type { ReactNode } from 'react';
import type { Scenario } from '../../../games/classics/file/format.ts';
import { hexFrom } from '../../../games/classics/file/layout.ts';
import { Counter, Footing } from '../../tables/classics/field/counter.tsx';
import { Flags, THING } from '../../tables/classics/field/goal-markers.tsx';
import { Glyphs, Ground } from '../../tables/classics/field/ground.tsx';
import { entryOf, keyFor } from './edits.ts';
import type { Scene } from './scene.ts';

interface Props {
  scenario: Scenario;
  scene: Scene;
  /** The index of the figure that is being edited. */
  chosen?: number | undefined;
}

export function Drawing({ scenario, scene: { state, board, whos }, chosen }: Props): ReactNode {
  const { goals, lying = [] } = scenario;
  const view = { ...state, seat: null };
  const flagsOf = (side: string): number[] => [
    ...new Set(goals?.[keyFor(goals, side)]?.flatMap(({ reach }) => reach?.hexes.map(hexFrom) ?? [])),
  ];
  const lyingOf = (kind: 'thing' | 'weapon'): number[] => [
    ...new Set(lying.flatMap((item) => (item[kind] ? hexFrom(item.at) : []))),
  ];
  return (
    <>
      <Ground board={board} place={state.place} hasPlanks={state.board === 'bridge'} />
      {state.sides.map((side, place) => (
        <Flags key={side} hexes={flagsOf(side)} side={place} />
      ))}
      <Glyphs hexes={lyingOf('weapon')} className="lying" path={icon('broadsword')} size={30} />
      <Glyphs hexes={lyingOf('thing')} className="lying thing" path={THING} size={30} />
      {state.figures.map((figure) => {
        const enters = entryOf(scenario, whos[figure.index])?.enters;
        return (
          <g key={figure.index} className={`side-${state.sides.indexOf(figure.side)} ${enters ? 'later' : ''}`}>
            <g className={figure.index === chosen ? 'spot active' : 'spot'}>
              <Footing view={view} figure={figure} />
            </g>
            <Counter view={view} figure={figure} active={false} />
            {enters ? <Tag view={view} figure={figure} text={t('turn-tag', { turn: enters })} /> : null}
          </g>
        );
      })}
    </>
  );
}
