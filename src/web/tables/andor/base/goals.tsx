import { type ReactNode, useMemo, useState } from 'react';
import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { phraseOr } from '../../../../engine/match/log.ts';
import { sentences } from '../../../../engine/phrases.ts';
import type { Forecast } from '../../../../games/andor/base/forecast.ts';
import { doomHeadline } from '../../../../games/andor/base/forecast.ts';
import { say, t } from '../../../../games/andor/base/messages/index.ts';
import { spaceName } from '../../../../games/andor/base/words/names.ts';
import { Notice, Sheet } from '../../places.tsx';
import { useSeated } from '../../table.ts';
import { CardLink } from './cards.tsx';
import { contextFor, type View } from './legend.ts';

/** What three lines of a phone hold. */
const LONGEST_NOTICE = 125;

/** Each warning is given once a day. The goals have the whole of one that is too long for a notice. */
function Doom({ headline, warning }: { headline: Phrase; warning: string }): ReactNode {
  const { view } = useSeated<View>();
  const [read, setRead] = useState('');
  const today = `${view.day} ${warning}`;
  if (read === today || view.battle) return null;
  return (
    <Notice label={t('next-sunrise')} className="danger" role="status" onClose={() => setRead(today)}>
      {warning.length > LONGEST_NOTICE ? words(sentences(headline, say('goals-tell-why'))) : warning}
    </Notice>
  );
}

/** The children stand below the goals. During a scene nothing is `ahead`. */
export function Goals({ ahead, children }: { ahead: Forecast | undefined; children: ReactNode }): ReactNode {
  const { game, view } = useSeated<View>();
  const { marches = [], shieldsLost = 0, cautions = [], doom } = ahead ?? {};
  const headline = useMemo(() => doom && doomHeadline(contextFor(game, view)), [doom]);
  const moves = marches.map(({ name, from, to }) => say('goals-march', { name, from, to: spaceName(to) }));
  const required = view.goals.filter(({ optional }) => !optional).toReversed();
  const warning = words(sentences(headline, doom?.warning));
  const news = [...view.goals.map(({ id, done }) => `${id} ${done}`), ...cautions.map(words)].join();
  return (
    <>
      {headline && <Doom headline={headline} warning={warning} />}
      <Sheet id="goals" label={t('goals')} picture={icon('checklist')} news={news} seenAtFirst="" className="goals">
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
        {ahead && !view.outcome && (
          <small>
            <b>{t('goals-at-sunrise', { day: view.day })}</b> {t('goals-marches', { marches: moves })}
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
