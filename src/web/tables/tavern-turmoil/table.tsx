import './table.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import { askedIn } from '../../../games/andor/agenda.ts';
import { forecast } from '../../../games/andor/foresight.ts';
import { answersOf } from '../../../games/andor/rules.ts';
import { partyOf } from '../../../games/andor/state.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { BattleScreen } from './battle-screen.tsx';
import { Goals } from './goals.tsx';
import { HeroBoard } from './hero-board.tsx';
import { Andor } from './map.tsx';
import { Plan } from './plan.tsx';
import { SpacePanel, wayFor } from './space-panel.tsx';
import { Story } from './story.tsx';
import { Tracks } from './tracks.tsx';

/** The answers to the present question, but for those that are played on a hero's board. */
const answersIn = (view: View): Move[] =>
  view.outcome ? [] : answersOf(contextFor(view), askedIn(view)).filter((move) => !move.startsWith('stride:'));

function Answers({ answers }: { answers: Move[] }): ReactNode {
  const { view, moves, movesBySeat, play } = useSeated<View>();
  const mine = moves.filter((move) => move.startsWith('invite:') && move.slice(7) in movesBySeat);
  const undecided = view.agenda.filter((step) => step.kind === 'go-on' && step.hero in movesBySeat);
  return (
    <div className="actions">
      {mine.length > 0 && (
        <button type="button" className="primary" onClick={() => play(mine.flatMap((move) => [move, 'join']))}>
          Bring all my heroes
        </button>
      )}
      {moves.includes('fight-on') && undecided.length > 1 && (
        <button type="button" className="primary" onClick={() => play(undecided.map(() => 'fight-on'))}>
          All fight on
        </button>
      )}
      {answers.map(
        (move) =>
          !/^(go|to):\d/.test(move) && (
            <MoveButton key={move} move={move} className={/^(stop|begin|join|fight:)/.test(move) ? 'primary' : ''} />
          ),
      )}
      {moves.some((move) => /^(go|to):\d/.test(move)) && <small>Touch a space on the map to go there.</small>}
    </div>
  );
}

export function Table(): ReactNode {
  const { view, log, party } = useSeated<View>();
  // A choice lasts until the next move.
  const [choice, setChoice] = useState<{ space: number | undefined; at: number }>();
  const chosen = choice?.at === log.length ? choice.space : undefined;
  const setChosen = (space: number | undefined): void => setChoice({ space, at: log.length });
  const ahead = useMemo(() => forecast(contextFor(view)), [view]);
  const answers = answersIn(view);
  return (
    <div className="legend">
      <Tracks view={view} />
      <div className="column doing">
        {view.battle && !view.outcome && <BattleScreen battle={view.battle} />}
        <Answers answers={answers} />
      </div>
      <Andor chosen={chosen} onChoose={setChosen} way={wayFor(view, chosen)} marches={ahead.marches} />
      <div className="column beside">
        {chosen !== undefined && <SpacePanel key={chosen} space={chosen} onClose={() => setChosen(undefined)} />}
        <Goals ahead={ahead} />
        {party && <Plan party={party} />}
        <Story />
      </div>
      <div className="boards">
        {partyOf(view).map((hero) => (
          <HeroBoard key={hero.id} hero={hero} shown={(move) => answers.includes(move)} />
        ))}
      </div>
    </div>
  );
}
