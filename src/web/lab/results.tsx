// What a study has found so far, and what can be done with it.
import { type ReactNode, useState } from 'react';
import { findingsOf } from '../../lab/findings.ts';
import { noteOn, REPORTS, setUpInWords } from '../../lab/reports.ts';
import { type Found, foundBy } from '../../lab/search.ts';
import { gamesDone, gamesPlanned, type Run, type Study } from '../../lab/study.ts';
import { contentFor } from '../../lab/sweeps.ts';
import { Link } from '../online/link.tsx';
import { Button } from '../parts/button.tsx';
import { download, Options } from '../parts/forms/fields.tsx';
import { Finding } from './findings.tsx';

interface Props {
  study: Study;
  isRunning: boolean;
  onOpen(run: number, game: number): void;
  /** Puts a value that was found into the file. */
  onKeep(found: Found): void;
}

const nameOf = ({ label, plan }: Run): string => [label, plan.bots.join(', ')].filter(Boolean).join(' · ');

function ReplayForm({ study: { runs }, onOpen }: Pick<Props, 'study' | 'onOpen'>): ReactNode {
  return (
    <form className="row" action={(data) => onOpen(Number(data.get('run')), Number(data.get('game')))}>
      <select name="run" aria-label="Run">
        <Options choices={runs.map((run, place) => [place + 1, nameOf(run)])} />
      </select>
      <input
        name="game"
        type="number"
        aria-label="Number of the game"
        min={1}
        max={runs[0]?.plan.games}
        defaultValue={1}
        required
      />
      <button type="submit">Replay</button>
    </form>
  );
}

export function Results({ study, isRunning, onOpen, onKeep }: Props): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const { game, seed, options, runs } = study;
  const found = foundBy(study);
  const labels = new Map(runs.map(({ setting, label }) => [setting, label]));
  return (
    <>
      <div className="panel column">
        <span>
          {gamesDone(study)} of {gamesPlanned(study)} games, seed {seed}
          {!isRunning && gamesDone(study) < gamesPlanned(study) && '. It was stopped.'}
        </span>
        {noteOn(study) && <b>{noteOn(study)}</b>}
        <small>{setUpInWords(study)}. Each black line is a 95% interval.</small>
        <div className="row">
          {(['csv', 'json', 'html'] as const).map((format) => (
            <Button
              key={format}
              onClick={() => download(`${game.id}-lab.${format}`, REPORTS[format](study), `text/${format}`)}
            >
              {format.toUpperCase()}
            </Button>
          ))}
          <Button aria-pressed={isSharing} onClick={() => setSharing(!isSharing)}>
            Link
          </Button>
          <ReplayForm study={study} onOpen={onOpen} />
        </div>
        {isSharing && <Link label="Link to this study" address={location.href} />}
      </div>
      {found && (
        <section className="parchment panel row found" aria-label="The value">
          <p role="status">{found.text}</p>
          {!(found.name in options) && contentFor(game, options) !== undefined && (
            <Button className="primary" onClick={() => onKeep(found)}>
              Use {found.value}
            </Button>
          )}
        </section>
      )}
      {findingsOf(study).map((section) => (
        <Finding key={section.title} section={section} labels={labels} onOpen={onOpen} />
      ))}
    </>
  );
}
