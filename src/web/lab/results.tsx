// What a study has found so far, and what can be done with it.

import { type ReactNode, useState } from 'react';
import { words } from '../../engine/language/words.ts';
import { labels, listOf } from '../../engine/phrases.ts';
import { findingsOf, settingLabels } from '../../lab/findings.ts';
import { say, t } from '../../lab/messages/index.ts';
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

const nameOf = ({ label, plan }: Run): string =>
  words(
    labels(
      label,
      listOf(
        plan.bots.map((bot) => say('bot', { bot })),
        'commas',
      ),
    ),
  );

function ReplayForm({ study: { runs }, onOpen }: Pick<Props, 'study' | 'onOpen'>): ReactNode {
  return (
    <form className="row" action={(data) => onOpen(Number(data.get('run')), Number(data.get('game')))}>
      <select name="run" aria-label={t('which-run')}>
        <Options choices={runs.map((run, place) => [place + 1, nameOf(run)])} />
      </select>
      <input
        name="game"
        type="number"
        aria-label={t('game-number')}
        min={1}
        max={runs[0]?.plan.games}
        defaultValue={1}
        required
      />
      <button type="submit">{t('replay')}</button>
    </form>
  );
}

export function Results({ study, isRunning, onOpen, onKeep }: Props): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const { game, seed, options } = study;
  const [done, planned] = [gamesDone(study), gamesPlanned(study)];
  const isStopped = !isRunning && done < planned;
  const found = foundBy(study);
  const settings = settingLabels(study);
  return (
    <>
      <div className="panel column">
        <span>{t(isStopped ? 'progress-stopped' : 'progress', { done, planned, seed })}</span>
        {noteOn(study) && <b>{noteOn(study)}</b>}
        <small>{t('set-up-and-intervals', { setUp: setUpInWords(study) })}</small>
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
            {t('link')}
          </Button>
          <ReplayForm study={study} onOpen={onOpen} />
        </div>
        {isSharing && <Link label={t('study-link')} address={location.href} />}
      </div>
      {found && (
        <section className="parchment panel row found" aria-label={t('the-value')}>
          <p role="status">{found.text}</p>
          {!(found.name in options) && contentFor(game, options) !== undefined && (
            <Button className="primary" onClick={() => onKeep(found)}>
              {t('use-value', { value: found.value })}
            </Button>
          )}
        </section>
      )}
      {findingsOf(study).map((section) => (
        <Finding key={section.title} section={section} settings={settings} onOpen={onOpen} />
      ))}
    </>
  );
}
