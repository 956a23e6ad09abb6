import './table.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import { capital } from '../../../engine/words.ts';
import { offersOf, present } from '../../../games/tavern-turmoil/andor/agenda.ts';
import { partyOf } from '../../../games/tavern-turmoil/andor/state.ts';
import { type Forecast, forecast } from '../../../games/tavern-turmoil/foresight.ts';
import { taleOf } from '../../../games/tavern-turmoil/rules.ts';
import { imagine, type View } from '../../../games/tavern-turmoil/view.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { BattleScreen } from './battle-screen.tsx';
import { HeroBoard } from './hero-board.tsx';
import { Andor } from './map.tsx';
import { SpacePanel, wayFor } from './space-panel.tsx';
import { Tracks } from './tracks.tsx';

/** The answers to the present question, but for those that are played on a hero's board. */
function answersIn(view: View): Map<Move, string> {
  const answers = new Map<Move, string>();
  if (!view.outcome)
    offersOf(taleOf(view), present(view), (move, words) => !move.startsWith('stride:') && answers.set(move, words));
  return answers;
}

function Answers({ answers }: { answers: Map<Move, string> }): ReactNode {
  const { view, moves, movesBySeat, play } = useSeated<View>();
  const mine = moves.filter((move) => move.startsWith('invite:') && move.slice(7) in movesBySeat);
  const undecided = view.agenda.filter(({ kind, hero = '' }) => kind === 'go-on' && hero in movesBySeat);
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
      {[...answers].map(
        ([move, words]) =>
          !/^(go|to):\d/.test(move) && (
            <MoveButton key={move} move={move} className={/^(stop|begin|join|fight:)/.test(move) ? 'primary' : ''}>
              {words}
            </MoveButton>
          ),
      )}
      {moves.some((move) => /^(go|to):\d/.test(move)) && <small>Touch a space on the map to go there.</small>}
    </div>
  );
}

function Story(): ReactNode {
  const { log } = useSeated<View>();
  const cards = [...log.entries()].filter(([, { kind }]) => kind === 'story' || kind === 'event');
  // After a reload only the newest card is still shown.
  const [read, setRead] = useState(cards.length > 3 ? cards.length - 1 : 0);
  const [all, setAll] = useState(false);
  const paragraphs = (some: typeof cards): ReactNode =>
    some.map(([place, { text }]) => (
      <p key={place}>
        <b>{text.slice(0, text.indexOf('. ') + 1)}</b>
        {text.slice(text.indexOf('. ') + 1)}
      </p>
    ));
  return (
    <>
      {read < cards.length && (
        <section className="panel parchment story" aria-label="The story">
          {paragraphs(cards.slice(read).slice(-2))}
          <button type="button" onClick={() => setRead(cards.length)}>
            Put the card away
          </button>
        </section>
      )}
      <button type="button" onClick={() => setAll(true)}>
        Read the story so far
      </button>
      {all && (
        <Dialog title="The story so far" wide onClose={() => setAll(false)}>
          {paragraphs(cards)}
        </Dialog>
      )}
    </>
  );
}

function Goals({ ahead: { marches, doom } }: { ahead: Forecast }): ReactNode {
  const { view } = useSeated<View>();
  return (
    <section className="panel goals" aria-label="Goals">
      <h2>Goals, day {view.day}</h2>
      <ul>
        {view.goals.toReversed().map(({ text, progress, deadline, done }) => (
          <li key={text}>
            <b>
              {done ? '✓ ' : ''}
              {text}
            </b>{' '}
            <span className="deadline">before {deadline}</span> <small>{progress}</small>
          </li>
        ))}
      </ul>
      <small>
        <b>At sunrise:</b>{' '}
        {marches.map(({ name, from, to }) => `${capital(name)} ${from} → ${to === 0 ? 'castle' : to}`).join(', ') ||
          'nothing moves'}
        .
      </small>
      {doom && <p className="alert">The next sunrise would lose the legend. {doom}</p>}
    </section>
  );
}

export function Table(): ReactNode {
  const { view, log } = useSeated<View>();
  // A choice lasts until the next move.
  const [choice, setChoice] = useState<{ space: number | undefined; at: number }>();
  const chosen = choice?.at === log.length ? choice.space : undefined;
  const setChosen = (space: number | undefined): void => setChoice({ space, at: log.length });
  const ahead = useMemo(() => forecast(imagine(view)), [view]);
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
        {chosen !== undefined && <SpacePanel space={chosen} onClose={() => setChosen(undefined)} />}
        <Goals ahead={ahead} />
        <Story />
      </div>
      <div className="boards">
        {partyOf(view).map((hero) => (
          <HeroBoard key={hero.id} hero={hero} shown={(move) => answers.has(move)} />
        ))}
      </div>
    </div>
  );
}
