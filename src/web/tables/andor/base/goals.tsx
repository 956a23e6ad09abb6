import { type ReactNode, useState } from 'react';
import { words } from '../../../../engine/language/words.ts';
import { phraseOr } from '../../../../engine/match/log.ts';
import { sentences } from '../../../../engine/phrases.ts';
import type { Forecast } from '../../../../games/andor/base/forecast.ts';
import { say, t } from '../../../../games/andor/base/messages/index.ts';
import { spaceName } from '../../../../games/andor/base/words/names.ts';
import { Notice, Sheet } from '../../places.tsx';
import { useSeated } from '../../table.ts';
import { CardLink } from './cards.tsx';
import type { View } from './legend.ts';

/** Each warning is given once a day. A battle needs the room. */
function Doom({ warning }: { warning: string }): ReactNode {
  const { view } = useSeated<View>();
  const [read, setRead] = useState('');
  const today = `${view.day} ${warning}`;
  if (read === today || view.battle) return null;
  return (
    <Notice label={t('next-sunrise')} className="danger" role="status" onClose={() => setRead(today)}>
      {warning}
    </Notice>
  );
}

/** The children stand below the goals. */
export function Goals({ ahead, children }: { ahead: Forecast; children: ReactNode }): ReactNode {
  const { view } = useSeated<View>();
  const { marches, shieldsLost, cautions, doom } = ahead;
  const moves = marches.map(({ name, from, to }) => say('goals-march', { name, from, to: spaceName(to) }));
  const required = view.goals.filter(({ optional }) => !optional).toReversed();
  const warning = doom && words(sentences(say('warn-next-sunrise'), doom.warning));
  const news = [...view.goals.map(({ id, done }) => `${id} ${done}`), ...cautions.map(words)].join();
  return (
    <>
      {warning && <Doom warning={warning} />}
      <Sheet id="goals" label={t('goals')} picture={icon('checklist')} news={news} seenAtFirst="" className="goals">
        <h2>{t('goals-heading', { day: view.day })}</h2>
        <ul className="plain-list">
          {[...required, ...view.goals.filter(({ optional }) => optional)].map((goal) => (
            <li key={goal.id}>
              <CardLink card={goal.card} className="quiet">
                <span>
                  <b>
                    {goal.done ? '✓ ' : ''}
                    {words(phraseOr(goal.translatable.text, goal.text))}
                  </b>{' '}
                  <span className="deadline">{t('goal-deadline', { letter: goal.deadline })}</span>{' '}
                  <small>{words(phraseOr(goal.translatable.progress, goal.progress))}</small>
                </span>
              </CardLink>
            </li>
          ))}
        </ul>
        {!view.outcome && (
          <small>
            <b>{t('goals-at-sunrise')}</b> {t('goals-marches', { marches: moves })}
            {shieldsLost > 0 && !doom && <b> {t('goals-shields-lost', { shields: shieldsLost })}</b>}
          </small>
        )}
        {cautions.length > 0 && <p className="alert">{words(sentences(...cautions))}</p>}
        {warning && <p className="alert">{warning}</p>}
        {children}
      </Sheet>
    </>
  );
}
