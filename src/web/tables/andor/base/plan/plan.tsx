// The party's plan in words.

import { words } from '../../../../../engine/language/words.ts';
import { asLabel } from '../../../../../engine/phrases.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { Button } from '../../../../parts/button.tsx';
import './plan.css';
import type { ReactNode } from 'react';
import { chanceWords, dayWords, laterJobs, notCountedWords } from '../../../../../bots/briefing.ts';
import type { Seat } from '../../../../../engine/game.ts';
import type { Briefing } from '../../../../../engine/plans.ts';
import { Flag } from '../../../../parts/forms/fields.tsx';
import { changeSettings, settings } from '../../../../settings.ts';
import { useStore } from '../../../../store.ts';
import { type Party, useSeated } from '../../../table.ts';
import { HeroFace } from '../hero-face.tsx';
import type { View } from '../legend.ts';
import { Claim, seatName, Wishes } from './wishes.tsx';

function NextJobs({ party, next }: { party: Party; next: Briefing['next'] }): ReactNode {
  const { view, question } = useSeated<View>();
  const asked = question !== undefined && party.fresh ? view.seat : null;
  const isMine = (seat: Seat): boolean => party.mine.includes(seat);
  const mineFirst = view.order.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  return (
    <ul className="plain-list">
      {mineFirst.map((hero) => {
        const { job } = next.find(({ seat }) => seat === hero) ?? {};
        const isSuggestion = job && !job.wished && !party.companions.includes(hero);
        const heading = { hero: seatName(hero), days: job?.inDays ?? 0 };
        return (
          <li key={hero} className={`job ${hero}`}>
            <HeroFace id={hero} />
            <span data-explain={job && words(job.why)}>
              <b>{t(isSuggestion ? 'plan-hero-suggested' : 'plan-hero', heading)}</b>{' '}
              {job ? t('plan-job', { job: job.text }) : t('plan-no-job')}
              {job && isMine(hero) && hero === view.seat && <small>{words(job.why)}</small>}
            </span>
            {job && hero === asked ? (
              <Button className="primary" aria-label={t('plan-do-job', { job: job.text })} onClick={party.doNextJob}>
                {t('plan-do-it')}
              </Button>
            ) : (
              job && <Claim party={party} job={job} beside={hero} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function LaterJobs({ party, briefing }: { party: Party; briefing: Briefing }): ReactNode {
  const days = laterJobs(briefing);
  if (days.length === 0) return null;
  return (
    <details>
      <summary>{t('plan-later', { jobs: days.flatMap(({ jobs }) => jobs).length })}</summary>
      {days.map(({ inDays, jobs }) => (
        <div key={inDays}>
          <h3>{words(asLabel(dayWords(inDays)))}</h3>
          <ul className="plain-list">
            {jobs.map((job, place) => (
              <li key={`${job.id} ${place}`} className="job">
                <span>
                  <b>{t('plan-heroes', { heroes: job.seats.map(seatName) })}</b> {t('plan-job', { job: job.text })}
                  <small>{words(job.why)}</small>
                </span>
                <Claim party={party} job={job} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </details>
  );
}

export function Plan({ party }: { party: Party }): ReactNode {
  const { planOnMap } = useStore(settings);
  const { briefing, failure, fresh, companions, mine } = party;
  return (
    <section className="plan" aria-label={t('plan')} aria-busy={!fresh}>
      <h2>{t('plan')}</h2>
      {briefing ? (
        <>
          <small>{t('plan-chance', { chance: chanceWords(briefing.chance) })}</small>
          <NextJobs party={party} next={briefing.next} />
          {briefing.notCountedOn.length > 0 && (
            <p className="aside">{words(notCountedWords(briefing.notCountedOn.map(seatName)))}</p>
          )}
          <Wishes party={party} />
          <LaterJobs party={party} briefing={briefing} />
          <Flag label={t('plan-on-map')} value={planOnMap} onChange={(shown) => changeSettings({ planOnMap: shown })} />
          {mine.length > 0 && companions.length > 0 && <small>{t('plan-how-to-send')}</small>}
        </>
      ) : (
        !failure && <p>{t('plan-thinking')}</p>
      )}
      {failure && <p className="alert">{t('plan-failed', { failure })}</p>}
    </section>
  );
}
