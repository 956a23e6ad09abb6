// The party's plan in words.
import './plan.css';
import type { ReactNode } from 'react';
import { chanceWords, dayWords, laterJobs, notCountedWords } from '../../../../../bots/briefing.ts';
import type { Seat } from '../../../../../engine/game.ts';
import type { Briefing, PlannedJob } from '../../../../../engine/plans.ts';
import { capital, count, listed } from '../../../../../engine/words.ts';
import { Flag } from '../../../../parts/forms/fields.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { changeSettings, settings } from '../../../../settings.ts';
import { useStore } from '../../../../store.ts';
import { type Party, useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';
import { PORTRAITS } from '../pictures.ts';
import { Claim, seatName, Wishes } from './wishes.tsx';

const crewOf = ({ seats }: PlannedJob): string => listed(seats.map(seatName));

function NextJobs({ party, next }: { party: Party; next: Briefing['next'] }): ReactNode {
  const { view } = useSeated<View>();
  const isMine = (seat: Seat): boolean => party.mine.includes(seat);
  const mineFirst = view.order.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  return (
    <ul className="plain-list">
      {mineFirst.map((hero) => {
        const { job } = next.find(({ seat }) => seat === hero) ?? {};
        const isSuggestion = job && !job.wished && !party.companions.includes(hero);
        return (
          <li key={hero} className={`job ${hero}`}>
            <Icon className="portrait" path={PORTRAITS[hero]} />
            <span data-explain={job?.why}>
              <b>{seatName(hero)}</b>
              {isSuggestion && <i> (suggested)</i>}: {job?.text ?? 'No job'}
              {job && job.inDays > 0 && `, ${dayWords(job.inDays)}`}.
              {job && isMine(hero) && hero === view.seat && <small>{job.why}</small>}
            </span>
            {job && <Claim party={party} job={job} beside={hero} />}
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
      <summary>After that: {count(days.flatMap(({ jobs }) => jobs).length, 'job')}</summary>
      {days.map(({ inDays, jobs }) => (
        <div key={inDays}>
          <h3>{capital(dayWords(inDays))}</h3>
          <ul className="plain-list">
            {jobs.map((job, place) => (
              <li key={`${job.id} ${place}`} className="job">
                <span>
                  <b>{crewOf(job)}:</b> {job.text}.<small>{job.why}</small>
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
    <section className="plan" aria-label="The plan" aria-busy={!fresh}>
      <h2>The plan</h2>
      {briefing ? (
        <>
          <small>
            Chance to win: <b>{chanceWords(briefing.chance)}</b>
          </small>
          <NextJobs party={party} next={briefing.next} />
          {briefing.notCountedOn.length > 0 && (
            <p className="aside">{notCountedWords(briefing.notCountedOn.map(seatName))}</p>
          )}
          <Wishes party={party} />
          <LaterJobs party={party} briefing={briefing} />
          <Flag
            label="Show it on the map"
            value={planOnMap}
            onChange={(shown) => changeSettings({ planOnMap: shown })}
          />
          {mine.length > 0 && companions.length > 0 && <small>To send a companion somewhere, touch the space.</small>}
        </>
      ) : (
        !failure && <p>The party is thinking…</p>
      )}
      {failure && <p className="alert">The plan could not be brought up to date: {failure}</p>}
    </section>
  );
}
